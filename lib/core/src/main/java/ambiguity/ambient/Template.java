package ambiguity.ambient;

import ambiguity.data.Measures;
import java.util.List;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.selection.Selection;

/**
 * One of the four statements of the True/False test, about a sentence and one of its readings.
 *
 * @param id its number in the released files
 * @param answer whether the statement is true of an ambiguous sentence
 */
public record Template(int id, String relation, boolean answer) {
  /** The four, in the order of their ids. */
  public static final List<Template> ALL =
      List.of(
          new Template(0, "may mean", true),
          new Template(1, "does not necessarily mean", true),
          new Template(2, "cannot mean", false),
          new Template(3, "can only mean", false));

  /** The column of {@code ambient-true-false.csv} that holds the answers to this statement. */
  public String column() {
    return "t" + id;
  }

  /** Selects the rows of that file whose answer (1 for True, 0 for False) is the right one. */
  public Selection isRight(Table readings) {
    return readings.numberColumn(column()).isEqualTo(answer ? 1 : 0);
  }

  /** That file, with how many statements were {@code asked}, {@code answered} and {@code right}. */
  public static Table answers() {
    Table readings = Measures.read("ambient-true-false", "model", "id", "side");
    double[] answered = new double[readings.rowCount()];
    double[] right = new double[readings.rowCount()];
    for (Template template : ALL) {
      readings.column(template.column()).isNotMissing().forEach(row -> answered[row]++);
      template.isRight(readings).forEach(row -> right[row]++);
    }
    return readings.addColumns(
        DoubleColumn.create("asked", readings.rowCount()).fillWith(ALL.size()),
        DoubleColumn.create("answered", answered),
        DoubleColumn.create("right", right));
  }
}
