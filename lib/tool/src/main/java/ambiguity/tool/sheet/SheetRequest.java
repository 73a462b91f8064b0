package ambiguity.tool.sheet;

import ambiguity.data.InputException;
import java.util.List;

/**
 * Whose sheet is wanted, and what it asks.
 *
 * @param lowerCase whether to show clues as the built-in study's coders saw them
 * @param realCards whether the person has the cards at hand, so that a name will do for a picture
 * @param dimensions the only ones to ask about; empty for all
 */
public record SheetRequest(
    String name, boolean listening, boolean lowerCase, boolean realCards, List<String> dimensions) {

  public SheetRequest {
    if (!name.matches("[\\p{L}\\p{N}]\\P{C}{0,39}")) {
      throw new InputException(
          "A name starts with a letter or digit, and has up to 40 characters.");
    }
  }

  /** The same for someone else. */
  SheetRequest named(String other) {
    return new SheetRequest(other, listening, lowerCase, realCards, dimensions);
  }

  /** The folder that takes the answers, which also names the files. */
  String folder() {
    return listening ? "votes" : "codes";
  }
}
