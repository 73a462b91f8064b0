package ambiguity.tool.cli;

import ambiguity.tool.folder.ReplacedPictures;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "accept",
    description = "Keep people's answers although these cards' pictures have been replaced.",
    footerHeading = "%nExample:%n",
    footer = "  ambiguity accept my-study 12 31")
final class AcceptCommand extends FolderCommand {
  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "CARD",
      description = "A card, or its picture.")
  List<String> cards = List.of();

  @Override
  void run(Path dir) {
    say("Keys that now record the new pictures: " + ReplacedPictures.accept(dir, cards) + ".");
  }
}
