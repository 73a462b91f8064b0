package ambiguity.report;

import static com.google.common.base.Preconditions.checkArgument;

import ambiguity.data.Estimates;
import ambiguity.data.Numbers;
import ambiguity.data.Regression;
import ambiguity.data.Tables;
import ambiguity.stats.Estimate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/**
 * A table built row by row, from text, numbers and estimates. A format, such as {@link #percent},
 * changes how a column is shown, and the unit in which its CSV has the unrounded numbers.
 */
public final class Rows {
  /** How a column's numbers are shown, and by what factor they are then in their unit. */
  private record Format(Function<Estimate, String> text, int factor) {}

  /** Only these columns hold ids. A clue that happens to read "over" must stay as it is. */
  private static final Set<String> NAMED =
      Set.of("source", "group", "baseline", "code", "outcome", "model");

  private final List<String> columns;
  private final List<List<Object>> rows = new ArrayList<>();
  private final Map<String, Format> formats = new HashMap<>();
  private final Map<String, String> units = new HashMap<>();

  /** Starts a table with these columns. */
  public Rows(String... columns) {
    this(List.of(columns));
  }

  /** Starts a table with a list of columns. */
  public Rows(List<String> columns) {
    this.columns = List.copyOf(columns);
  }

  /** The names, with a number after any that repeats an earlier one: Tablesaw ignores case. */
  static List<String> distinct(List<String> names) {
    Map<String, Integer> seen = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    List<String> result = new ArrayList<>();
    for (String name : names) {
      int count = seen.merge(name, 1, Integer::sum);
      result.add(count == 1 ? name : name + " " + count);
    }
    return result;
  }

  /** The rows of a table. The columns value, low and high become one column of estimates. */
  public static Rows of(Table table) {
    Map<String, List<?>> cells = new LinkedHashMap<>();
    for (Column<?> column : table.columns()) {
      IntStream all = IntStream.range(0, column.size());
      cells.put(
          column.name(),
          column instanceof NumericColumn<?> numbers
              ? all.mapToObj(numbers::getDouble).toList()
              : all.mapToObj(column::getString).toList());
    }
    if (Stream.of("value", "low", "high")
        .allMatch(
            name -> table.containsColumn(name) && table.column(name) instanceof NumericColumn)) {
      cells.put("value", Estimates.in(table));
      cells.keySet().removeAll(List.of("low", "high", "note"));
    }
    Rows result = new Rows(List.copyOf(cells.keySet()));
    IntStream.range(0, table.rowCount())
        .forEach(row -> result.add(cells.values().stream().map(c -> c.get(row)).toList()));
    return Regression.isFit(table) ? result.pValues("p") : result;
  }

  /** A table of estimates, with a row for each value of one column and a column for the other's. */
  public static Rows wide(Table estimates, String down, String across) {
    List<String> heads = Stream.of(Tables.labels(estimates, across)).distinct().toList();
    Map<String, Map<String, Object>> lines = new LinkedHashMap<>();
    List<Estimate> all = Estimates.in(estimates);
    for (int i = 0; i < all.size(); i++) {
      lines
          .computeIfAbsent(estimates.getString(i, down), _ -> new HashMap<>())
          .put(estimates.getString(i, across), all.get(i));
    }
    Rows result = new Rows(Stream.concat(Stream.of(down), heads.stream()).toList());
    lines.forEach(
        (name, line) ->
            result.add(name, heads.stream().map(h -> line.getOrDefault(h, "")).toList()));
    return result;
  }

  /** Adds a row. A list among the cells fills as many columns as it has elements. */
  public Rows add(Object... cells) {
    List<Object> row = new ArrayList<>();
    for (Object cell : cells) {
      row.addAll(cell instanceof List<?> several ? several : List.of(cell));
    }
    checkArgument(row.size() == columns.size(), "%s cells for the columns %s", row.size(), columns);
    row.replaceAll(cell -> cell instanceof Boolean flag ? Integer.valueOf(flag ? 1 : 0) : cell);
    rows.add(row);
    return this;
  }

  /** Shows shares from 0 to 1 in per cent: in these columns or, with none named, all estimates. */
  public Rows percent(String... names) {
    return format(new Format(Prose::percent, 100), names).unit("%", names);
  }

  /** As {@link #percent}, for differences of shares in percentage points. */
  public Rows points(String... names) {
    return format(new Format(Prose::points, 100), names).unit("points", names);
  }

  /** As {@link #percent}, for plain numbers. */
  public Rows decimals(int decimals, String... names) {
    return format(new Format(number -> Prose.fixed(number, decimals), 1), names);
  }

  /** Shows these columns as p-values, to three decimals or as "&lt; 0.001". */
  public Rows pValues(String... names) {
    return format(new Format(p -> Prose.pValue(p.value()), 1), names);
  }

  /** Names the unit, such as "%" or "words", of plain numbers. It follows {@link #decimals}. */
  public Rows unit(String unit, String... names) {
    chosen(names).forEach(name -> units.put(name, unit));
    return this;
  }

  private Rows format(Format format, String... names) {
    chosen(names).forEach(name -> formats.put(name, format));
    chosen(names).forEach(units::remove);
    return this;
  }

  private List<String> chosen(String... names) {
    List<String> named = List.of(names);
    checkArgument(columns.containsAll(named), "%s are not all among %s", named, columns);
    return named.isEmpty() ? columns.stream().filter(this::hasEstimates).toList() : named;
  }

  /** The names of the columns. */
  public List<String> columns() {
    return columns;
  }

  /** The number of rows. */
  public int size() {
    return rows.size();
  }

  /** A column's cells, as they were added. */
  public List<Object> cells(String column) {
    int index = columns.indexOf(column);
    return rows.stream().map(row -> row.get(index)).toList();
  }

  private boolean hasEstimates(String column) {
    return cells(column).stream().anyMatch(Estimate.class::isInstance);
  }

  /** The header and each row as a reader sees them: numbers formatted, and ids as plain names. */
  public List<List<String>> text() {
    List<List<String>> shown = columns.stream().map(this::text).toList();
    return IntStream.rangeClosed(0, size())
        .mapToObj(row -> shown.stream().map(column -> column.get(row)).toList())
        .toList();
  }

  private List<String> text(String name) {
    Format format = formats.get(name);
    List<Object> cells = cells(name);
    boolean bounds = cells.stream().anyMatch(cell -> cell instanceof Estimate e && e.hasInterval());
    List<String> text = new ArrayList<>();
    String unit = units.getOrDefault(name, "");
    // A share has its sign in every cell.
    boolean named = unit.isEmpty() || (unit.equals("%") && factor(name) == 100);
    text.add(Prose.plain(name) + (named ? "" : ", " + unit) + (bounds ? " (95% CI)" : ""));
    for (Object cell : cells) {
      text.add(
          switch (cell) {
            case Estimate e -> format == null ? Prose.fixed(e, 3) : format.text().apply(e);
            case Number n when format == null || Double.isNaN(n.doubleValue()) ->
                Numbers.write(n.doubleValue());
            case Number n -> format.text().apply(Estimate.withoutInterval(n.doubleValue(), 0, ""));
            default -> NAMED.contains(name) ? Prose.plain(cell.toString()) : cell.toString();
          });
    }
    return text;
  }

  /**
   * The rows for further analysis, with the numbers as they were added. A column is numeric if it
   * has only numbers and blanks. A column of estimates adds one for each bound, as in "gap low".
   */
  public Table table() {
    Table table = Table.create();
    for (String name : columns) {
      table.addColumns(column(name, part(name, Estimate::value, 1)));
      if (hasEstimates(name)) {
        String stem = name.equals("value") ? "" : name + " ";
        table.addColumns(
            column(stem + "low", part(name, Estimate::low, Double.NaN)),
            column(stem + "high", part(name, Estimate::high, Double.NaN)));
      }
    }
    return table;
  }

  /** The rows for a download: under plain names, in the units shown, each estimate with its n. */
  Table inUnits() {
    List<String> header = new ArrayList<>();
    List<List<?>> cells = new ArrayList<>();
    for (String name : columns) {
      String plain = Prose.plain(name.equals("value") && hasEstimates(name) ? "estimate" : name);
      String unit = units.containsKey(name) ? " (" + units.get(name) + ")" : "";
      int factor = factor(name);
      header.add(plain + unit.replace("(points)", "(percentage points)"));
      cells.add(part(name, e -> factor * e.value(), factor));
      if (hasEstimates(name)) {
        header.addAll(List.of(plain + ": 95% CI low", plain + ": 95% CI high"));
        cells.add(part(name, e -> factor * e.low(), Double.NaN));
        cells.add(part(name, e -> factor * e.high(), Double.NaN));
      }
      if (hasEstimates(name) && columns.stream().noneMatch(other -> other.matches("n( .*)?"))) {
        header.add(plain + ": n");
        cells.add(part(name, e -> e.n() > 0 ? e.n() : Double.NaN, Double.NaN));
      }
    }
    List<String> names = distinct(header);
    return Table.create(
        "", IntStream.range(0, names.size()).mapToObj(i -> column(names.get(i), cells.get(i))));
  }

  private int factor(String name) {
    Format format = formats.get(name);
    return format == null ? 1 : format.factor();
  }

  /** A part of each estimate. Plain numbers are multiplied; with NaN, other cells are blank. */
  private List<?> part(String name, ToDoubleFunction<Estimate> part, double factor) {
    return cells(name).stream()
        .map(
            cell ->
                switch (cell) {
                  case Estimate e -> part.applyAsDouble(e);
                  case Number n -> factor * n.doubleValue();
                  default -> Double.isNaN(factor) ? "" : cell;
                })
        .toList();
  }

  private static Column<?> column(String name, List<?> cells) {
    boolean numeric =
        cells.stream().anyMatch(Number.class::isInstance)
            && cells.stream().allMatch(cell -> cell instanceof Number || cell.equals(""));
    return numeric
        ? DoubleColumn.create(
            name,
            cells.stream().mapToDouble(c -> c instanceof Number n ? n.doubleValue() : Double.NaN))
        : StringColumn.create(
            name,
            cells.stream()
                .map(c -> c instanceof Number n ? Numbers.write(n.doubleValue()) : c.toString())
                .toList());
  }
}
