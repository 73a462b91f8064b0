package ambiguity.stats;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The step-down correction of Holm (1979); {@link Family} has the formula. */
final class Holm {
  private Holm() {}

  /** Adjusted p-values in the given order. A NaN is no test: it stays, and is not counted. */
  static double[] adjust(double... p) {
    List<Integer> ascending =
        IntStream.range(0, p.length)
            .filter(i -> !Double.isNaN(p[i]))
            .boxed()
            .sorted(Comparator.comparingDouble(i -> p[i]))
            .toList();
    double[] adjusted = p.clone();
    double largest = 0;
    int remaining = ascending.size();
    for (int i : ascending) {
      Arguments.require(p[i] >= 0 && p[i] <= 1, "not a p-value: " + p[i]);
      largest = Math.max(largest, Math.min(1, p[i] * remaining--));
      adjusted[i] = largest;
    }
    return adjusted;
  }
}
