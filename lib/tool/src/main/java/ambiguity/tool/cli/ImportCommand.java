package ambiguity.tool.cli;

import ambiguity.dixit.BuiltIn;
import ambiguity.tool.folder.StudyImport;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "import",
    description = "Bring a study that was made elsewhere into the paper's. Needs 'make fetch'.",
    footerHeading = "%nExample:%n",
    footer = "  ambiguity import my-study && make")
final class ImportCommand extends FolderCommand {
  @Option(names = "--into", paramLabel = "DIR", description = "Default: data/raw/dixit.")
  Path into = BuiltIn.FOLDER;

  @Option(names = "--name", description = "What to call the study (default: as its folder).")
  String name = "";

  @Option(names = "--replace", description = "Replace what was brought in under that name.")
  boolean replace;

  @Override
  void run(Path dir) {
    String called = name.isBlank() ? dir.toAbsolutePath().normalize().toFile().getName() : name;
    new StudyImport(dir, into, called).run(replace).forEach(this::say);
  }
}
