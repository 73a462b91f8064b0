package ambiguity.tool.players;

import ambiguity.data.CsvFile;
import ambiguity.tool.model.Outcome;
import ambiguity.tool.model.Reply;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The clue in a storyteller's reply: what follows the marker on its line. Nothing is guessed from
 * the wording, so a refusal or a gateway's error in any language is no clue, and a poor clue is
 * one.
 *
 * @param text empty unless the outcome is {@code ANSWERED}
 */
record ToldClue(Outcome outcome, String text) {
  /** What is added to a prompt. */
  static final String FORM = "\n\nWrite the clue on one line that starts with CLUE:";

  private static final int LONGEST = 400;
  // Emphasis that opens before the marker may close before its colon, after it, or with the line.
  private static final Pattern MARKED =
      Pattern.compile(
          "(?i)(?:#+ )?([*_`]{0,3})clue(?:\\1 ?[:：]|[:：]\\1| ?[:：](?<within>.*)\\1$)(?<after>.*)");
  private static final Pattern WRAPPED =
      Pattern.compile("([*_`]{1,3})(?<plain>[^*_`]+)\\1|[\"“](?<quoted>[^\"“”]*)[\"”]\\.?");

  /** With {@code bare}, a reply of one line needs no marker. Two different clues are none. */
  static ToldClue in(Reply reply, boolean bare) {
    if (reply.outcome() != Outcome.ANSWERED) {
      return new ToldClue(reply.outcome(), "");
    }
    List<String> lines =
        reply
            .text()
            .lines()
            .map(CsvFile::trim)
            .filter(line -> !line.matches("(```\\w*)?"))
            .toList();
    List<String> marked =
        lines.stream()
            .map(MARKED::matcher)
            .filter(Matcher::matches)
            .map(line -> Objects.requireNonNullElse(line.group("within"), line.group("after")))
            .toList();
    List<String> clues =
        (bare && marked.isEmpty() ? lines : marked)
            .stream().map(ToldClue::unwrapped).distinct().toList();
    return clues.size() == 1 && !clues.getFirst().isEmpty() && clues.getFirst().length() <= LONGEST
        ? new ToldClue(Outcome.ANSWERED, clues.getFirst())
        : new ToldClue(Outcome.UNPARSEABLE, "");
  }

  /** Emphasis or quotes around the whole would tell a coder that a model wrote it. */
  private static String unwrapped(String text) {
    String clue = CsvFile.trim(CsvFile.singleSpaced(text));
    Matcher around = WRAPPED.matcher(clue);
    return around.matches()
        ? unwrapped(Objects.requireNonNullElse(around.group("plain"), around.group("quoted")))
        : clue;
  }
}
