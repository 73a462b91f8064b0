package ambiguity.data;

import ambiguity.stats.Sample;
import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Moves data in and out of Tablesaw, whose own CSV reader and writer alter text. */
public final class Tables {
  private static final int MOST_LISTED = 20;
  private static final Pattern DECIMAL_COMMA = Pattern.compile("-?(0,\\d+|\\d+,(?!\\d{3}$)\\d+)");

  private Tables() {}

  /**
   * Reads a CSV or .xlsx file as a study's files are read, and prints what it passed over. The
   * named columns are text, and identify the header. Of the others, each with only numbers is a
   * {@link DoubleColumn}, with NaN for an empty cell or NA. A workbook's date is text, such as
   * 2026-09-11.
   */
  @SuppressWarnings("SystemOut") // A cell has no other way to speak to its reader.
  public static Table read(Path path, String... textColumns) {
    Problems problems = new Problems();
    var declared = Stream.of(textColumns).map(name -> name.toLowerCase(Locale.ROOT)).toList();
    CsvFile file = CsvFile.read(path, problems, declared.toArray(String[]::new));
    // Spreadsheets leave columns with no header at the end of a row.
    List<String> names =
        file.columns().stream().filter(name -> !name.isEmpty()).distinct().toList();
    Table table = Table.create(String.valueOf(path.getFileName()));
    // Between tabs, 1,234 may as well be a thousand, so another cell has to show what a comma is.
    var cells = names.stream().flatMap(name -> file.rows().stream().map(row -> row.value(name)));
    boolean shown = file.separator() != ',' && cells.anyMatch(DECIMAL_COMMA.asMatchPredicate());
    for (String name : names) {
      table.addColumns(
          declared.contains(name) || declared.contains(name.replaceAll("[ -]", "_"))
              ? StringColumn.create(name, file.rows().stream().map(row -> row.text(name)))
              : typed(file, name, shown));
    }
    problems.refuseIfAny();
    file.noteColumnsBesides(names);
    problems.notes(path.resolveSibling("")).forEach(System.err::println);
    return table;
  }

  private static Column<?> typed(CsvFile file, String name, boolean hasDecimalCommas) {
    List<CsvRow> words = new ArrayList<>();
    DoubleColumn numbers = DoubleColumn.create(name);
    for (CsvRow row : file.rows()) {
      String cell = CsvFile.trim(row.value(name));
      boolean commas = hasDecimalCommas || file.separator() == ';';
      double number = Numbers.read(commas ? cell.replace(',', '.') : cell);
      if (hasDecimalCommas && cell.matches("-?[1-9]\\d{0,2}\\.\\d{3}")) {
        row.problem(name + " is " + cell + ". Remove the point, or write a decimal comma for it");
      } else if (Double.isNaN(number) && !cell.isEmpty() && !CsvRow.MISSING.contains(cell)) {
        words.add(row);
      }
      numbers.append(number);
    }
    if (words.isEmpty()) {
      return numbers;
    } else if (words.size() < numbers.size() - numbers.countMissing()) {
      String where = name + " on line " + words.getFirst().line();
      file.problems()
          .note(file.path(), "has no number under " + where + ", so that column is text.");
    }
    return StringColumn.create(name, file.rows().stream().map(row -> row.value(name)));
  }

  /** The rows of CSV that {@link #csv} wrote, each by its header, with every digit as written. */
  public static List<Map<String, String>> records(String csv) {
    List<RawRow> lines = RawRow.parse(csv, ',', Long.MAX_VALUE);
    List<Map<String, String>> records = new ArrayList<>();
    for (RawRow line : Iterables.skip(lines, 1)) {
      Map<String, String> record = new LinkedHashMap<>();
      Streams.forEachPair(lines.getFirst().cells().stream(), line.cells().stream(), record::put);
      records.add(record);
    }
    return records;
  }

  /** The table as CSV, cell for cell. */
  public static String csv(Table table) {
    return csv(cells(table));
  }

  /** Rows of cells as CSV. */
  public static String csv(List<List<String>> rows) {
    var text = new StringWriter();
    CsvWriter writer =
        CsvWriter.builder().lineDelimiter(LineDelimiter.LF).bufferSize(0).build(text);
    rows.forEach(writer::writeRecord);
    return text.toString();
  }

  /** The header and then each row, with numbers as {@link Numbers#write} gives them. */
  public static List<List<String>> cells(Table table) {
    List<List<String>> rows = new ArrayList<>(List.of(table.columnNames()));
    IntStream.range(0, table.rowCount())
        .forEach(row -> rows.add(table.columns().stream().map(c -> cell(c, row)).toList()));
    return rows;
  }

  private static String cell(Column<?> column, int row) {
    return column instanceof NumericColumn<?> numbers
        ? Numbers.write(numbers.getDouble(row))
        : column.getString(row);
  }

  /** The cell, marked as text if a spreadsheet would otherwise run it as a formula. */
  public static String spreadsheetSafe(String cell) {
    String start = cell.stripLeading();
    boolean formula = !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0;
    return formula && Double.isNaN(Numbers.read(start.substring(1))) ? "'" + cell : cell;
  }

  /**
   * The rows whose text column has one of these values. A value that no row has is refused, as it
   * is usually misspelled; where no rows is a fair answer, use Tablesaw's own {@link Table#where}.
   */
  public static Table where(Table table, String column, String... values) {
    StringColumn cells = table.stringColumn(column);
    for (String value : values) {
      if (!cells.contains(value)) {
        throw unknown(column, value, new TreeSet<>(cells.asSet()));
      }
    }
    return rows(table, cells.isIn(values).toArray());
  }

  /** A copy of some rows. Twice as fast as Tablesaw's, which first fills columns with blanks. */
  public static Table rows(Table table, int... rows) {
    return Table.create(table.name(), table.columns().stream().map(cells -> cells.subset(rows)));
  }

  /** A refusal that lists the values that there are. */
  public static IllegalArgumentException unknown(
      String what, String value, Collection<String> known) {
    return new IllegalArgumentException(
        "There is no %s \"%s\" here, only: %s".formatted(what, value, listed(known)));
  }

  static String listed(Collection<String> values) {
    List<String> first = values.stream().filter(v -> !v.isEmpty()).limit(MOST_LISTED).toList();
    return String.join(", ", first) + (values.size() > MOST_LISTED ? ", ..." : "");
  }

  /** A numeric or boolean column, clustered by another column. Missing values are left out. */
  public static Sample sample(Table table, String column, String cluster) {
    return new Sample(numbers(table, column), labels(table, cluster));
  }

  /** A numeric or boolean column, with NaN where it is missing. */
  public static double[] numbers(Table table, String column) {
    if (table.column(column) instanceof StringColumn text) {
      throw new IllegalArgumentException(
          "%s holds text, not numbers. Its values are %s; choose the 0/1 column of one"
              .formatted(column, listed(new TreeSet<>(text.asSet()))));
    }
    return table.column(column) instanceof BooleanColumn flags
        ? IntStream.range(0, flags.size())
            .mapToDouble(row -> flags.isMissing(row) ? Double.NaN : flags.getByte(row))
            .toArray()
        : table.numberColumn(column).asDoubleArray();
  }

  /** Any column as text. */
  public static String[] labels(Table table, String column) {
    Column<?> cells = table.column(column);
    return IntStream.range(0, cells.size())
        .mapToObj(row -> cell(cells, row))
        .toArray(String[]::new);
  }
}
