package ambiguity.tool.cli;

import java.nio.file.Path;
import picocli.CommandLine.Parameters;

/** A command that works on a study folder. */
@SuppressWarnings("NullAway.Init") // Picocli sets the field.
abstract class FolderCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "DIR", description = "The study folder.")
  Path folder;

  abstract void run(Path dir);

  @Override
  public final void run() {
    run(folder);
  }
}
