package ambiguity.ambient;

import ambiguity.data.Tables;
import ambiguity.report.Exhibits;
import ambiguity.stats.Contrast;
import ambiguity.stats.Estimate;
import ambiguity.stats.Family;
import ambiguity.stats.Intervals;
import ambiguity.stats.Sample;
import java.util.function.Function;
import tech.tablesaw.api.Table;
import tech.tablesaw.selection.Selection;

/** Outcomes from 0 to 1, clustered by the column {@code id}, and their means in per cent. */
public final class ByExample {
  private ByExample() {}

  /** The numbers in one column. */
  public static Sample sample(Table table, String column) {
    return Tables.sample(table, column, "id");
  }

  /** Whether each row passes a filter, such as {@code numberColumn("premise").isEqualTo(1)}. */
  public static Sample sample(Table table, Function<Table, Selection> filter) {
    double[] passes = new double[table.rowCount()];
    filter.apply(table).forEach(row -> passes[row] = 1);
    return new Sample(passes, Tables.labels(table, "id"));
  }

  /** Yes-or-no outcomes that come counted: in each row, so many hits out of so many trials. */
  public static Sample sample(Table table, String hits, String trials) {
    return new Sample(
        Tables.numbers(table, hits), Tables.numbers(table, trials), Tables.labels(table, "id"));
  }

  /** The mean out of 100, as the paper gives its scores, with a 95% interval. */
  public static Estimate percent(Sample sample) {
    return Intervals.share(sample).times(100);
  }

  /** The mean of a column, out of 100. */
  public static Estimate percent(Table table, String column) {
    return percent(sample(table, column));
  }

  /** The per cent of rows that pass a filter. */
  public static Estimate percent(Table table, Function<Table, Selection> filter) {
    return percent(sample(table, filter));
  }

  /** All hits over all trials, in per cent. */
  public static Estimate percent(Table table, String hits, String trials) {
    return percent(sample(table, hits, trials));
  }

  /** Records each difference in points as {@code x.diff.*}, and its Holm p as {@code x.p.*}. */
  public static void record(Exhibits out, Family... families) {
    for (Family family : families) {
      for (Contrast contrast : family.contrasts()) {
        int n = out.value("x." + contrast.id(), contrast.difference().times(100)).n();
        out.value(contrast.id().replaceFirst("diff", "x.p"), contrast.holm(), n);
      }
    }
  }
}
