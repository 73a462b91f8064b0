package ambiguity.stats;

import java.util.Arrays;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * Student's t with the cluster-robust (CR1) error of Liang and Zeger (1986). For G clusters with
 * sums s and sizes n, N values in all and their mean m, its square is G/(G − 1)·Σ(s − m·n)²/N².
 * There are G − 1 degrees of freedom.
 */
final class ClusteredT implements MeanTest {
  private final Estimate estimate;
  private final double error;
  private final int freedom;

  ClusteredT(Sample sample, Range range) {
    double mean = sample.mean();
    double squares = Arrays.stream(sample.deviations(mean)).map(d -> d * d).sum();
    freedom = sample.clusters() - 1;
    error = Math.sqrt(squares * (freedom + 1) / freedom) / sample.size();
    estimate = interval(mean, error, freedom, sample.size()).within(range.low(), range.high());
  }

  /** The t interval of any statistic with this standard error. */
  static Estimate interval(double value, double error, double freedom, int n) {
    if (freedom == 0) {
      return Estimate.withoutInterval(value, n, "only one cluster");
    }
    // An error this small is rounding.
    if (error <= 1e-12 * Math.abs(value)) {
      return Estimate.withoutInterval(value, n, "the clusters do not vary");
    }
    double margin = error * TDistribution.of(freedom).inverseSurvivalProbability(LEVEL / 2);
    return new Estimate(value, value - margin, value + margin, n);
  }

  static double p(double t, double freedom) {
    return Math.max(LEAST_P, 2 * TDistribution.of(freedom).survivalProbability(Math.abs(t)));
  }

  @Override
  public double p(double mean) {
    return estimate.hasInterval() ? p((estimate.value() - mean) / error, freedom) : Double.NaN;
  }

  @Override
  public double margin(double level, int side) {
    return freedom == 0
        ? Double.NaN
        : error * TDistribution.of(freedom).inverseSurvivalProbability(level / 2);
  }

  @Override
  public Estimate estimate() {
    return estimate;
  }
}
