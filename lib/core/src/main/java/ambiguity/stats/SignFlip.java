package ambiguity.stats;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The two-sided permutation test of paired differences, which flips their signs (Fisher 1935). It
 * assumes that differences are symmetric about zero, so it serves as a sensitivity check only.
 */
public final class SignFlip {
  private static final int DRAWS = 9_999;

  private SignFlip() {}

  /**
   * The share of sign patterns whose sum is at least as far from zero as the observed one. It is
   * exact for up to 16 differences that are not zero, and otherwise (b + 1) / (draws + 1), which is
   * never 0. With no differences it is NaN.
   */
  public static double test(double[] differences) {
    Arguments.require(
        Arrays.stream(differences).allMatch(Double::isFinite), "a difference is not finite");
    double[] sizes = Arrays.stream(differences).map(Math::abs).filter(d -> d > 1e-12).toArray();
    Arrays.sort(sizes);
    // Sums that are equal on paper differ in their last bits, and must count as ties.
    double bar =
        Math.abs(Arrays.stream(differences).sum()) - 1e-9 * (1 + Arrays.stream(sizes).sum());
    boolean exact = sizes.length <= 16;
    int patterns = exact ? 1 << sizes.length : DRAWS;
    UniformRandomProvider random = Seeds.generator();
    int extreme = 0;
    for (int pattern = 0; pattern < patterns; pattern++) {
      double sum = 0;
      long signs = pattern;
      for (int i = 0; i < sizes.length; i++) {
        signs = !exact && i % Long.SIZE == 0 ? random.nextLong() : signs;
        sum += sizes[i] * (2 * ((signs >>> i) & 1) - 1);
      }
      extreme += Math.abs(sum) >= bar ? 1 : 0;
    }
    double p = exact ? (double) extreme / patterns : (extreme + 1.0) / (patterns + 1);
    return differences.length == 0 ? Double.NaN : p;
  }
}
