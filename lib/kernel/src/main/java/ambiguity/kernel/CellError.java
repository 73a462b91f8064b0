package ambiguity.kernel;

import ambiguity.dixit.ThirdParty;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.EvalException;
import jdk.jshell.JShell;
import jdk.jshell.PersistentSnippet;
import jdk.jshell.Snippet;

/** Why a cell failed, in the words that the notebook shows. */
final class CellError extends Exception {
  private static final long serialVersionUID = 1;
  private static final int MOST_FRAMES = 6;
  private static final Pattern MISSING = Pattern.compile("(?:variable|method|class) (\\w+)");
  private static final Pattern NO_CLUES =
      Pattern.compile("(?i)column\\b.{0,40}?\\bclue\\b(?! \\(some)");

  CellError(String message) {
    super(message);
  }

  /** The compiler's complaints about a snippet, and why anything that it misses is gone. */
  static CellError uncompiled(
      JShell shell, Snippet snippet, Function<String, Optional<String>> whyGone) {
    var text = new StringBuilder();
    shell
        .diagnostics(snippet)
        .filter(Diag::isError)
        .forEach(problem -> text.append(complaint(snippet.source(), problem)));
    if (snippet instanceof DeclarationSnippet declaration) {
      shell
          .unresolvedDependencies(declaration)
          .map(missing -> "%s needs %s, which is not declared.\n".formatted(name(snippet), missing))
          .forEach(text::append);
    }
    Matcher missing = MISSING.matcher(text);
    String reasons =
        missing
            .results()
            .flatMap(variable -> whyGone.apply(variable.group(1)).stream())
            .distinct()
            .collect(Collectors.joining("\n"));
    return new CellError((reasons + "\n\n" + text).strip());
  }

  /** An exception with its causes, the innermost calls, and the code in the cell that led there. */
  static CellError thrown(EvalException exception, String code) {
    String message = String.valueOf(exception.getMessage());
    if (NO_CLUES.matcher(message).find() && !ThirdParty.isFetched()) {
      return new CellError(
          "This table lacks the text of third-party clues. Run 'make fetch' in the project, and "
              + "load the study again.\nThe project's own clues need nothing, as in "
              + "study.of(\"claude-minimal\").");
    }
    if (message.matches(".*DoubleColumn cannot be cast .*CategoricalColumn.*")) {
      return new CellError(
          "Tablesaw groups by text and whole numbers only. Convert the column first, as in\n"
              + "items.replaceColumn(items.doubleColumn(\"words\").asIntColumn());");
    }
    var text = new StringBuilder();
    for (Throwable e = exception; e instanceof EvalException cause; e = e.getCause()) {
      text.append(text.isEmpty() ? "" : "Caused by ")
          .append(cause.getExceptionClassName().replaceFirst(".*[.$]", ""))
          .append(cause.getMessage() == null ? "" : ": " + cause.getMessage())
          .append('\n');
    }
    Arrays.stream(exception.getStackTrace())
        .filter(frame -> !frame.getClassName().startsWith("ambiguity.kernel."))
        .filter(frame -> !frame.getMethodName().matches("|lambda\\$.*"))
        .limit(MOST_FRAMES)
        .forEach(frame -> text.append("  at ").append(place(frame)).append('\n'));
    return new CellError(text + "  at " + code.strip());
  }

  static String name(Snippet snippet) {
    return snippet instanceof PersistentSnippet named ? named.name() : "";
  }

  boolean needsSources() {
    return String.valueOf(getMessage()).contains("make fetch");
  }

  private static String place(StackTraceElement frame) {
    return String.valueOf(frame.getFileName()).startsWith("#")
        ? frame.getMethodName() + ", in this notebook"
        : "%s.%s(%s:%d)"
            .formatted(
                frame.getClassName(),
                frame.getMethodName(),
                frame.getFileName(),
                frame.getLineNumber());
  }

  private static String complaint(String source, Diag problem) {
    int start = Math.clamp(problem.getPosition(), 0, source.length());
    int lineStart = source.lastIndexOf('\n', start - 1) + 1;
    String line = source.substring(lineStart).lines().findFirst().orElse("");
    List<String> why =
        problem
            .getMessage(Locale.ROOT)
            .lines()
            .filter(part -> !part.strip().equals("location: class"))
            .toList();
    return "%s\n%s^\n%s\n\n".formatted(line, " ".repeat(start - lineStart), String.join("\n", why));
  }
}
