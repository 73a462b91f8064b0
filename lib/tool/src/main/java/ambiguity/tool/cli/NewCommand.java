package ambiguity.tool.cli;

import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.folder.NewStudy;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "new",
    description = "Start a study folder, with a small example that is ready to analyse.",
    footerHeading = "%nExamples:%n",
    footer = {"  ambiguity new my-study", "  ambiguity new recheck --sample 60"})
final class NewCommand extends FolderCommand {
  @Option(
      names = "--sample",
      paramLabel = "N",
      description =
          "Instead, take N items of the built-in study, balanced over its sources, for people"
              + " to recode or vote on. Needs 'make fetch'.")
  @Nullable Integer sample;

  @Override
  void run(Path dir) {
    StudyFolder made = sample == null ? NewStudy.example(dir) : NewStudy.sample(dir, sample);
    say(
        "Made %s with %d clues from %s. Its README.md says what to do next."
            .formatted(dir, made.clues().size(), String.join(", ", made.sources())));
    if (sample != null) {
      say("It only refers to the third-party clues, boards and pictures, so it can be committed.");
    }
  }
}
