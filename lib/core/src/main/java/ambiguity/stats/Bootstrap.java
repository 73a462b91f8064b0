package ambiguity.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.descriptive.Quantile;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * The cluster bootstrap, for any statistic of summaries that add up over clusters.
 *
 * <p>The <i>expanded percentile</i> interval (Hesterberg 2015) takes the resamples' quantiles at a
 * and 1 − a, where a = Φ(−t·√(G/(G − 1))) for G clusters, and t is Student's 97.5% point on G − 1
 * degrees of freedom.
 *
 * <p>The <i>padded</i> interval of {@link Agreement} and {@link Spearman} takes the quantiles at
 * 2.5% and 97.5%, after one more cluster has joined those drawn from: √(items/G) of the worst
 * possible items for the lower bound, and of the best for the upper. It is this project's own rule,
 * and rests on the simulation.
 */
public final class Bootstrap {
  /** The summaries of the items that would lower a statistic most, and raise it most. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
  record Extremes(double[] worst, double[] best) {}

  private static final Quantile QUANTILE =
      Quantile.withDefaults().with(Quantile.EstimationMethod.HF6);

  /** More clusters than this are first pooled, at random, into this many groups. */
  static final int MOST_CLUSTERS = 2_000;

  private final int unpooled;
  private final int size;
  // For each cell of a summary, the clusters in which it is not zero, and its values there.
  private final int[][] holders;
  private final double[][] values;

  Bootstrap(Collection<double[]> summaries) {
    List<double[]> clusters = new ArrayList<>(summaries);
    clusters.sort(Bootstrap::byContent);
    unpooled = clusters.size();
    pool(clusters);
    size = clusters.size();
    holders = new int[size == 0 ? 0 : clusters.getFirst().length][];
    values = new double[holders.length][];
    clusters.forEach(cluster -> Arguments.sameLength(cluster.length, holders.length));
    for (int i = 0; i < holders.length; i++) {
      int cell = i;
      holders[i] = IntStream.range(0, size).filter(c -> clusters.get(c)[cell] != 0).toArray();
      values[i] = Arrays.stream(holders[i]).mapToDouble(c -> clusters.get(c)[cell]).toArray();
    }
  }

  /**
   * The statistic of the summed summaries, with the expanded percentile interval of Hesterberg
   * (2015). It needs dozens of clusters that bear on the statistic.
   *
   * @param summaries one array of counts or sums for each cluster
   * @param statistic returns NaN where it is undefined
   * @param n the number of items, to report
   * @param whyUndefined the reason to give if the statistic is NaN on the data themselves
   */
  public static Estimate estimate(
      Collection<double[]> summaries,
      ToDoubleFunction<double[]> statistic,
      int n,
      String whyUndefined) {
    return estimate(summaries, statistic, n, whyUndefined, Resampling.STANDARD);
  }

  /** The same, with other resamples than the standard ones. */
  public static Estimate estimate(
      Collection<double[]> summaries,
      ToDoubleFunction<double[]> statistic,
      int n,
      String whyUndefined,
      Resampling resampling) {
    Bootstrap clusters = new Bootstrap(summaries);
    Estimate point = clusters.point(statistic, n, whyUndefined);
    if (!point.note().isEmpty()) {
      return point;
    }
    UniformRandomProvider random = Seeds.generator(resampling.stream());
    double[] replicates = new double[resampling.count()];
    int[] times = new int[clusters.size];
    for (int r = 0; r < replicates.length; r++) {
      replicates[r] = statistic.applyAsDouble(clusters.total(draw(times, random)));
    }
    double[] defined = finite(replicates);
    if (defined.length < 0.975 * replicates.length) {
      return Estimate.withoutInterval(point.value(), n, "undefined in too many resamples");
    }
    double z =
        TDistribution.of(clusters.size - 1).inverseSurvivalProbability(0.025)
            * Math.sqrt(clusters.size / (clusters.size - 1.0));
    double tail = NormalDistribution.of(0, 1).survivalProbability(z);
    double[] bounds = QUANTILE.evaluate(defined, tail, 1 - tail);
    return bounds[1] - bounds[0] < 1e-12
        ? Estimate.withoutInterval(point.value(), n, "the clusters do not vary")
        : new Estimate(point.value(), bounds[0], bounds[1], n);
  }

  /**
   * The padded interval allows for what the sample happens to lack, as Clopper and Pearson's does
   * for a share. Without it, intervals cover far too seldom when a category is rare.
   */
  Estimate padded(
      ToDoubleFunction<double[]> statistic,
      Extremes extremes,
      int n,
      String whyUndefined,
      Resampling resampling) {
    Estimate point = point(statistic, n, whyUndefined);
    if (!point.note().isEmpty()) {
      return point;
    }
    UniformRandomProvider random = Seeds.generator(resampling.stream());
    double items = Math.sqrt((double) n / unpooled);
    double[] lows = new double[resampling.count()];
    double[] highs = new double[resampling.count()];
    int[] times = new int[size + 1];
    for (int r = 0; r < lows.length; r++) {
      double[] total = total(draw(times, random));
      double added = times[size] * items;
      lows[r] = statistic.applyAsDouble(plus(total, added, extremes.worst()));
      highs[r] =
          added == 0 ? lows[r] : statistic.applyAsDouble(plus(total, added, extremes.best()));
    }
    double low = Math.min(point.value(), QUANTILE.evaluate(finite(lows), 0.025));
    double high = Math.max(point.value(), QUANTILE.evaluate(finite(highs), 0.975));
    return new Estimate(point.value(), low, high, n);
  }

  /**
   * Random groups of independent clusters are independent too, and have the same total and, to
   * within a few per cent, the same standard error. Resampling them takes a bounded time.
   */
  private static void pool(List<double[]> clusters) {
    if (clusters.size() > MOST_CLUSTERS) {
      Collections.shuffle(clusters, (RandomGenerator) Seeds.generator(-1)::nextLong);
      for (int i = MOST_CLUSTERS; i < clusters.size(); i++) {
        Arguments.sameLength(clusters.get(i).length, clusters.getFirst().length);
        clusters.set(i % MOST_CLUSTERS, plus(clusters.get(i % MOST_CLUSTERS), 1, clusters.get(i)));
      }
      clusters.subList(MOST_CLUSTERS, clusters.size()).clear();
    }
  }

  /** The sum of all the summaries. */
  double[] total() {
    int[] once = new int[size];
    Arrays.fill(once, 1);
    return total(once);
  }

  private double[] total(int[] times) {
    double[] total = new double[holders.length];
    for (int cell = 0; cell < total.length; cell++) {
      int[] clusters = holders[cell];
      double[] amounts = values[cell];
      double sum = 0;
      for (int i = 0; i < clusters.length; i++) {
        sum += times[clusters[i]] * amounts[i];
      }
      total[cell] = sum;
    }
    return total;
  }

  /** The statistic of the data, with a note if there is nothing to resample. */
  private Estimate point(ToDoubleFunction<double[]> statistic, int n, String whyUndefined) {
    if (size == 0) {
      return Estimate.undefined(n, "no items");
    }
    double value = statistic.applyAsDouble(total());
    return Double.isNaN(value)
        ? Estimate.undefined(n, whyUndefined.isEmpty() ? "undefined" : whyUndefined)
        : Estimate.withoutInterval(value, n, size < 2 ? "only one cluster" : "");
  }

  /** Draws as many clusters as there are, with replacement, and counts how often each came up. */
  private static int[] draw(int[] times, UniformRandomProvider random) {
    Arrays.fill(times, 0);
    long bits = 0;
    for (int drawn = 0; drawn < times.length; drawn++) {
      // Each half of a random long is scaled to an index. This is faster than nextInt,
      // and no cluster's chance is off by as much as one in four billion.
      bits = (drawn & 1) == 0 ? random.nextLong() : bits >>> 32;
      times[(int) (((bits & 0xffffffffL) * times.length) >>> 32)]++;
    }
    return times;
  }

  static double[] plus(double[] total, double weight, double[] item) {
    double[] sum = new double[total.length];
    for (int cell = 0; cell < sum.length; cell++) {
      sum[cell] = total[cell] + weight * item[cell];
    }
    return sum;
  }

  private static double[] finite(double[] values) {
    return Arrays.stream(values).filter(Double::isFinite).toArray();
  }

  /**
   * An order in which neither the clusters' names nor the order of rows has a part. The latter
   * shows in the last bits of a sum, which a float leaves out.
   */
  private static int byContent(double[] first, double[] second) {
    int order = 0;
    for (int i = 0; order == 0 && i < Math.min(first.length, second.length); i++) {
      order = Float.compare((float) first[i], (float) second[i]);
    }
    return order;
  }
}
