package ambiguity.dixit;

import static com.google.common.base.Preconditions.checkArgument;

import ambiguity.data.Measures;
import ambiguity.data.Tables;
import ambiguity.data.TextFiles;
import ambiguity.data.Upstream;
import com.google.common.collect.Maps;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The clues, boards and pictures that others made. They need {@code make fetch}, and belong only in
 * files that git ignores. A study refers to such a clue by its origin, such as {@code
 * human/val:17}.
 */
public final class ThirdParty {
  /** The cards of the standard deck. */
  public static final List<String> CARDS =
      IntStream.rangeClosed(1, 84).mapToObj(String::valueOf).toList();

  /** What stands before their numbers in a study that has a deck of its own too. */
  public static final String APART = "dixit-";

  /**
   * What is known of a clue without its text.
   *
   * @param found the share of voters who found the target in its own game
   * @param style the arena's prompt
   */
  public record Measured(String hash, double words, String wording, double found, String style) {}

  private ThirdParty() {}

  /** Whether a study's {@code deck.txt} is there, and says that its cards are the standard ones. */
  public static boolean saysStandard(Path deck) {
    return Files.exists(deck) && TextFiles.read(deck).strip().equalsIgnoreCase("standard");
  }

  /** Whether {@code make fetch} has brought the rounds, the deck and the arena. */
  public static boolean isFetched() {
    return Stream.of("dixit-rounds", "dixit-arena")
        .allMatch(
            name ->
                Files.exists(Upstream.root().resolve(name)) && Upstream.named(name).isFetched());
  }

  /** A card's number in the standard deck, whether or not it is named {@link #APART}. */
  public static String number(String card) {
    return card.startsWith(APART) ? card.substring(APART.length()) : card;
  }

  /** What notebook 01 measured, by origin. This needs no fetched files. */
  public static Map<String, Measured> measures() {
    Map<String, Measured> measures = new HashMap<>();
    for (var row : Measures.read("dixit-clues", "origin", "text_sha256", "wording", "style")) {
      measures.put(
          row.getString("origin"),
          new Measured(
              row.getString("text_sha256"),
              row.getDouble("words"),
              row.getString("wording"),
              row.getDouble("found") / row.getDouble("voters"),
              row.getString("style")));
    }
    return measures;
  }

  /** The cleaned BLIP-2 caption of each card. */
  public static Map<String, String> captions() {
    var file = Upstream.named("dixit-rounds").file("data/dixit_base_cards_84_descriptions.csv");
    Map<String, String> captions = new LinkedHashMap<>();
    for (var row : Tables.read(file, "image", "blip-2")) {
      captions.put(
          row.getString("image").replace(".png", ""), ClueText.clean(row.getString("blip-2")));
    }
    return captions;
  }

  /** The PNG file of each card. */
  public static Map<String, Path> pictures() {
    Upstream source = Upstream.named("dixit-rounds");
    return Maps.toMap(CARDS, card -> source.file(pictureName(card)));
  }

  /** A card's picture, as PNG. */
  public static byte[] picture(String card) {
    checkArgument(CARDS.contains(card), "There is no card %s; they run from 1 to 84.", card);
    return Upstream.named("dixit-rounds").bytes(pictureName(card));
  }

  private static String pictureName(String card) {
    return "data/dixit_base_cards_84/" + card + ".png";
  }
}
