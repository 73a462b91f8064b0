package ambiguity.dixit.folder;

import ambiguity.data.TextFiles;
import ambiguity.dixit.ClueText;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The column {@code pictures} of a sheet's keys: a hash for the target's picture, and one for each
 * other card's. Each depends on the clue too, so that keys give away no third-party board.
 */
public final class PictureHashes {
  private static final String NONE = "none";

  private final Map<String, Path> pictures;
  private final Map<Path, String> digests = new ConcurrentHashMap<>();

  PictureHashes(Map<String, Path> pictures) {
    this.pictures = pictures;
  }

  String of(Clue clue) {
    return cards(clue).stream().map(card -> hash(clue, card)).collect(Collectors.joining(" "));
  }

  /** The cards that had a picture when this was recorded, and have another now. */
  public List<String> changed(Clue clue, String recorded) {
    List<String> then = List.of(recorded.split(" "));
    List<String> cards = cards(clue);
    return IntStream.range(0, recorded.isEmpty() ? 0 : Math.min(then.size(), cards.size()))
        .filter(i -> !then.get(i).equals(NONE) && pictures.containsKey(cards.get(i)))
        .filter(i -> !then.get(i).equalsIgnoreCase(hash(clue, cards.get(i))))
        .mapToObj(cards::get)
        .toList();
  }

  /** What was recorded, as if these cards had had today's pictures. */
  public String accepting(Clue clue, String recorded, Collection<String> accepted) {
    String[] hashes = recorded.split(" ", -1);
    changed(clue, recorded).stream()
        .filter(accepted::contains)
        .forEach(card -> hashes[cards(clue).indexOf(card)] = hash(clue, card));
    return String.join(" ", hashes);
  }

  private static List<String> cards(Clue clue) {
    var others = clue.others().stream().sorted(Names.CARD_ORDER);
    return Stream.concat(Stream.of(clue.card()), others).toList();
  }

  private String hash(Clue clue, String card) {
    Path file = pictures.get(card);
    if (file == null) {
      return NONE;
    }
    String digest =
        digests.computeIfAbsent(file, _ -> DigestUtils.sha256Hex(TextFiles.bytes(file)));
    // The letter keeps a spreadsheet from reading the digits as a number.
    return "p" + ClueText.hash(clue.id() + "\n" + digest).substring(0, 8);
  }
}
