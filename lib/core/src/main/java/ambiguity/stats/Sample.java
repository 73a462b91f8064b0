package ambiguity.stats;

import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Observations in clusters, such as clues for one card, reduced to a total for each cluster. */
public final class Sample {
  /** The sum and number of one cluster's observations. */
  public record Total(double sum, int count) {
    /** Refuses an empty cluster, and a sum that is not finite. */
    public Total {
      Arguments.require(count > 0, "a cluster has no observations");
      Arguments.require(Double.isFinite(sum), "an observation is not finite");
    }

    /** The cluster's mean. */
    public double mean() {
      return sum / count;
    }

    /** The two together. */
    public Total plus(Total other) {
      return new Total(sum + other.sum, Math.addExact(count, other.count));
    }
  }

  private final NavigableMap<String, Total> totals;
  private final Total[] inOrder;
  private final int size;
  private final int largest;
  private final DoubleSummaryStatistics observed = new DoubleSummaryStatistics();

  /**
   * Groups {@code values[i]} under {@code clusters[i]}. NaN is a missing value, and is left out.
   *
   * @throws IllegalArgumentException if the lengths differ, or a value is infinite
   */
  public Sample(double[] values, String[] clusters) {
    this(values, Arrays.stream(values).map(_ -> 1).toArray(), clusters);
  }

  /** Rows that come summed, such as so many hits in so many trials. Empty rows are left out. */
  public Sample(double[] sums, double[] counts, String[] clusters) {
    this(grouped(sums, counts, clusters));
    for (int i = 0; i < sums.length; i++) {
      if (counts[i] > 0 && !Double.isNaN(sums[i])) {
        observed.accept(sums[i] / counts[i]);
      }
    }
  }

  /** A sample that is already summed by cluster. */
  public Sample(Map<String, Total> totals) {
    this.totals = new TreeMap<>(totals);
    inOrder = this.totals.values().toArray(Total[]::new);
    var counts = Arrays.stream(inOrder).mapToInt(Total::count).summaryStatistics();
    size = Math.toIntExact(counts.getSum());
    largest = counts.getMax();
    totals.values().forEach(total -> observed.accept(total.mean()));
  }

  private static Map<String, Total> grouped(double[] sums, double[] counts, String[] clusters) {
    Arguments.sameLength(sums.length, clusters.length);
    Arguments.sameLength(sums.length, counts.length);
    Map<String, Total> totals = new HashMap<>();
    for (int i = 0; i < sums.length; i++) {
      if (!Double.isNaN(sums[i] + counts[i]) && (counts[i] != 0 || sums[i] != 0)) {
        Arguments.require(counts[i] == (int) counts[i], "a count is not a whole number");
        totals.merge(clusters[i], new Total(sums[i], (int) counts[i]), Total::plus);
      }
    }
    return totals;
  }

  /** Totals in order of cluster name, so that no result depends on the order of rows. */
  public NavigableMap<String, Total> totals() {
    return Collections.unmodifiableNavigableMap(totals);
  }

  /** The number of observations. */
  public int size() {
    return size;
  }

  /** The number of clusters. */
  public int clusters() {
    return inOrder.length;
  }

  /** The number of observations in the largest cluster. */
  int largest() {
    return largest;
  }

  /** The sum of the observations. */
  public double sum() {
    return Arrays.stream(inOrder).mapToDouble(Total::sum).sum();
  }

  /** The mean of the observations, each counted once. */
  public double mean() {
    return sum() / size;
  }

  /** How far each cluster's sum is above what this mean would give it. */
  double[] deviations(double mean) {
    double[] deviations = new double[inOrder.length];
    for (int i = 0; i < inOrder.length; i++) {
      deviations[i] = inOrder[i].sum() - mean * inOrder[i].count();
    }
    return deviations;
  }

  /** One observation for each shared cluster: its mean here minus its mean in the other sample. */
  Sample minus(Sample other) {
    Map<String, Total> differences = new TreeMap<>();
    totals.forEach(
        (cluster, own) -> {
          Total theirs = other.totals.get(cluster);
          if (theirs != null) {
            differences.put(cluster, new Total(own.mean() - theirs.mean(), 1));
          }
        });
    return new Sample(differences);
  }

  void requireWithin(Range range) {
    // A computed score can miss its limit in the last bits.
    double slack = range.isBounded() ? 1e-12 * (range.high() - range.low()) : 0;
    if (observed.getMin() < range.low() - slack || observed.getMax() > range.high() + slack) {
      throw new IllegalArgumentException(
          ("the values run from %s to %s, outside the range %s to %s. State the range that they"
                  + " could take, such as new Range(0, 100), or Range.ANY if they have no limits")
              .formatted(observed.getMin(), observed.getMax(), range.low(), range.high()));
    }
  }
}
