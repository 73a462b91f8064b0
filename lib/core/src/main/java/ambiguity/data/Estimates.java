package ambiguity.data;

import ambiguity.stats.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/**
 * Tables with an estimate in each row: the columns that say what was estimated, then value, low,
 * high and n, and a note if any estimate has one.
 */
public final class Estimates {
  private Estimates() {}

  /** An estimate for each of the keys, which go in a column of this name. */
  public static Table by(String name, List<String> keys, Function<String, Estimate> estimate) {
    return table(
        List.of(name), keys.stream().map(List::of).toList(), key -> estimate.apply(key.getFirst()));
  }

  /** An estimate for each pair of keys. */
  public static Table by(
      String first,
      List<String> firsts,
      String second,
      List<String> seconds,
      BiFunction<String, String, Estimate> estimate) {
    var pairs = firsts.stream().flatMap(a -> seconds.stream().map(b -> List.of(a, b))).toList();
    return table(List.of(first, second), pairs, key -> estimate.apply(key.get(0), key.get(1)));
  }

  private static Table table(
      List<String> names, List<List<String>> keys, Function<List<String>, Estimate> estimate) {
    List<Estimate> all = keys.stream().map(estimate).toList();
    Table table = Table.create();
    for (int i = 0; i < names.size(); i++) {
      int part = i;
      table.addColumns(StringColumn.create(names.get(i), keys.stream().map(key -> key.get(part))));
    }
    table.addColumns(
        DoubleColumn.create("value", all.stream().mapToDouble(Estimate::value)),
        DoubleColumn.create("low", all.stream().mapToDouble(Estimate::low)),
        DoubleColumn.create("high", all.stream().mapToDouble(Estimate::high)),
        DoubleColumn.create("n", all.stream().mapToDouble(Estimate::n)));
    List<String> notes = all.stream().map(Estimate::note).toList();
    boolean noted = notes.stream().anyMatch(note -> !note.isEmpty());
    return noted ? table.addColumns(StringColumn.create("note", notes)) : table;
  }

  /** The estimate in each row. */
  public static List<Estimate> in(Table table) {
    if (table.isEmpty()) {
      return List.of();
    }
    double[] value = Tables.numbers(table, "value");
    double[] low = Tables.numbers(table, "low");
    double[] high = Tables.numbers(table, "high");
    List<Estimate> all = new ArrayList<>();
    for (int row = 0; row < value.length; row++) {
      int n = table.containsColumn("n") ? (int) table.numberColumn("n").getDouble(row) : 0;
      String note = table.containsColumn("note") ? table.getString(row, "note") : "";
      all.add(new Estimate(value[row], low[row], high[row], n, note));
    }
    return List.copyOf(all);
  }
}
