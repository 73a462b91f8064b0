package ambiguity.stats;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.DecompositionSolver;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/**
 * Linear or logistic regression with cluster-robust errors. Notebooks reach it through {@code
 * Regression}.
 *
 * <p>The errors are the bias-reduced sandwich of Mancl and DeRouen (2001). With the Fisher
 * information I, and cluster g's own information I_g and score U_g, leaving it out shifts the
 * coefficients by about b_g = (I − I_g)⁻¹·U_g. A coefficient's variance is V = Σb_g².
 *
 * <p>Intervals are Student's t with the degrees of freedom of Pan and Wall (2002): 2·V² /
 * (G·var(b_g²)) for G clusters, and at most G − 1. They are few when a few clusters hold most of
 * the information.
 */
public final class GeneralizedLinearModel {
  /** One complete row. Its outcome is the mean of {@code weight} trials. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
  public record Observation(double[] predictors, double outcome, double weight, String cluster) {}

  /** A coefficient, its standard error, and the two-sided p of its t test. */
  public record Coefficient(Estimate estimate, double standardError, double p) {}

  /** The log-likelihood of some rows, its gradient, and their Fisher information. */
  private record Score(double likelihood, RealVector gradient, RealMatrix information) {}

  private final List<Observation> rows;
  private final boolean logistic;
  // Predictors are rescaled to run from 0 to 1, so that no tolerance depends on their units.
  private final double[] lowest;
  private final double[] span;
  private RealVector beta;
  private final String obstacle;

  /** Fits an intercept and so many slopes, by maximum likelihood. */
  public GeneralizedLinearModel(List<Observation> rows, int slopes, boolean logistic) {
    this.rows = List.copyOf(rows);
    this.logistic = logistic;
    lowest = new double[slopes];
    span = new double[slopes];
    for (int j = 0; j < slopes; j++) {
      int column = j;
      var seen = rows.stream().mapToDouble(row -> row.predictors()[column]).summaryStatistics();
      lowest[j] = seen.getMin();
      span[j] = seen.getMax() > seen.getMin() ? seen.getMax() - seen.getMin() : 1;
    }
    beta = new ArrayRealVector(slopes + 1);
    obstacle = rows.isEmpty() ? "no items" : maximise();
  }

  /** Newton's method. Returns why there is no single finite maximum, or nothing. */
  private String maximise() {
    Score score = score(rows, beta);
    if (!solver(score.information()).isNonSingular()) {
      return "collinearity: a predictor is constant or follows from the others";
    }
    // Under separation the steps never shrink: they go on until the information vanishes.
    for (int step = 0; step < 100 && solver(score.information()).isNonSingular(); step++) {
      RealVector change = solver(score.information()).solve(score.gradient());
      if (!logistic || change.getLInfNorm() < 1e-7) {
        beta = beta.add(change);
        return "";
      }
      // A full step can overshoot; halve it until the likelihood does not fall.
      double floor = score.likelihood() - 1e-9 * (1 - score.likelihood());
      score = score(rows, beta.add(change));
      while (score.likelihood() < floor) {
        score = score(rows, beta.add(change.mapDivideToSelf(2)));
      }
      beta = beta.add(change);
    }
    return "separation: the predictors foretell some outcomes perfectly";
  }

  /** The expected outcome of a row. With no fit, it is refused with the reason. */
  public double predict(double[] predictors) {
    Arguments.require(obstacle.isEmpty(), obstacle);
    double line = beta.dotProduct(new ArrayRealVector(scaled(predictors)));
    return logistic ? 1 / (1 + Math.exp(-line)) : line;
  }

  /** The intercept, then each slope. With no fit, all are undefined and say why. */
  public List<Coefficient> coefficients() {
    Map<String, List<Observation>> clusters =
        rows.stream().collect(groupingBy(Observation::cluster, TreeMap::new, toList()));
    RealMatrix information = score(rows, beta).information();
    double[] variances = new double[beta.getDimension()];
    double[] fourthPowers = new double[beta.getDimension()];
    String note = clusters.size() == 1 ? "only one cluster" : "";
    for (List<Observation> cluster : clusters.values()) {
      // One Newton step from the full fit towards the fit without this cluster.
      Score own = score(cluster, beta);
      DecompositionSolver others = solver(information.subtract(own.information()));
      if (others.isNonSingular()) {
        double[] shift = unscaled(others.solve(own.gradient()));
        Arrays.setAll(variances, j -> variances[j] + shift[j] * shift[j]);
        Arrays.setAll(fourthPowers, j -> fourthPowers[j] + Math.pow(shift[j], 4));
      } else if (note.isEmpty()) {
        note = "a coefficient rests on one cluster";
      }
    }
    List<Coefficient> coefficients = new ArrayList<>();
    double[] values = unscaled(beta);
    for (int j = 0; j < values.length; j++) {
      // Satterthwaite's rule, from how much the clusters' parts of the variance differ.
      int most = clusters.size() - 1;
      double spread = (fourthPowers[j] * clusters.size() - variances[j] * variances[j]) / most;
      double freedom = spread > 0 ? Math.min(most, 2 * variances[j] * variances[j] / spread) : most;
      double error = Math.sqrt(variances[j]);
      Estimate estimate =
          !obstacle.isEmpty()
              ? Estimate.undefined(rows.size(), obstacle)
              : note.isEmpty()
                  ? ClusteredT.interval(values[j], error, freedom, rows.size())
                  : Estimate.withoutInterval(values[j], rows.size(), note);
      coefficients.add(
          estimate.hasInterval()
              ? new Coefficient(estimate, error, ClusteredT.p(values[j] / error, freedom))
              : new Coefficient(estimate, Double.NaN, Double.NaN));
    }
    return coefficients;
  }

  private Score score(List<Observation> some, RealVector at) {
    double[] coefficients = at.toArray();
    double likelihood = 0;
    double[] gradient = new double[coefficients.length];
    double[][] information = new double[coefficients.length][coefficients.length];
    for (Observation row : some) {
      double[] x = scaled(row.predictors());
      double line = 0;
      for (int j = 0; j < x.length; j++) {
        line += x[j] * coefficients[j];
      }
      // The less likely outcome's chance keeps its digits, where one minus the other's would not.
      double odds = Math.exp(-Math.abs(line));
      double rare = odds / (1 + odds);
      double miss = line > 0 ? row.outcome() - 1 + rare : row.outcome() - rare;
      likelihood += row.weight() * (row.outcome() * line - Math.max(line, 0) - Math.log1p(odds));
      double residual = row.weight() * (logistic ? miss : row.outcome() - line);
      double precision = row.weight() * (logistic ? rare * (1 - rare) : 1);
      for (int j = 0; j < x.length; j++) {
        gradient[j] += residual * x[j];
        for (int k = 0; k < x.length; k++) {
          information[j][k] += precision * x[j] * x[k];
        }
      }
    }
    return new Score(
        likelihood, new ArrayRealVector(gradient), MatrixUtils.createRealMatrix(information));
  }

  /** A 1 for the intercept, and the rescaled predictors. */
  private double[] scaled(double[] predictors) {
    double[] x = new double[span.length + 1];
    x[0] = 1;
    for (int j = 0; j < span.length; j++) {
      x[j + 1] = (predictors[j] - lowest[j]) / span[j];
    }
    return x;
  }

  private double[] unscaled(RealVector coefficients) {
    double[] original = coefficients.toArray();
    for (int j = 0; j < span.length; j++) {
      original[j + 1] /= span[j];
      original[0] -= original[j + 1] * lowest[j];
    }
    return original;
  }

  private DecompositionSolver solver(RealMatrix information) {
    // Rounding error grows with the number of rows.
    return new LUDecomposition(information, 1e-9 + 1e-12 * rows.size()).getSolver();
  }
}
