package ambiguity.stats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * A fragility index (after Walsh and others, 2014): how many of a sample's 0s and 1s must change
 * before a conclusion does.
 *
 * <p>With clusters it matters which ones change, so four orders are tried: adding events or taking
 * them away, either bunched in few clusters or spread over many. The count found always suffices,
 * though some other order might need fewer.
 */
public final class Fragility {
  /** No number of changes was found that would do. */
  public static final int NEVER = Integer.MAX_VALUE;

  private Fragility() {}

  /** The fewest changes that meet the goal. Bunching is reckoned against the baseline. */
  public static int changes(Sample sample, Sample baseline, Predicate<Sample> goal) {
    if (goal.test(sample)) {
      return 0;
    }
    int fewest = NEVER;
    for (int step : new int[] {1, -1}) {
      for (int bunched : new int[] {1, -1}) {
        List<String> order = order(sample, baseline, step, bunched);
        int enough = Math.min(order.size(), fewest - 1);
        if (!goal.test(changed(sample, order.subList(0, enough), step))) {
          continue;
        }
        for (int tooFew = 0; enough - tooFew > 1; ) {
          int middle = (tooFew + enough) / 2;
          if (goal.test(changed(sample, order.subList(0, middle), step))) {
            enough = middle;
          } else {
            tooFew = middle;
          }
        }
        fewest = enough;
      }
    }
    return fewest;
  }

  /** The cluster of each change in turn. Small clusters go first, as their items weigh most. */
  private static List<String> order(Sample sample, Sample baseline, int step, int bunched) {
    record Cluster(String name, double sum, int count, double against) {}
    var queue =
        new PriorityQueue<>(
            Comparator.comparingInt(Cluster::count)
                .thenComparingDouble(c -> -bunched * step * (c.sum() / c.count() - c.against()))
                .thenComparing(Cluster::name));
    for (var own : sample.totals().entrySet()) {
      Sample.Total total = own.getValue();
      double against = baseline.totals().getOrDefault(own.getKey(), total).mean();
      queue.add(new Cluster(own.getKey(), total.sum(), total.count(), against));
    }
    List<String> order = new ArrayList<>();
    while (!queue.isEmpty()) {
      Cluster next = queue.remove();
      if (next.sum() + step >= 0 && next.sum() + step <= next.count()) {
        order.add(next.name());
        queue.add(new Cluster(next.name(), next.sum() + step, next.count(), next.against()));
      }
    }
    return order;
  }

  private static Sample changed(Sample sample, List<String> clusters, int step) {
    Map<String, Sample.Total> totals = new TreeMap<>(sample.totals());
    clusters.forEach(
        name ->
            totals.computeIfPresent(name, (_, t) -> new Sample.Total(t.sum() + step, t.count())));
    return new Sample(totals);
  }
}
