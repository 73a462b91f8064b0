package ambiguity.stats;

import java.util.Arrays;
import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.solvers.BrentSolver;

/**
 * Gaffke's test for the mean of bounded values, and the interval of the means that it does not
 * reject (Learned-Miller and Thomas, arXiv:1905.06208).
 *
 * <p>A cluster of n values with sum s gives the term s − m·n, whose expectation is zero if the mean
 * is m. No term exceeds (high − m)·N, where N is the size of the largest cluster. That limit joins
 * the terms, each gets an exponential weight, and the one-sided p is the chance that the weighted
 * sum is positive. The other side mirrors it. On single values of 0 or 1, this is the interval of
 * Clopper and Pearson.
 */
final class Gaffke implements MeanTest {
  private final Sample sample;
  private final Range range;
  private final double observed;

  Gaffke(Sample sample, Range range) {
    this.sample = sample;
    this.range = range;
    observed = Math.clamp(sample.mean(), range.low(), range.high());
  }

  @Override
  public Estimate estimate() {
    return new Estimate(
        observed, bound(LEVEL, range.low()), bound(LEVEL, range.high()), sample.size());
  }

  @Override
  public double margin(double level, int side) {
    return Math.abs(bound(level, side > 0 ? range.high() : range.low()) - observed);
  }

  @Override
  public double p(double mean) {
    double tail = Math.min(beyond(mean, range.low()), beyond(mean, range.high()));
    return Math.clamp(2 * tail, LEAST_P, 1);
  }

  private double bound(double level, double end) {
    if (Math.abs(end - observed) <= 1e-12 * (range.high() - range.low())) {
      return end;
    }
    // The search runs from the mean (0) to the end (1), on a scale where the tail is nearly a line.
    double target = Math.sqrt(-Math.log(level / 2));
    UnivariateFunction past =
        x -> Math.sqrt(-Math.log(beyond(observed + x * (end - observed), end))) - target;
    // The level 1 asks for the median, which can be the mean itself.
    double part = past.value(0) >= 0 ? 0 : new BrentSolver(1e-12).solve(200, past, 0, 1);
    return observed + part * (end - observed);
  }

  /** The chance that the weighted mean, with a cluster added at this end, passes {@code mean}. */
  private double beyond(double mean, double end) {
    double direction = end == range.high() ? 1 : -1;
    double[] terms = Arrays.copyOf(sample.deviations(mean), sample.clusters() + 1);
    terms[terms.length - 1] = (end - mean) * sample.largest();
    for (int i = 0; i < terms.length; i++) {
      terms[i] *= direction;
    }
    // A chance too small for a double must still have a logarithm.
    return Math.max(Double.MIN_NORMAL, ExponentialSum.chancePositive(terms));
  }
}
