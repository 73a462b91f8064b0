package ambiguity.data;

import static com.google.common.base.Preconditions.checkArgument;

import ambiguity.stats.Estimate;
import ambiguity.stats.GeneralizedLinearModel;
import ambiguity.stats.GeneralizedLinearModel.Coefficient;
import ambiguity.stats.GeneralizedLinearModel.Observation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/**
 * Regression by column names, as in {@code Regression.logistic(items, "over").on("source",
 * "words").clusteredBy("card")}. Rows with a missing value are left out.
 */
public final class Regression {
  private static final int MOST_VALUES = 100;

  /** A column of the model, and how to read it from a table. */
  private record Term(String name, Function<Table, double[]> values) {}

  private final Table table;
  private final String outcome;
  private final String trials;
  private final boolean logistic;
  // Each predictor, with the baseline of a text column if one was named.
  private final Map<String, String> predictors = new LinkedHashMap<>();

  private Regression(Table table, String outcome, String trials, boolean logistic) {
    this.table = table;
    this.outcome = outcome;
    this.trials = trials;
    this.logistic = logistic;
  }

  /** For an outcome that is 0 or 1, or a share such as that of the votes, in log odds. */
  public static Regression logistic(Table table, String outcome) {
    return new Regression(table, outcome, "", true);
  }

  /** For a count of hits out of so many trials, in log odds. */
  public static Regression logistic(Table table, String hits, String trials) {
    return new Regression(table, hits, trials, true);
  }

  /** For any number, by least squares. */
  public static Regression linear(Table table, String outcome) {
    return new Regression(table, outcome, "", false);
  }

  /** Adds predictors. A text column's values are set against the first one in the alphabet. */
  public Regression on(String... columns) {
    Regression more = new Regression(table, outcome, trials, logistic);
    more.predictors.putAll(predictors);
    Arrays.stream(columns).forEach(column -> more.predictors.put(column, ""));
    return more;
  }

  /** Adds a predictor with a term for each of its values but this baseline. */
  public Regression against(String column, String baseline) {
    Regression more = on();
    more.predictors.put(column, baseline);
    return more;
  }

  /**
   * The intercept and each term, as a table of {@link Estimates} with standard errors and p-values.
   * Rows that share a value of this column need not be independent.
   */
  public Table clusteredBy(String column) {
    int[] rows = completeRows();
    List<Term> terms = terms(rows);
    List<Coefficient> fitted = fit(rows, terms, Tables.labels(table, column)).coefficients();
    List<String> names = new ArrayList<>(List.of("intercept"));
    terms.forEach(term -> names.add(term.name()));
    return Estimates.by("term", names, name -> fitted.get(names.indexOf(name)).estimate())
        .addColumns(
            DoubleColumn.create("error", fitted.stream().mapToDouble(Coefficient::standardError)),
            DoubleColumn.create("p", fitted.stream().mapToDouble(Coefficient::p)));
  }

  /** Whether this is a table from {@link #clusteredBy}, or part of one, whose p is a p-value. */
  public static boolean isFit(Table table) {
    return table.columnNames().containsAll(List.of("term", "p"))
        && table.column("p") instanceof DoubleColumn;
  }

  /** The factor by which one unit of a logistic regression's term multiplies the odds. */
  public static Estimate oddsRatio(Table fit, String term) {
    Estimate e = Estimates.in(Tables.where(fit, "term", term)).getFirst();
    return new Estimate(
        Math.exp(e.value()), Math.exp(e.low()), Math.exp(e.high()), e.n(), e.note());
  }

  /** The expected outcome, or chance, for each new row; NaN where a predictor is unknown. */
  public double[] predict(Table others) {
    int[] rows = completeRows();
    List<Term> terms = terms(rows);
    GeneralizedLinearModel model = fit(rows, terms, new String[table.rowCount()]);
    return Arrays.stream(matrix(terms, others)).mapToDouble(model::predict).toArray();
  }

  private int[] completeRows() {
    var used = new ArrayList<>(predictors.keySet());
    used.addAll(trials.isEmpty() ? List.of(outcome) : List.of(outcome, trials));
    var columns = table.columns(used.toArray(String[]::new));
    return IntStream.range(0, table.rowCount())
        .filter(row -> columns.stream().noneMatch(column -> isMissing(column, row)))
        .toArray();
  }

  /** Tablesaw's own test overlooks a text that was blanked after its column was made. */
  private static boolean isMissing(Column<?> column, int row) {
    return column instanceof StringColumn text ? text.get(row).isEmpty() : column.isMissing(row);
  }

  private List<Term> terms(int[] rows) {
    List<Term> terms = new ArrayList<>();
    predictors.forEach(
        (column, baseline) -> {
          if (baseline.isEmpty() && !(table.column(column) instanceof StringColumn)) {
            terms.add(new Term(column, any -> Tables.numbers(any, column)));
            return;
          }
          String[] cells = Tables.labels(table, column);
          var values = Arrays.stream(rows).mapToObj(row -> cells[row]).distinct().sorted().toList();
          checkArgument(values.size() <= MOST_VALUES, "%s has over %s values", column, MOST_VALUES);
          checkArgument(values.size() > 1, "%s needs two values, and has %s", column, values);
          String base = baseline.isEmpty() ? values.getFirst() : baseline;
          checkArgument(values.contains(base), "%s has no %s, but %s", column, base, values);
          values.stream()
              .filter(value -> !value.equals(base))
              .forEach(value -> terms.add(indicator(column, value, values)));
        });
    return terms;
  }

  private static Term indicator(String column, String value, List<String> known) {
    return new Term(
        column + ": " + value,
        any ->
            Arrays.stream(Tables.labels(any, column))
                .mapToDouble(cell -> cell.equals(value) ? 1 : known.contains(cell) ? 0 : Double.NaN)
                .toArray());
  }

  private static double[][] matrix(List<Term> terms, Table rows) {
    List<double[]> columns = terms.stream().map(term -> term.values().apply(rows)).toList();
    double[][] matrix = new double[rows.rowCount()][terms.size()];
    for (int j = 0; j < terms.size(); j++) {
      double[] column = columns.get(j);
      checkArgument(
          Arrays.stream(column).noneMatch(Double::isInfinite),
          "%s is infinite",
          terms.get(j).name());
      for (int i = 0; i < column.length; i++) {
        matrix[i][j] = column[i];
      }
    }
    return matrix;
  }

  private GeneralizedLinearModel fit(int[] rows, List<Term> terms, String[] clusters) {
    double[][] x = matrix(terms, table);
    double[] y = Tables.numbers(table, outcome);
    double[] counts = trials.isEmpty() ? new double[0] : Tables.numbers(table, trials);
    List<Observation> observations = new ArrayList<>();
    for (int i : rows) {
      double n = trials.isEmpty() ? 1 : counts[i];
      if (Double.isInfinite(y[i] + n) || (logistic && (y[i] < 0 || y[i] > n))) {
        String advice = " out of " + n + ". Name a count's trials too, or use Regression.linear";
        throw new IllegalArgumentException(outcome + " has " + y[i] + (logistic ? advice : ""));
      }
      if (n > 0) {
        observations.add(new Observation(x[i], y[i] / n, n, clusters[i]));
      }
    }
    return new GeneralizedLinearModel(observations, terms.size(), logistic);
  }
}
