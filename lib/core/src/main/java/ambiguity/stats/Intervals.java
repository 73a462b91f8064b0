package ambiguity.stats;

import ambiguity.stats.GeneralizedLinearModel.Observation;
import java.util.ArrayList;
import java.util.List;

/**
 * 95% intervals for the share or mean of clustered observations. Below, G clusters have sums s and
 * sizes n, and the N values have the mean m = Σs/N.
 *
 * <p>In a range from a to b, the interval is Gaffke's (Learned-Miller and Thomas,
 * arXiv:1905.06208). With independent exponential weights w, the upper bound is the 97.5% quantile
 * of (Σw·s + w₀·b·L) / (Σw·n + w₀·L), where L is the size of the largest cluster. The lower bound
 * is the 2.5% quantile, with a in place of b.
 *
 * <p>Without limits, it is m ± t·e, with Student's t on G − 1 degrees of freedom and the
 * cluster-robust error e² = G/(G − 1)·Σ(s − m·n)²/N² (Liang and Zeger 1986). For values from 0 up,
 * it is m·exp(±h/m), where h is the margin of a {@link GeneralizedLinearModel regression} on a
 * constant.
 */
public final class Intervals {
  /** On the log scale, two or three clusters can give a bound of millions of words. */
  private static final int FEWEST_CLUSTERS = 5;

  private Intervals() {}

  /** The mean of values from 0 to 1: a share of events, or a mean score. */
  public static Estimate share(Sample sample) {
    return mean(sample, Range.UNIT);
  }

  /** The mean of values that have no limits, with a cluster-robust t interval. */
  public static Estimate mean(Sample sample) {
    return mean(sample, Range.ANY);
  }

  /**
   * The mean, with Gaffke's interval if the range has two ends. Otherwise the interval is
   * cluster-robust, and on the log scale if the range is {@link Range#NON_NEGATIVE}.
   *
   * @throws IllegalArgumentException if a value is outside the range
   */
  public static Estimate mean(Sample sample, Range range) {
    sample.requireWithin(range);
    if (sample.size() == 0) {
      return Estimate.undefined(0, "no items");
    }
    return range.equals(Range.NON_NEGATIVE)
        ? onLogScale(sample)
        : MeanTest.of(sample, range).estimate();
  }

  /**
   * Poisson regression on a constant, which allows for a long right tail. Its margin is that of
   * linear regression, divided by the mean.
   */
  private static Estimate onLogScale(Sample sample) {
    double mean = sample.mean();
    if (sample.clusters() < FEWEST_CLUSTERS) {
      return Estimate.withoutInterval(mean, sample.size(), "too few clusters");
    }
    List<Observation> rows = new ArrayList<>();
    sample
        .totals()
        .forEach((name, t) -> rows.add(new Observation(new double[0], t.mean(), t.count(), name)));
    var fit = new GeneralizedLinearModel(rows, 0, false).coefficients().getFirst().estimate();
    double factor = Math.exp((fit.high() - mean) / mean);
    return new Estimate(mean, mean / factor, mean * factor, sample.size(), fit.note());
  }
}
