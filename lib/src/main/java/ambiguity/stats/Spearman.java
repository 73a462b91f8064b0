package ambiguity.stats;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Rank correlation of two variables with few distinct values, such as codes and vote counts. */
public final class Spearman {
  private Spearman() {}

  /**
   * Spearman's rho, with average ranks for ties and an interval that resamples clusters. Each
   * cluster is kept as a table of x by y, so the cost grows with the distinct values.
   *
   * @throws IllegalArgumentException if a value is NaN, or the table has over 10,000 cells
   */
  public static Estimate correlation(double[] x, double[] y, String[] clusters) {
    Arguments.sameLength(x.length, y.length);
    Arguments.sameLength(x.length, clusters.length);
    double[] xs = levels(x);
    double[] ys = levels(y);
    Arguments.require((long) xs.length * ys.length <= 10_000, "too many distinct values");
    Map<String, double[]> tables = new HashMap<>();
    for (int i = 0; i < x.length; i++) {
      int cell = Arrays.binarySearch(xs, x[i]) * ys.length + Arrays.binarySearch(ys, y[i]);
      tables.computeIfAbsent(clusters[i], _ -> new double[xs.length * ys.length])[cell]++;
    }
    return Bootstrap.estimate(
        tables.values(), table -> rho(table, ys.length), x.length, "a variable is constant");
  }

  private static double[] levels(double[] values) {
    Arguments.require(Arrays.stream(values).noneMatch(Double::isNaN), "a value is missing");
    return Arrays.stream(values).distinct().sorted().toArray();
  }

  private static double rho(double[] table, int width) {
    double[] rows = new double[table.length / width];
    double[] columns = new double[width];
    for (int cell = 0; cell < table.length; cell++) {
      rows[cell / width] += table[cell];
      columns[cell % width] += table[cell];
    }
    double[] x = centredRanks(rows);
    double[] y = centredRanks(columns);
    double xy = 0;
    double xx = 0;
    double yy = 0;
    for (int cell = 0; cell < table.length; cell++) {
      double a = x[cell / width];
      double b = y[cell % width];
      xy += table[cell] * a * b;
      xx += table[cell] * a * a;
      yy += table[cell] * b * b;
    }
    return xy / Math.sqrt(xx * yy);
  }

  private static double[] centredRanks(double[] counts) {
    double[] ranks = new double[counts.length];
    double below = -Arrays.stream(counts).sum() / 2;
    for (int i = 0; i < counts.length; i++) {
      ranks[i] = below + counts[i] / 2;
      below += counts[i];
    }
    return ranks;
  }
}
