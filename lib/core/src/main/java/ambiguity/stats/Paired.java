package ambiguity.stats;

/**
 * Compares two samples cluster by cluster, over the clusters that both have.
 *
 * <p>Each gives one difference: its mean in the first sample minus its mean in the second. These
 * get the {@link Intervals interval} of a mean, on the range from a − b to b − a if the values run
 * from a to b. The p is the level at which that interval just reaches zero. With one value of 0 or
 * 1 on each side of a cluster, it is the exact p of McNemar (1947).
 */
public final class Paired {
  /**
   * The mean difference, whose n counts clusters, and the two-sided p of no difference. It is below
   * 0.05 exactly when the interval excludes zero, and NaN when there is no interval.
   *
   * @param ofShares whether the values compared run from 0 to 1, so that points are its unit
   */
  public record Result(Estimate difference, double p, boolean ofShares) {}

  private Paired() {}

  /** Compares values from 0 to 1: events, or scores. */
  public static Result compare(Sample first, Sample second) {
    return compare(first, second, Range.UNIT);
  }

  /**
   * The mean of the {@link #differences}, by Gaffke's test if the range has two ends, else by t.
   *
   * @param range what an observation on either side could be
   * @throws IllegalArgumentException if a value is outside the range
   */
  public static Result compare(Sample first, Sample second, Range range) {
    first.requireWithin(range);
    second.requireWithin(range);
    Sample differences = first.minus(second);
    boolean shares = range.equals(Range.UNIT);
    if (differences.size() == 0) {
      return new Result(Estimate.undefined(0, "no cluster has both"), Double.NaN, shares);
    }
    MeanTest test = MeanTest.of(differences, range.ofDifferences());
    return new Result(test.estimate(), test.p(0), shares);
  }

  /** The estimate of {@link #compare(Sample, Sample)}. */
  public static Estimate difference(Sample first, Sample second) {
    return compare(first, second).difference();
  }

  /** Each shared cluster's mean in {@code first} minus its mean in {@code second}. */
  public static double[] differences(Sample first, Sample second) {
    return first.minus(second).deviations(0);
  }
}
