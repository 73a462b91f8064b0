package ambiguity.stats;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/**
 * How far coders agree, with intervals that resample clusters. Items with fewer than two codes say
 * nothing about agreement, and are left out.
 */
public final class Agreement {
  /** Whether the categories have an order. */
  public enum Scale {
    NOMINAL,
    ORDINAL
  }

  private static final String ONE_CATEGORY = "only one category was used";

  private final int categories;
  private final Map<String, double[]> coincidences = new HashMap<>();
  // For each cluster: its items' shares of each category, their agreeing pairs, and their number.
  private final Map<String, double[]> shares = new HashMap<>();
  private int items;

  /**
   * Summarises the codes by cluster.
   *
   * @param counts for each item, how many coders chose each category of the rubric, in its order
   * @param clusters each item's cluster
   */
  public Agreement(int[][] counts, String[] clusters) {
    Arguments.sameLength(counts.length, clusters.length);
    categories = counts.length == 0 ? 0 : counts[0].length;
    for (int i = 0; i < counts.length; i++) {
      Arguments.sameLength(counts[i].length, categories);
      add(counts[i], clusters[i]);
    }
  }

  private void add(int[] count, String cluster) {
    double coders = Arrays.stream(count).sum();
    if (coders < 2) {
      return;
    }
    items++;
    double[] matrix =
        coincidences.computeIfAbsent(cluster, _ -> new double[categories * categories]);
    double[] share = shares.computeIfAbsent(cluster, _ -> new double[categories + 2]);
    for (int c = 0; c < categories; c++) {
      for (int k = 0; k < categories; k++) {
        matrix[c * categories + k] += count[c] * (count[k] - (c == k ? 1.0 : 0)) / (coders - 1);
      }
      share[c] += count[c] / coders;
      share[categories] += count[c] * (count[c] - 1.0) / (coders * (coders - 1));
    }
    share[categories + 1]++;
  }

  /** Krippendorff's alpha (Krippendorff 2011). */
  public Estimate alpha(Scale scale) {
    return items == 0
        ? unpaired()
        : Bootstrap.estimate(coincidences.values(), m -> alphaOf(m, scale), items, ONE_CATEGORY);
  }

  /** Fleiss' kappa (Fleiss 1971), in which each item weighs the same however many coded it. */
  public Estimate kappa() {
    return items == 0
        ? unpaired()
        : Bootstrap.estimate(shares.values(), this::kappaOf, items, ONE_CATEGORY);
  }

  /** The mean, over items, of the share of pairs of coders who agree. */
  public Estimate raw() {
    Collection<Sample.Total> totals =
        shares.values().stream()
            .map(share -> new Sample.Total(share[categories], (int) share[categories + 1]))
            .toList();
    return items == 0 ? unpaired() : Intervals.share(totals, items);
  }

  private static Estimate unpaired() {
    return Estimate.undefined(0, "no item has two codes");
  }

  private double alphaOf(double[] matrix, Scale scale) {
    double[] used = new double[categories];
    double total = 0;
    for (int i = 0; i < matrix.length; i++) {
      used[i / categories] += matrix[i];
      total += matrix[i];
    }
    double observed = 0;
    double expected = 0;
    for (int c = 0; c < categories; c++) {
      double ranksApart = 0;
      for (int k = c + 1; k < categories; k++) {
        ranksApart += (used[k - 1] + used[k]) / 2;
        double distance = scale == Scale.ORDINAL ? ranksApart * ranksApart : 1;
        observed += matrix[c * categories + k] * distance;
        expected += used[c] * used[k] * distance;
      }
    }
    return expected == 0 ? Double.NaN : 1 - (total - 1) * observed / expected;
  }

  private double kappaOf(double[] share) {
    double count = share[categories + 1];
    double chance = 0;
    for (int c = 0; c < categories; c++) {
      chance += share[c] * share[c] / (count * count);
    }
    return chance > 1 - 1e-12 ? Double.NaN : (share[categories] / count - chance) / (1 - chance);
  }
}
