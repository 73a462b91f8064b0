package ambiguity.ambient;

import ambiguity.data.Tables;
import ambiguity.stats.Bootstrap;
import ambiguity.stats.Estimate;
import ambiguity.stats.Resampling;
import ambiguity.stats.Sample;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tech.tablesaw.api.Row;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/**
 * The rules of Liu et al. (2023) for a classifier that gives a set of labels. A table has a row for
 * each pair of sentences: the example's {@code id}, the true {@code labels} as initials, and either
 * the {@code predicted} initials or a column of scores named after each label.
 */
public final class Multilabel {
  /** For each label, the numerator and the denominator of its F1: 2TP, and 2TP + FP + FN. */
  private static final int COUNTS = 2 * Label.all().size();

  private static final String UNUSED = "a label is neither present nor predicted";

  /** With AmbiEnt's 1,545 examples, more resamples would move a bound by about 0.05 points. */
  private static final Resampling DRAWS = new Resampling(2_000, 0);

  private record Score(double value, int label, boolean present) {}

  private Multilabel() {}

  /** Of the table's scores, the lowest that gives the best macro F1 as a threshold; or NaN. */
  public static double threshold(Table scored) {
    List<Score> scores = new ArrayList<>();
    double[] counts = new double[COUNTS];
    for (Label label : Label.all()) {
      int index = Label.all().indexOf(label);
      double[] values = Tables.numbers(scored, label.toString());
      StringColumn labels = scored.stringColumn("labels");
      for (int row = 0; row < values.length; row++) {
        scores.add(new Score(values[row], index, label.isIn(labels.get(row))));
        counts[2 * index + 1] += scores.getLast().present() ? 1 : 0;
      }
    }
    scores.removeIf(score -> Double.isNaN(score.value()));
    // As the threshold falls, each score that it passes becomes one more predicted label.
    scores.sort(Comparator.comparingDouble(Score::value).reversed());
    double threshold = Double.NaN;
    double best = 0;
    double previous = Double.NaN;
    for (Score score : scores) {
      if (score.value() != previous && meanF1(counts, 0) >= best) {
        best = meanF1(counts, 0);
        threshold = score.value();
      }
      previous = score.value();
      counts[2 * score.label()] += score.present() ? 2 : 0;
      counts[2 * score.label() + 1]++;
    }
    return threshold;
  }

  /** A copy that predicts the labels whose score exceeds the threshold. */
  public static Table predict(Table scored, double threshold) {
    return predict(
        scored,
        row ->
            Label.initials(
                Label.all().stream()
                    .filter(l -> row.getDouble(l.toString()) > threshold)
                    .toList()));
  }

  /** A copy that predicts the initials that a rule gives, as in {@code row -> "n"}. */
  public static Table predict(Table pairs, Function<Row, String> rule) {
    Table copy = pairs.copy();
    StringColumn predicted = StringColumn.create("predicted", pairs.stream().map(rule).toList());
    return copy.containsColumn("predicted")
        ? copy.replaceColumn(predicted)
        : copy.addColumns(predicted);
  }

  /**
   * For each example, whether all its rows have exactly the true set. The share is EM for a table
   * of examples, and group EM for one that has their rewrites too.
   */
  public static Sample exact(Table predictions) {
    Map<String, Double> exact = new LinkedHashMap<>();
    for (Row row : predictions) {
      boolean right = row.getString("labels").equals(row.getString("predicted"));
      exact.merge(row.getString("id"), right ? 1.0 : 0.0, Math::min);
    }
    return new Sample(Doubles.toArray(exact.values()), exact.keySet().toArray(String[]::new));
  }

  /**
   * The mean over the three labels of F1 = 2TP / (2TP + FP + FN), with a bootstrap interval over
   * examples.
   */
  public static Estimate macroF1(Table predictions) {
    var examples = counts(predictions).values();
    return Bootstrap.estimate(examples, sum -> meanF1(sum, 0), examples.size(), UNUSED, DRAWS);
  }

  /** The first macro F1 minus the second, resampling the examples that both have. */
  public static Estimate macroF1Difference(Table first, Table second) {
    Map<String, double[]> others = counts(second);
    List<double[]> paired = new ArrayList<>();
    for (var own : counts(first).entrySet()) {
      double[] other = others.get(own.getKey());
      if (other != null) {
        paired.add(Doubles.concat(own.getValue(), other));
      }
    }
    return Bootstrap.estimate(
        paired, sum -> meanF1(sum, 0) - meanF1(sum, COUNTS), paired.size(), UNUSED, DRAWS);
  }

  private static Map<String, double[]> counts(Table predictions) {
    Map<String, double[]> examples = new LinkedHashMap<>();
    for (Row row : predictions) {
      double[] counts = examples.computeIfAbsent(row.getString("id"), _ -> new double[COUNTS]);
      int next = 0;
      for (Label label : Label.all()) {
        int present = label.isIn(row.getString("labels")) ? 1 : 0;
        int given = label.isIn(row.getString("predicted")) ? 1 : 0;
        counts[next++] += 2 * present * given;
        counts[next++] += present + given;
      }
    }
    return examples;
  }

  private static double meanF1(double[] counts, int start) {
    double sum = 0;
    for (int i = start; i < start + COUNTS; i += 2) {
      sum += counts[i] / counts[i + 1];
    }
    return 2 * sum / COUNTS;
  }
}
