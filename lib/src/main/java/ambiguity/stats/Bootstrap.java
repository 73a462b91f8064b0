package ambiguity.stats;

import java.util.Arrays;
import java.util.Collection;
import java.util.function.ToDoubleFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.descriptive.Quantile;

/** The cluster bootstrap, for any statistic of summaries that add up over clusters. */
public final class Bootstrap {
  public static final int RESAMPLES = 10_000;

  private Bootstrap() {}

  /**
   * The statistic of the summed summaries, with a percentile interval.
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
    if (summaries.isEmpty()) {
      return Estimate.undefined(n, "no items");
    }
    // Sorted by content, so that neither the order of rows nor the clusters' names matter.
    double[][] clusters = summaries.stream().sorted(Arrays::compare).toArray(double[][]::new);
    double[] total = new double[clusters[0].length];
    for (double[] cluster : clusters) {
      add(total, cluster);
    }
    double value = statistic.applyAsDouble(total);
    if (Double.isNaN(value)) {
      return Estimate.undefined(n, whyUndefined);
    }
    if (clusters.length < 2) {
      return Estimate.withoutInterval(value, n, "only one cluster");
    }
    UniformRandomProvider random = Seeds.generator();
    double[] replicates = new double[RESAMPLES];
    for (int r = 0; r < RESAMPLES; r++) {
      Arrays.fill(total, 0);
      for (int drawn = 0; drawn < clusters.length; drawn++) {
        add(total, clusters[random.nextInt(clusters.length)]);
      }
      replicates[r] = statistic.applyAsDouble(total);
    }
    double[] defined = Arrays.stream(replicates).filter(Double::isFinite).toArray();
    if (defined.length < 0.975 * RESAMPLES) {
      return Estimate.withoutInterval(value, n, "undefined in too many resamples");
    }
    double[] bounds = Quantile.withDefaults().evaluate(defined, 0.025, 0.975);
    return bounds[1] - bounds[0] < 1e-12
        ? Estimate.withoutInterval(value, n, "the clusters do not vary")
        : new Estimate(value, bounds[0], bounds[1], n);
  }

  private static void add(double[] total, double[] cluster) {
    for (int i = 0; i < total.length; i++) {
      total[i] += cluster[i];
    }
  }
}
