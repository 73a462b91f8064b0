package ambiguity.data;

import com.google.common.base.CharMatcher;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.ColumnType;
import tech.tablesaw.api.Table;
import tech.tablesaw.io.csv.CsvReadOptions;
import tech.tablesaw.io.csv.CsvReader;

/** The files in {@code data/measures}: what the source notebooks compute for the others. */
public final class Measures {
  private Measures() {}

  /**
   * Reads {@code data/measures/<name>.csv}. Name the columns that are text but look like numbers.
   */
  public static Table read(String name, String... textColumns) {
    return read(path(name), textColumns);
  }

  static Table read(Path file, String... textColumns) {
    Map<String, ColumnType> declared = new HashMap<>();
    List.of(textColumns).forEach(column -> declared.put(column, ColumnType.STRING));
    // Table.read() would first scan the class path for readers.
    return new CsvReader()
        .read(
            CsvReadOptions.builderFromString(TextFiles.read(file))
                .tableName(String.valueOf(file.getFileName()))
                .columnTypesPartial(declared)
                .columnTypesToDetect(List.of(ColumnType.DOUBLE, ColumnType.STRING))
                .sample(false)
                .missingValueIndicator("")
                .build());
  }

  /** Writes a new measure, or confirms a stored one; only {@code make measures} replaces one. */
  public static String save(String name, Table table) {
    return save(name, table, 0);
  }

  /** The same, for numbers that may be off by {@code tolerance} on another processor. */
  public static String save(String name, Table table, double tolerance) {
    boolean replace = "accept".equals(System.getenv("AMBIGUITY_MEASURES"));
    save(path(name), table, tolerance, replace);
    return "data/measures/" + name + ".csv: " + table.rowCount() + " rows";
  }

  static void save(Path file, Table table, double tolerance, boolean replace) {
    for (String column : table.columnNames()) {
      // Measures are committed, and a sentence or a board may be someone else's.
      if (Stream.of(Tables.labels(table, column))
          .anyMatch(CharMatcher.whitespace()::matchesAnyOf)) {
        throw new InputException(
            "The column %s has text with spaces, but a measure holds only numbers, ids and hashes. Remove the column or, for labels of your own, use hyphens."
                .formatted(column));
      }
    }
    String csv = Tables.csv(table);
    List<String> stored = Files.exists(file) ? TextFiles.read(file).lines().toList() : List.of();
    List<String> computed = csv.lines().toList();
    for (int line = 0; line < Math.max(stored.size(), computed.size()); line++) {
      if (!agree(at(stored, line), at(computed, line), tolerance)) {
        if (replace || stored.isEmpty()) {
          TextFiles.write(file, csv);
          return;
        }
        throw new InputException(
            "%s, line %d: stored \"%s\", but the sources give \"%s\". If the change is meant, run 'make measures'."
                .formatted(Project.name(file), line + 1, at(stored, line), at(computed, line)));
      }
    }
  }

  private static boolean agree(String stored, String computed, double tolerance) {
    String[] a = stored.split(",", -1);
    String[] b = computed.split(",", -1);
    return a.length == b.length
        && IntStream.range(0, a.length)
            .allMatch(
                i ->
                    a[i].equals(b[i])
                        || (tolerance > 0
                            && Math.abs(Numbers.read(a[i]) - Numbers.read(b[i])) <= tolerance));
  }

  private static String at(List<String> lines, int index) {
    return index < lines.size() ? lines.get(index) : "";
  }

  private static Path path(String name) {
    return Project.file("data/measures/" + name + ".csv");
  }
}
