package ambiguity.tool.results;

import ambiguity.dixit.ByCard;
import ambiguity.dixit.Margins;
import ambiguity.dixit.Participant;
import ambiguity.dixit.Study;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.folder.Clue;
import ambiguity.report.Prose;
import ambiguity.report.Rows;
import ambiguity.stats.Contrast;
import ambiguity.stats.Family;
import ambiguity.stats.Sample;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tech.tablesaw.api.Table;

/** The trained listener's picks of the target. It sees no picture, so they join no other votes. */
public final class TrainedPicks {
  /** What tells a built-in source from one of the same name in the folder. */
  private static final String BUILT_IN = "built-in.";

  private TrainedPicks() {}

  private static Study heard(YourStudy yours) {
    return yours.folder().study().judgedBy(Participant.TRAINED::equals);
  }

  /**
   * The clues that it has heard, each with the share of its boards on which it picks the target.
   */
  public static Rows byClue(YourStudy yours) {
    Rows rows = new Rows("id", "source", "card", "clue", "target found");
    if (!hasHeard(yours)) {
      return rows;
    }
    Table items = heard(yours).items();
    List<Clue> clues = yours.folder().cluesById();
    for (int row : items.doubleColumn("listener").isNotMissing()) {
      Clue clue = clues.get(row);
      rows.add(
          clue.id(),
          clue.source(),
          clue.card(),
          clue.text(),
          items.doubleColumn("listener").get(row));
    }
    return rows.percent("target found");
  }

  /** Such as "the built-in study's People". */
  static String name(String source) {
    String own = source.replace(BUILT_IN, "");
    return (own.equals(source) ? "" : "the built-in study's ") + Prose.plain(own);
  }

  /** The contrasts, with the built-in sources under plain names. */
  public static Rows table(Family gaps) {
    Rows rows = new Rows("source", "minus", "difference", "cards", "p", "Holm p");
    for (Contrast c : gaps.contrasts()) {
      rows.add(c.group(), name(c.baseline()), c.difference(), c.difference().n(), c.p(), c.holm());
    }
    return rows.points("difference").pValues("p", "Holm p");
  }

  /** For each source that it has heard, and then for each built-in one; empty if it heard none. */
  public static Map<String, Sample> bySource(YourStudy yours) {
    Map<String, Sample> picks = new LinkedHashMap<>();
    if (!hasHeard(yours)) {
      return picks;
    }
    Study heard = heard(yours);
    for (String source : yours.sources()) {
      Table own = heard.of(source);
      own.replaceColumn("card", own.stringColumn("card").map(ThirdParty::number).setName("card"));
      picks.put(source, ByCard.sample(own, "listener"));
    }
    picks.values().removeIf(sample -> sample.size() == 0);
    Predictor.builtIn()
        .forEach((source, clues) -> picks.put(BUILT_IN + source, ByCard.sample(clues, "picked")));
    return picks;
  }

  static boolean hasHeard(YourStudy yours) {
    return yours.folder().votes().stream().anyMatch(v -> v.listener().equals(Participant.TRAINED));
  }

  /** For each source, the share of its targets that a guess would find. */
  static Map<String, Double> chances(YourStudy yours) {
    return yours.folder().clues().stream()
        .collect(
            Collectors.groupingBy(
                Clue::source,
                Collectors.averagingDouble(
                    clue -> 1.0 / (clue.hasBoard() ? clue.others().size() + 1 : Margins.BOARD))));
  }
}
