package ambiguity.dixit.folder;

import ambiguity.data.CsvFile;
import ambiguity.data.CsvRow;
import ambiguity.dixit.ClueText;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the clue that a row of codes or votes is about, by its own id or by a sheet's. */
final class ClueIds {
  private record Key(String id, String fingerprint, String pictures) {}

  private final Map<String, Clue> clues;
  private final ClueFiles files;
  private final PictureHashes pictures;
  private final FolderContents contents;
  private final Map<String, Key> keys = new HashMap<>();
  private final Set<String> refused = new HashSet<>();
  // As a spreadsheet may respell an id; empty where that would fit two clues.
  private final Map<String, Optional<Clue>> respelled = new HashMap<>();

  ClueIds(FolderContents contents, ClueFiles files, PictureHashes pictures) {
    clues = files.clues;
    this.files = files;
    this.pictures = pictures;
    this.contents = contents;
    for (Clue clue : clues.values()) {
      respelled.merge(Names.card(clue.id()), Optional.of(clue), (_, _) -> Optional.empty());
    }
    for (Path path : contents.tables("keys")) {
      for (CsvRow row : CsvFile.read(path, contents.problems, "key", "id", "fingerprint").rows()) {
        Key key =
            new Key(row.required("id"), row.required("fingerprint"), row.optional("pictures"));
        Key other = keys.put(Names.key(row.required("key")), key);
        if (clues.containsKey(row.get("key")) || (other != null && !other.equals(key))) {
          row.problem("the key " + row.get("key") + " also stands for another clue");
        }
      }
    }
  }

  /**
   * The row's clue; empty, with a problem reported, if it is unknown or not the one answered.
   *
   * @param sameBoard whether a board that was added since makes it another clue
   */
  Optional<Clue> resolve(CsvRow row, boolean sameBoard) {
    String typed = row.required("id");
    Key key = clues.containsKey(typed) ? null : keys.get(Names.key(typed));
    Optional<Clue> found = find(key == null ? typed : key.id());
    if (found.isEmpty()) {
      if (key != null) {
        row.problem(
            typed + " stands for the clue " + key.id() + ", which is no longer in the study");
      } else if (!typed.isEmpty()) {
        row.problem(
            "unknown id \"%s\"; allowed: an id of clues.csv%s, or a sheet's id that is in keys/"
                .formatted(typed, example()));
      }
      return found;
    }
    Clue clue = found.get();
    String seen = key == null ? row.optional("fingerprint") : key.fingerprint();
    if (seen.isEmpty() && !isQuoted(clue.text(), row.optional("clue"))) {
      row.problem(
          "the clue is \"%s\" here, but id %s has another. If ids were changed, change them here too"
              .formatted(row.get("clue"), clue.id()));
    } else if (!seen.isEmpty() && !fits(clue, seen, sameBoard)) {
      row.problem(
          "the text, card or board of clue %s has changed since this answer was given. Restore the clue, or delete this row"
              .formatted(clue.id()));
    } else {
      if (key != null) {
        pictures.changed(clue, key.pictures()).forEach(this::refusePicture);
      }
      return found;
    }
    return Optional.empty();
  }

  /** Of a clue that has not been fetched, only what is at hand can be checked. */
  private boolean fits(Clue clue, String seen, boolean sameBoard) {
    if (!clue.isWhole()) {
      return clue.text().isEmpty() || Names.key(seen).startsWith(clue.fingerprint());
    }
    return Stream.of(clue, files.asReleased.getOrDefault(clue.id(), clue))
        .anyMatch(c -> sameBoard ? c.fingerprint().equalsIgnoreCase(seen) : c.matches(seen));
  }

  private void refusePicture(String card) {
    if (refused.add(card)) {
      contents.problems.add(
          Objects.requireNonNull(files.cards.pictures.get(card)),
          "people answered on another picture of this card. Put that one back, or delete their answers. If both show the same, run: ambiguity accept DIR '%s'"
              .formatted(card));
    }
  }

  /** Whether the row repeats the text or the board of a clue that only refers to them. */
  boolean quotesThirdParty(CsvRow row) {
    Key key = keys.get(Names.key(row.get("id")));
    Clue clue = find(key == null ? row.get("id") : key.id()).orElse(null);
    if (clue == null || clue.origin().equals(Clue.Origin.NONE)) {
      return false;
    }
    String quote = clue.isThirdParty() ? row.optional("clue") : "";
    String board = row.optional("others") + row.optional("board");
    return (!quote.isEmpty() && isQuoted(clue.text(), quote))
        || (!board.isEmpty() && !clue.origin().round().isEmpty());
  }

  /** Capitals, punctuation and a spreadsheet's spelling of a number may differ. */
  private static boolean isQuoted(String text, String quote) {
    return quote.isEmpty()
        || text.isEmpty()
        || ClueText.wording(Names.card(text)).equals(ClueText.wording(Names.card(quote)));
  }

  private Optional<Clue> find(String id) {
    return Optional.ofNullable(clues.get(id))
        .or(() -> respelled.getOrDefault(Names.card(id), Optional.empty()));
  }

  private String example() {
    return clues.isEmpty() ? "" : " (such as " + clues.keySet().iterator().next() + ")";
  }
}
