package ambiguity.kernel;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.TypeDeclSnippet;
import jdk.jshell.VarSnippet;

/** After an edit or a failure, a variable keeps its value, or is gone for a reason. */
final class Variables {
  private final Map<String, String> reasons = new HashMap<>();
  private final Wrappers wrappers;

  Variables(Wrappers wrappers) {
    this.wrappers = wrappers;
  }

  /** After a snippet has been evaluated, removes the variables that it has left unsound. */
  void review(JShell shell, List<SnippetEvent> events) {
    Set<String> fresh = wrappers.takeFresh();
    events.forEach(event -> explainStatics(event, fresh));
    for (VarSnippet variable : shell.variables().toList()) {
      String name = variable.name();
      if (events.stream().anyMatch(e -> variable.equals(e.snippet()) && e.causeSnippet() == null)) {
        reasons.remove(name);
        if (fresh.contains(name) && mentions(variable.source().replaceFirst("[^=]*", ""), name)) {
          drop(shell, variable, "it was computed from an earlier " + name + " that is gone");
        }
      } else if (fresh.contains(name)) {
        drop(shell, variable, "its type has been declared again");
      }
    }
  }

  /** Static fields start anew when their class does, which is not always when its cell is run. */
  private void explainStatics(SnippetEvent event, Set<String> fresh) {
    String name = CellError.name(event.snippet());
    if (event.snippet() instanceof TypeDeclSnippet
        && event.status().isDefined()
        && wrappers.hasState(name)) {
      if (event.causeSnippet() == null && !fresh.contains(name)) {
        System.err.println(name + " is unchanged, so its static fields keep their values.");
      } else if (event.causeSnippet() != null
          && event.previousStatus().isDefined()
          && fresh.contains(name)) {
        System.err.println(
            name + " uses something that has changed, so its static fields have started anew.");
      }
    }
  }

  /** Removes a variable whose declaration did not finish. */
  void failed(JShell shell, Snippet snippet) {
    if (snippet instanceof VarSnippet variable) {
      drop(shell, variable, "its declaration failed");
    }
  }

  /**
   * Removes what the {@code rest} of a cell, which cannot run, would have assigned, or might have
   * filled in. A study or a table that the cell has loaded is taken to be only read.
   */
  void skipped(JShell shell, String cell, String rest) {
    for (VarSnippet variable : shell.variables().toList()) {
      String assignment = word(variable.name()) + "\\s*([-+*/]?=(?!=)|\\+\\+|--)";
      boolean unfinished =
          contains(cell, assignment)
              && mentions(rest, variable.name())
              && !variable.typeName().matches("Study|Table");
      if (unfinished || contains(rest, assignment)) {
        drop(shell, variable, "its cell needs 'make fetch'");
      }
    }
  }

  /** Why a name that was declared cannot be used now. */
  Optional<String> whyGone(JShell shell, String name) {
    boolean waits =
        shell
            .snippets()
            .filter(snippet -> shell.status(snippet) == Snippet.Status.RECOVERABLE_NOT_DEFINED)
            .anyMatch(snippet -> CellError.name(snippet).equals(name));
    return Optional.ofNullable(waits ? "something that it uses has changed" : reasons.get(name))
        .map(why -> "%s is gone, because %s. Run its cell again.".formatted(name, why));
  }

  void drop(JShell shell, VarSnippet variable) {
    if (shell.status(variable).isActive()) {
      review(shell, shell.drop(variable));
    }
  }

  private void drop(JShell shell, VarSnippet variable, String reason) {
    reasons.put(variable.name(), reason);
    wrappers.remove(variable.name());
    drop(shell, variable);
  }

  private static boolean mentions(String source, String name) {
    return !name.isEmpty() && contains(source.replaceAll("\"(\\\\.|[^\"])*+\"", ""), word(name));
  }

  private static String word(String name) {
    return "(?<![\\w.])" + Pattern.quote(name) + "\\b";
  }

  private static boolean contains(String source, String regex) {
    return Pattern.compile(regex).matcher(source).find();
  }
}
