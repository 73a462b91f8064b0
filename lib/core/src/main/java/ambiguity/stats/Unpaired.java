package ambiguity.stats;

import static ambiguity.stats.MeanTest.LEAST_P;
import static ambiguity.stats.MeanTest.LEVEL;

import java.util.Collections;
import java.util.function.DoubleBinaryOperator;
import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.solvers.BrentSolver;

/**
 * Compares two samples that have no cluster in common, by the method of variance estimates recovery
 * (MOVER; Newcombe 1998, Zou and Donner 2008), also called "square and add".
 *
 * <p>If the means m₁ and m₂ have the intervals l₁ to u₁ and l₂ to u₂, their difference d has the
 * bounds d − √((m₁ − l₁)² + (u₂ − m₂)²) and d + √((u₁ − m₁)² + (m₂ − l₂)²). Its p is the level at
 * which that interval just reaches zero.
 */
public final class Unpaired {
  private Unpaired() {}

  /**
   * The first mean minus the second, from Gaffke's intervals if the range has two ends, else from t
   * intervals. Its n counts the clusters of both.
   *
   * @throws IllegalArgumentException if the samples share a cluster, or a value is out of range
   */
  public static Paired.Result compare(Sample first, Sample second, Range range) {
    first.requireWithin(range);
    second.requireWithin(range);
    Arguments.require(
        Collections.disjoint(first.totals().keySet(), second.totals().keySet()),
        "the groups share clusters, so they are not independent. Use compare, which pairs them");
    boolean shares = range.equals(Range.UNIT);
    if (first.size() == 0 || second.size() == 0) {
      return new Paired.Result(Estimate.undefined(0, "a group has no items"), Double.NaN, shares);
    }
    MeanTest one = MeanTest.of(first, range);
    MeanTest other = MeanTest.of(second, range);
    DoubleBinaryOperator margin =
        (level, side) ->
            Math.hypot(one.margin(level, (int) side), other.margin(level, (int) -side));
    double gap = first.mean() - second.mean();
    double below = margin.applyAsDouble(LEVEL, -1);
    double above = margin.applyAsDouble(LEVEL, 1);
    int n = first.clusters() + second.clusters();
    if (!(below + above > 0)) {
      String why = Double.isNaN(below) ? "only one cluster" : "the clusters do not vary";
      return new Paired.Result(Estimate.withoutInterval(gap, n, why), Double.NaN, shares);
    }
    // The search runs over √(−log p), in which a margin is nearly a line.
    UnivariateFunction pastZero =
        x -> margin.applyAsDouble(Math.exp(-x * x), gap > 0 ? -1 : 1) - Math.abs(gap);
    double far = Math.sqrt(-Math.log(LEAST_P));
    double x =
        pastZero.value(0) >= 0
            ? 0
            : pastZero.value(far) <= 0 ? far : new BrentSolver(1e-10).solve(200, pastZero, 0, far);
    return new Paired.Result(
        new Estimate(gap, gap - below, gap + above, n), Math.exp(-x * x), shares);
  }
}
