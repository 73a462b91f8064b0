package ambiguity.tool.cli;

import ambiguity.data.InputException;
import com.fasterxml.jackson.core.JacksonException;
import com.google.common.base.Throwables;
import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The command line, which {@code lib/bin/ambiguity} starts. */
@Command(
    name = "ambiguity",
    description = "Runs the Dixit and AmbiEnt studies on your own clues, coders and models.",
    subcommands = {
      NewCommand.class,
      SheetCommand.class,
      AnalyseCommand.class,
      AmbientCommand.class,
      FlagCommand.class,
      CluesCommand.class,
      JudgeCommand.Code.class,
      JudgeCommand.Listen.class,
      ImportCommand.class,
      AcceptCommand.class,
      FetchCommand.class,
      EncoderCommand.class,
    },
    footer = "%n'ambiguity report' writes the paper and its site from figures/, as make does.",
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:done",
      "1:a fault in the program",
      "2:wrong arguments",
      "3:a problem with the files or the server, which the message names"
    })
public final class Main {
  static final int BAD_INPUT = 3;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  /** The parser with its error handling, for tests to run in process. */
  public static CommandLine commandLine() {
    return new CommandLine(new Main())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(
            (exception, command, _) -> {
              command.getErr().println(message(exception).orElseThrow(() -> exception));
              return BAD_INPUT;
            });
  }

  /** Empty for a fault in the program. A full disk is none, whichever library meets it. */
  private static Optional<String> message(Exception exception) {
    if (exception instanceof InputException) {
      return Optional.of(String.valueOf(exception.getMessage()));
    }
    return Throwables.getCausalChain(exception).reversed().stream()
        .filter(cause -> cause instanceof IOException && !(cause instanceof JacksonException))
        .findFirst()
        .map(cause -> "A file could not be read or written: " + cause);
  }

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }
}
