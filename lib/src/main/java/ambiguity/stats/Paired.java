package ambiguity.stats;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Compares two samples cluster by cluster, over the clusters that both have. */
public final class Paired {
  /** The mean difference, whose n counts clusters, and the two-sided p of a sign-flip test. */
  public record Result(Estimate difference, double p) {}

  private Paired() {}

  /** The {@link #difference} and its {@link SignFlip} test; p is NaN with no shared cluster. */
  public static Result compare(Sample first, Sample second) {
    return new Result(difference(first, second), SignFlip.test(differences(first, second)));
  }

  /** Each shared cluster's mean in {@code first} minus its mean in {@code second}. */
  public static double[] differences(Sample first, Sample second) {
    List<String> shared = shared(first, second);
    double[] a = means(first, shared);
    double[] b = means(second, shared);
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] - b[i]).toArray();
  }

  /**
   * The mean of the {@link #differences}. Outcomes of 0 or 1 get the MOVER interval (Zou and Donner
   * 2008) from the two Korn–Graubard intervals, which holds when events are rare; others get the
   * paired t interval.
   */
  public static Estimate difference(Sample first, Sample second) {
    List<String> shared = shared(first, second);
    if (shared.isEmpty()) {
      return Estimate.undefined(0, "no cluster has both");
    }
    Estimate plain = Intervals.mean(singles(differences(first, second)), shared.size());
    if (shared.size() < 2 || !first.isBinary() || !second.isBinary()) {
      return plain;
    }
    Estimate a = margin(first, shared);
    Estimate b = margin(second, shared);
    double r = correlation(means(first, shared), means(second, shared));
    double below = combine(a.value() - a.low(), b.high() - b.value(), r);
    double above = combine(a.high() - a.value(), b.value() - b.low(), r);
    return new Estimate(plain.value(), plain.value() - below, plain.value() + above, plain.n());
  }

  private static Estimate margin(Sample sample, List<String> shared) {
    int items = shared.stream().map(sample.totals()::get).mapToInt(Sample.Total::count).sum();
    return Intervals.share(singles(means(sample, shared)), items);
  }

  private static double combine(double x, double y, double correlation) {
    return Math.sqrt(Math.max(0, x * x + y * y - 2 * correlation * x * y));
  }

  private static double correlation(double[] a, double[] b) {
    double meanA = Arrays.stream(a).sum() / a.length;
    double meanB = Arrays.stream(b).sum() / b.length;
    double ab = 0;
    double aa = 0;
    double bb = 0;
    for (int i = 0; i < a.length; i++) {
      ab += (a[i] - meanA) * (b[i] - meanB);
      aa += (a[i] - meanA) * (a[i] - meanA);
      bb += (b[i] - meanB) * (b[i] - meanB);
    }
    return Math.min(aa, bb) > Intervals.NO_VARIANCE ? ab / Math.sqrt(aa * bb) : 0;
  }

  private static List<String> shared(Sample first, Sample second) {
    return first.totals().keySet().stream().filter(second.totals()::containsKey).toList();
  }

  private static double[] means(Sample sample, List<String> clusters) {
    return clusters.stream().map(sample.totals()::get).mapToDouble(Sample.Total::mean).toArray();
  }

  private static List<Sample.Total> singles(double[] values) {
    return Arrays.stream(values).mapToObj(value -> new Sample.Total(value, 1)).toList();
  }
}
