package ambiguity.report;

import ambiguity.data.Estimates;
import ambiguity.data.Project;
import ambiguity.data.Tables;
import ambiguity.stats.Estimate;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import tech.tablesaw.api.Table;

/** Reads a values.csv back. */
public final class Values {
  private Values() {}

  /** The project's own {@code figures/values.csv}, by id. */
  public static NavigableMap<String, Estimate> read() {
    return read(Project.file("figures/values.csv"));
  }

  /** Any file of that form, by id. */
  public static NavigableMap<String, Estimate> read(Path file) {
    Table table = Tables.read(file, "id", "notebook");
    NavigableMap<String, Estimate> values = new TreeMap<>();
    List<Estimate> all = Estimates.in(table);
    table.forEach(row -> values.put(row.getString("id"), all.get(row.getRowNumber())));
    return values;
  }
}
