package ambiguity.dixit.folder;

import ambiguity.dixit.ClueText;
import ambiguity.dixit.Dimension;
import ambiguity.dixit.ThirdParty;
import java.util.List;
import java.util.stream.Stream;

/**
 * A clue on a board: one item of a study.
 *
 * @param card the target
 * @param text empty for a third-party clue that has not been fetched
 * @param others the rest of the board; empty if the clue has none, or it has not been fetched
 * @param model the model that wrote it; empty if a person did, or the file does not say
 */
public record Clue(
    String id,
    String source,
    String card,
    String text,
    List<String> others,
    String model,
    Origin origin) {

  /**
   * Where a clue or its board comes from, if not from its own row. Any part may be empty.
   *
   * @param id such as {@code human/val:17} or {@code claude/minimal:5:39}
   * @param board the board's name, such as {@code c39-5}
   * @param round the third-party round whose cards are that board
   * @param hash of the text that was coded
   */
  public record Origin(String id, String board, String round, String hash) {
    /** That of a clue whose text and board are both in its row. */
    public static final Origin NONE = new Origin("", "", "", "");
  }

  /** A clue that refers to nothing outside its folder. */
  public Clue(
      String id, String source, String card, String text, List<String> others, String model) {
    this(id, source, card, text, others, model, Origin.NONE);
  }

  /** Whether its text is looked up in the third-party sources. */
  public boolean isThirdParty() {
    return Stream.of("human/", "arena/", "caption/").anyMatch(origin.id()::startsWith);
  }

  /** Whether its text and board, if it has one, are at hand. */
  public boolean isWhole() {
    return !text.isEmpty() && (hasBoard() || origin.round().isEmpty());
  }

  /** Whether the other cards on the table are known. */
  public boolean hasBoard() {
    return !others.isEmpty();
  }

  /** The same clue where the standard deck's cards have this prefix, which may be empty. */
  public Clue onDeck(String prefix) {
    List<String> rest = others.stream().map(other -> prefix + ThirdParty.number(other)).toList();
    return new Clue(id, source, prefix + ThirdParty.number(card), text, rest, model, origin);
  }

  /** The same clue with another origin. */
  public Clue from(Origin other) {
    return new Clue(id, source, card, text, others, model, other);
  }

  /** The target and the others, in an order that does not tell which is which. */
  public List<String> board() {
    return Stream.concat(Stream.of(card), others.stream()).sorted(Names.CARD_ORDER).toList();
  }

  /** The cards that a coder must see for a question. */
  public List<String> cardsFor(Dimension.Needs needs) {
    return switch (needs) {
      case NOTHING -> List.of();
      case PICTURE -> List.of(card);
      case BOARD -> board();
    };
  }

  /** Ties a code to what was coded: a hash of text and target, then one of the board, if any. */
  public String fingerprint() {
    // The letter keeps a spreadsheet from reading the digits as a number.
    String clue = "f" + ClueText.hash(Names.tidy(text) + "\n" + card);
    return hasBoard() ? clue + "-" + ClueText.hash(String.join("\n", board())) : clue;
  }

  /** Whether this is still what was seen under that fingerprint. A board may have been added. */
  public boolean matches(String fingerprint) {
    String now = fingerprint();
    return now.equalsIgnoreCase(fingerprint) || now.startsWith(Names.key(fingerprint) + "-");
  }
}
