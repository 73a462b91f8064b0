package ambiguity.tool.results;

import ambiguity.data.Tables;
import ambiguity.dixit.Coding;
import ambiguity.dixit.Dimension;
import ambiguity.dixit.Study;
import ambiguity.stats.Agreement;
import ambiguity.stats.Estimate;
import ambiguity.stats.Intervals;
import ambiguity.stats.Sample;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/** Sets coders beside each other: one against the rest, and one panel against another. */
public final class Coders {
  /** Two panels that have no coder in common. */
  public record Pair(Panel first, Panel second) {
    public String name() {
      return first.name() + " against " + second.name();
    }

    /** An id, ending in the names of both. */
    public String id(String id) {
      return id + "." + first.name() + ".vs." + second.name();
    }
  }

  /** Alpha, on the dimension's own scale, and the share of equal codes; n counts items. */
  public record Between(Estimate alpha, Estimate same, String who) {}

  /** Pairs grow with the square of the panels. */
  static final int MOST_COMPARED = 10;

  private Coders() {}

  /** The id of alpha on the dimension's own scale. */
  public static String alphaId(Dimension dimension) {
    return "alpha." + dimension.scale().name().toLowerCase(Locale.ROOT) + "." + dimension.name();
  }

  /**
   * For each coder who shares a clue with another on this dimension, how often the others gave the
   * same code. Nobody else has a part in the agreement on it.
   */
  public static Map<String, Estimate> withOthers(Study study, Dimension dimension) {
    Table items = study.targets();
    int[][] counts = study.counts(items, dimension.name());
    Map<String, Integer> rows = new HashMap<>();
    items.stringColumn("id").forEach(id -> rows.put(id, rows.size()));
    Map<String, Map<String, Sample.Total>> totals = new HashMap<>();
    for (Coding coding : study.codings()) {
      int row = rows.getOrDefault(coding.id(), 0);
      int code = dimension.codes().indexOf(coding.codes().getOrDefault(dimension.name(), ""));
      double others = IntStream.of(counts[row]).sum() - 1;
      if (code >= 0 && others > 0) {
        totals
            .computeIfAbsent(coding.coder(), _ -> new HashMap<>())
            .merge(
                items.getString(row, "card"),
                new Sample.Total((counts[row][code] - 1) / others, 1),
                Sample.Total::plus);
      }
    }
    Map<String, Estimate> shares = new TreeMap<>();
    totals.forEach((coder, cards) -> shares.put(coder, Intervals.share(new Sample(cards))));
    return shares;
  }

  /** The pairs, among the first ten panels, whose coders can be compared. */
  public static List<Pair> pairs(List<Panel> panels) {
    List<Panel> coding =
        panels.stream()
            .limit(MOST_COMPARED)
            .filter(panel -> !panel.dimensions().isEmpty())
            .toList();
    return IntStream.range(0, coding.size())
        .boxed()
        .flatMap(i -> coding.stream().skip(i + 1L).map(other -> new Pair(coding.get(i), other)))
        .filter(p -> Collections.disjoint(p.first().study().coders(), p.second().study().coders()))
        .toList();
  }

  /** Agreement over all pairs of one coder from each panel who coded the same item, if any did. */
  public static Optional<Between> between(Pair pair, Dimension dimension) {
    Table items = pair.first().study().targets();
    int[][] ours = pair.first().study().counts(items, dimension.name());
    int[][] theirs = pair.second().study().counts(items, dimension.name());
    Set<String> shared =
        IntStream.range(0, ours.length)
            .filter(i -> IntStream.of(ours[i]).sum() > 0 && IntStream.of(theirs[i]).sum() > 0)
            .mapToObj(items.stringColumn("id")::get)
            .collect(Collectors.toSet());
    if (shared.isEmpty()) {
      return Optional.empty();
    }
    var agreement = Agreement.between(ours, theirs, Tables.labels(items, "card"));
    return Optional.of(
        new Between(
            over(shared.size(), agreement.alpha(dimension.scale())),
            over(shared.size(), agreement.raw()),
            who(pair.first(), dimension, shared)
                + " against "
                + who(pair.second(), dimension, shared)));
  }

  private static Estimate over(int items, Estimate e) {
    return new Estimate(e.value(), e.low(), e.high(), items, e.note());
  }

  private static String who(Panel panel, Dimension dimension, Set<String> items) {
    return panel.describe(
        panel.study().codings().stream()
            .filter(c -> items.contains(c.id()) && c.codes().containsKey(dimension.name()))
            .map(Coding::coder)
            .collect(Collectors.toSet()));
  }
}
