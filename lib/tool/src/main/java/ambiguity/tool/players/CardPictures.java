package ambiguity.tool.players;

import ambiguity.data.InputException;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.folder.BuiltInClues;
import ambiguity.tool.model.Picture;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The pictures of a folder's cards, with those of the standard deck that {@link BuiltInClues} is
 * going to refer to. So a dry run, which adds nothing, sees the same pictures as a real one.
 */
final class CardPictures {
  /** What the folder puts before the number of a card of the standard deck. */
  final String prefix;

  private final Map<String, Path> files;
  private final Map<String, Picture> read = new HashMap<>();

  CardPictures(StudyFolder folder, boolean withDeck) {
    prefix = withDeck && BuiltInClues.hasOwnDeck(folder) ? ThirdParty.APART : "";
    files = new HashMap<>(folder.pictures());
    if (withDeck) {
      ThirdParty.pictures().forEach((card, file) -> files.putIfAbsent(prefix + card, file));
    }
  }

  /** Refuses if the third-party files are missing; {@code need} says what they are for. */
  static void requireFetched(String need) {
    if (!ThirdParty.isFetched()) {
      throw new InputException(
          need + " The third-party files have not been fetched: run 'make fetch' in the project.");
    }
  }

  /** The cards whose pictures are not copies from the standard deck. */
  static List<String> ownCards(StudyFolder folder) {
    boolean apart = !ThirdParty.isFetched() || BuiltInClues.hasOwnDeck(folder);
    var copies = ThirdParty.CARDS.stream().map((apart ? ThirdParty.APART : "")::concat).toList();
    return folder.pictures().keySet().stream().filter(card -> !copies.contains(card)).toList();
  }

  boolean has(String card) {
    return files.containsKey(card);
  }

  Picture of(String card) {
    return read.computeIfAbsent(card, _ -> Picture.read(Objects.requireNonNull(files.get(card))));
  }
}
