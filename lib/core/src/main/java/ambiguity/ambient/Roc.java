package ambiguity.ambient;

import ambiguity.stats.Estimate;
import java.util.Arrays;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** How well a score ranks positive items above negative ones. */
public final class Roc {
  private Roc() {}

  /**
   * The area under the curve, ties counting half. Its interval has the variance of DeLong et al.
   * (1988), var(V)/m + var(W)/n, where V is each of the m positives' share of negatives below it
   * and W the same for the n negatives. It is symmetric in log odds, which covers better when one
   * kind is rare.
   */
  public static Estimate area(double[] positives, double[] negatives) {
    int n = positives.length + negatives.length;
    if (positives.length < 2 || negatives.length < 2) {
      return Estimate.undefined(n, "fewer than two items of one kind");
    }
    double[] above = placements(positives, negatives);
    double area = Arrays.stream(above).average().orElseThrow();
    double variance =
        Variance.of(above).getAsDouble() / positives.length
            + Variance.of(placements(negatives, positives)).getAsDouble() / negatives.length;
    if (variance == 0) {
      return Estimate.withoutInterval(area, n, "the ranks do not vary");
    }
    double z = NormalDistribution.of(0, 1).inverseCumulativeProbability(0.975);
    double factor = Math.exp(z * Math.sqrt(variance) / (area * (1 - area)));
    double against = (1 - area) / area;
    return new Estimate(area, 1 / (1 + against * factor), 1 / (1 + against / factor), n);
  }

  /** For each score, the share of the others that it exceeds. */
  private static double[] placements(double[] scores, double[] others) {
    return Arrays.stream(scores)
        .map(s -> Arrays.stream(others).map(o -> Math.signum(s - o) + 1).sum() / 2 / others.length)
        .toArray();
  }
}
