package ambiguity.stats;

import java.util.Collection;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/** 95% intervals for the share or mean of clustered observations. */
public final class Intervals {
  /** Variances below this are rounding error. */
  static final double NO_VARIANCE = 1e-24;

  private Intervals() {}

  /**
   * A share with the interval of Korn and Graubard (1998): Clopper–Pearson at the effective sample
   * size, which is capped at the number of items, and is the number of clusters when they do not
   * vary.
   *
   * @throws IllegalArgumentException if an observation is not 0 or 1
   */
  public static Estimate share(Sample sample) {
    Arguments.require(sample.isBinary(), "a share needs observations that are 0 or 1");
    return share(sample.totals().values(), sample.size());
  }

  static Estimate share(Collection<Sample.Total> totals, int items) {
    Moments moments = Moments.of(totals);
    int clusters = totals.size();
    if (clusters < 2) {
      return tooFew(moments.mean(), items);
    }
    double share = moments.mean();
    double effective = clusters;
    if (moments.variance() > NO_VARIANCE) {
      double freedom = Math.pow(t(items - 1) / t(clusters - 1), 2);
      effective = Math.min(items, freedom * share * (1 - share) / moments.variance());
    }
    double hits = effective * share;
    double low = share == 0 ? 0 : beta(0.025, hits, effective - hits + 1);
    double high = share == 1 ? 1 : beta(0.975, hits + 1, effective - hits);
    return new Estimate(share, low, high, items);
  }

  /** A mean with a cluster-robust (CR1) t interval on one degree of freedom less than clusters. */
  public static Estimate mean(Sample sample) {
    return mean(sample.totals().values(), sample.size());
  }

  static Estimate mean(Collection<Sample.Total> totals, int items) {
    Moments moments = Moments.of(totals);
    if (totals.size() < 2) {
      return tooFew(moments.mean(), items);
    }
    if (moments.variance() <= NO_VARIANCE) {
      return Estimate.withoutInterval(moments.mean(), items, "the clusters do not vary");
    }
    double margin = t(totals.size() - 1) * Math.sqrt(moments.variance());
    return new Estimate(moments.mean(), moments.mean() - margin, moments.mean() + margin, items);
  }

  private static Estimate tooFew(double mean, int items) {
    return Estimate.withoutInterval(mean, items, items == 0 ? "no items" : "only one cluster");
  }

  static double t(int freedom) {
    return TDistribution.of(freedom).inverseCumulativeProbability(0.975);
  }

  private static double beta(double probability, double alpha, double beta) {
    return BetaDistribution.of(alpha, beta).inverseCumulativeProbability(probability);
  }

  /** The mean over items, and its sampling variance when whole clusters are drawn. */
  private record Moments(double mean, double variance) {
    static Moments of(Collection<Sample.Total> totals) {
      double count = totals.stream().mapToDouble(Sample.Total::count).sum();
      double mean = totals.stream().mapToDouble(Sample.Total::sum).sum() / count;
      double squares =
          totals.stream().mapToDouble(t -> Math.pow(t.sum() - mean * t.count(), 2)).sum();
      return new Moments(mean, squares / (count * count) * totals.size() / (totals.size() - 1));
    }
  }
}
