package ambiguity.data;

import com.google.common.base.CharMatcher;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** The files in {@code data/measures}: what the source notebooks compute for the others. */
public final class Measures {
  private Measures() {}

  /** Reads {@code data/measures/<name>.csv}, as {@link Tables#read} does. */
  public static Table read(String name, String... textColumns) {
    return Tables.read(path(name), textColumns);
  }

  /**
   * Writes a new measure, or confirms a stored one; only {@code make measures} replaces one.
   * Measures are committed, and text may be someone else's, so any other text is refused.
   *
   * @param textColumns the columns that hold ids, hashes or labels of your own
   */
  public static String save(String name, Table table, String... textColumns) {
    return save(name, table, 0, textColumns);
  }

  /** The same, for numbers that may be off by {@code tolerance} on another processor. */
  public static String save(String name, Table table, double tolerance, String... textColumns) {
    boolean replace = "accept".equals(System.getenv("AMBIGUITY_MEASURES"));
    save(path(name), table, tolerance, replace, textColumns);
    return "data/measures/" + name + ".csv: " + table.rowCount() + " rows";
  }

  static void save(
      Path file, Table table, double tolerance, boolean replace, String... textColumns) {
    table.columns().forEach(column -> check(table, column, List.of(textColumns)));
    List<List<String>> stored =
        Files.exists(file)
            ? RawRow.parse(TextFiles.read(file), ',', Long.MAX_VALUE).stream()
                .map(RawRow::cells)
                .toList()
            : List.of();
    List<List<String>> computed = Tables.cells(table);
    for (int line = 0; line < Math.max(stored.size(), computed.size()); line++) {
      List<String> was = line < stored.size() ? stored.get(line) : List.of();
      List<String> now = line < computed.size() ? computed.get(line) : List.of();
      if (!agree(was, now, tolerance)) {
        if (replace || stored.isEmpty()) {
          TextFiles.write(file, Tables.csv(computed));
          return;
        }
        throw new InputException(
            "%s, line %d: stored \"%s\", but the sources give \"%s\". If the change is meant, run 'make measures'."
                .formatted(
                    Project.name(file), line + 1, String.join(",", was), String.join(",", now)));
      }
    }
  }

  private static void check(Table table, Column<?> column, List<String> declared) {
    boolean text = !(column instanceof NumericColumn || column instanceof BooleanColumn);
    if (text && !declared.contains(column.name())) {
      throw new InputException(
          "The column %s is text, which may be someone else's. If it holds only ids, hashes or labels of your own, name it after the table: Measures.save(name, table, \"%1$s\"). Save words as ClueText.hash."
              .formatted(column.name()));
    } else if (text
        && Stream.of(Tables.labels(table, column.name()))
            .anyMatch(CharMatcher.whitespace()::matchesAnyOf)) {
      throw new InputException(
          "The column %s has text with spaces, which is no id or hash. Remove the column or, for labels of your own, use hyphens."
              .formatted(column.name()));
    }
  }

  private static boolean agree(List<String> a, List<String> b, double tolerance) {
    return a.size() == b.size()
        && IntStream.range(0, a.size())
            .allMatch(
                i ->
                    a.get(i).equals(b.get(i))
                        || (tolerance > 0
                            && Math.abs(Numbers.read(a.get(i)) - Numbers.read(b.get(i)))
                                <= tolerance));
  }

  private static Path path(String name) {
    return Project.file("data/measures/" + name + ".csv");
  }
}
