package ambiguity.tool.players;

import ambiguity.data.CsvFile;
import ambiguity.data.InputException;
import ambiguity.dixit.folder.Clue;
import ambiguity.tool.model.ReplyLog.Entry;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A source is one model, prompt and way of sampling. The logs say what led to its stored clues. */
final class SourceHistory {
  private final String source;
  private final CardPictures pictures;
  private final Map<List<String>, List<Entry>> byPicture;
  // For each stored clue that the logs explain, the replies that it may have come from.
  private final List<List<Entry>> origins;
  private final boolean lost;

  SourceHistory(String source, List<Clue> stored, CardPictures pictures, List<Entry> logged) {
    this.source = source;
    this.pictures = pictures;
    byPicture = logged.stream().collect(Collectors.groupingBy(Entry::pictures));
    origins =
        stored.stream()
            .map(c -> about(c.card()).stream().filter(e -> mayHaveGiven(e, c.text())).toList())
            .filter(o -> !o.isEmpty())
            .toList();
    lost = !stored.isEmpty() && origins.isEmpty();
  }

  /** What was logged about a card's picture. */
  List<Entry> about(String card) {
    return pictures.has(card)
        ? byPicture.getOrDefault(List.of(pictures.of(card).sha256()), List.of())
        : List.of();
  }

  /** How many logged replies give this clue for the card. */
  long timesGiven(String card, String clue) {
    return about(card).stream().filter(entry -> gives(entry, clue)).count();
  }

  private static boolean gives(Entry entry, String clue) {
    return ToldClue.in(entry.read(), isBare(entry)).text().equals(clue);
  }

  /** Earlier releases took a clue from a bare reply by other rules. */
  private static boolean mayHaveGiven(Entry entry, String clue) {
    return isBare(entry)
        ? CsvFile.singleSpaced(entry.read().text()).contains(clue)
        : gives(entry, clue);
  }

  private static boolean isBare(Entry entry) {
    return !entry.prompt().endsWith(ToldClue.FORM);
  }

  /** Whether the stored clues, if there are any, came from this prompt. */
  boolean allows(String prompt) {
    return all(entry -> entry.prompt().equals(prompt));
  }

  /** Refuses to add clues that are sampled otherwise than the stored ones, or may be. */
  void requireSame(JsonNode settings) {
    if (lost) {
      throw new InputException(
          "The source %s has earlier clues, and only their log in replies/ can show their prompt and pictures. Put it back, or give another --source."
              .formatted(source));
    }
    if (!all(entry -> sampling(entry.settings()).equals(sampling(settings)))) {
      throw mixed("other settings (see --set)");
    }
  }

  InputException mixed(String origin) {
    return new InputException(
        "The source %s has clues from %s. Give another --source.".formatted(source, origin));
  }

  private boolean all(Predicate<Entry> fits) {
    return origins.stream().allMatch(entries -> entries.stream().anyMatch(fits));
  }

  /** The settings that shape a clue. A temperature of 1 is the same as one of 1.0. */
  private static Map<String, Object> sampling(JsonNode settings) {
    Map<String, Object> sampling = new HashMap<>();
    settings.forEachEntry(
        (name, value) -> sampling.put(name, value.isNumber() ? value.asDouble() : value));
    sampling.keySet().removeIf(name -> name.matches("seed|max_(completion_)?tokens"));
    return sampling;
  }
}
