package ambiguity.stats;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.ranking.NaturalRanking;

/**
 * The rank correlation of Spearman (1904): Σ(u − ū)(v − v̄) / √(Σ(u − ū)²·Σ(v − v̄)²), where u and
 * v are the ranks of the two variables, averaged over ties.
 */
public final class Spearman {
  private Spearman() {}

  /**
   * Spearman's rho, with the {@link Bootstrap padded} interval, which resamples clusters. Items
   * keep their ranks in every resample. Those with a NaN are left out.
   */
  public static Estimate correlation(double[] x, double[] y, String[] clusters) {
    return correlation(x, y, clusters, Resampling.STANDARD);
  }

  /** The same, with other resamples than the standard ones. */
  public static Estimate correlation(
      double[] x, double[] y, String[] clusters, Resampling resampling) {
    Arguments.sameLength(x.length, y.length);
    Arguments.sameLength(x.length, clusters.length);
    int[] kept =
        IntStream.range(0, x.length)
            .filter(i -> !Double.isNaN(x[i]) && !Double.isNaN(y[i]))
            .toArray();
    if (kept.length == 0) {
      return Estimate.undefined(0, "no items");
    }
    double[] u = ranks(x, kept);
    double[] v = ranks(y, kept);
    Map<String, double[]> sums = new HashMap<>();
    for (int i = 0; i < kept.length; i++) {
      double[] moments = {1, u[i], v[i], u[i] * u[i], v[i] * v[i], u[i] * v[i]};
      sums.merge(clusters[kept[i]], moments, (a, b) -> Bootstrap.plus(a, 1, b));
    }
    // One item, split between two opposite corners, pulls the correlation furthest.
    var extremes =
        new Bootstrap.Extremes(
            new double[] {1, 0.5, 0.5, 0.5, 0.5, 0}, new double[] {1, 0.5, 0.5, 0.5, 0.5, 0.5});
    return new Bootstrap(sums.values())
        .padded(Spearman::pearson, extremes, kept.length, "a variable is constant", resampling);
  }

  /** Ranks, scaled to run from 0 to 1. */
  private static double[] ranks(double[] values, int[] kept) {
    // Adding zero turns -0.0 into 0.0, which would otherwise rank apart.
    double[] ranks =
        new NaturalRanking().rank(Arrays.stream(kept).mapToDouble(i -> values[i] + 0.0).toArray());
    var span = Arrays.stream(ranks).summaryStatistics();
    double width = Math.max(1, span.getMax() - span.getMin());
    return Arrays.stream(ranks).map(rank -> (rank - span.getMin()) / width).toArray();
  }

  private static double pearson(double[] sums) {
    double uu = sums[3] - sums[1] * sums[1] / sums[0];
    double vv = sums[4] - sums[2] * sums[2] / sums[0];
    double uv = sums[5] - sums[1] * sums[2] / sums[0];
    return Math.min(uu, vv) > 1e-9 ? Math.clamp(uv / Math.sqrt(uu * vv), -1, 1) : Double.NaN;
  }
}
