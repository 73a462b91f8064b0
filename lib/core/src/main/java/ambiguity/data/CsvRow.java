package ambiguity.data;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One row of a {@link CsvFile}. A bad cell is reported to the file's problems, with its line. */
public final class CsvRow {
  // Three zeros could be thousands.
  private static final Pattern WHOLE = Pattern.compile("(\\d{1,9})([.,]0{1,2})?");

  /** What R, Python, databases and people write for a missing value. */
  static final Set<String> MISSING =
      Set.of("NA", "<NA>", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null");

  private final CsvFile file;
  private final RawRow line;

  CsvRow(CsvFile file, RawRow line) {
    this.file = file;
    this.line = line;
  }

  /** The line on which the row starts. */
  public long line() {
    return line.number();
  }

  /** The cell exactly as typed; empty if the file has no such column. */
  public String text(String column) {
    int index = file.indexOf(column);
    if (!line.faults().isEmpty() && line.faults().containsKey(index)) {
      problem(column + " " + line.faults().get(index));
    }
    return cell(index);
  }

  /** As {@link #text}, where a workbook's date or amount is what is wanted. */
  String value(String column) {
    int index = file.indexOf(column);
    return Workbook.FORMATTED.equals(line.faults().get(index)) ? cell(index) : text(column);
  }

  String cell(int index) {
    return index < 0 || index >= line.cells().size() ? "" : line.cells().get(index);
  }

  /**
   * Reports text that a separator without quotes has split over this cell and the next. The row
   * then has a cell too many, or its only cell that starts with a space is the next one.
   *
   * @param belongs whether the next cell plainly belongs to its own column
   */
  public void checkWhole(String column, boolean belongs) {
    String next = file.indexOf(column) < 0 ? "" : cell(file.indexOf(column) + 1);
    boolean tooMany = line.cells().size() > file.usualWidth() && line.cells().getLast().isBlank();
    boolean spaced = !belongs && next.startsWith(" ") && line.spaced() == 1;
    boolean quoted = text(column).indexOf(file.separator()) >= 0;
    if ((tooMany || spaced) && !next.isBlank() && !quoted && !file.isWorkbook()) {
      problem(
          "the %s seems to run on into the next cell, \"%s\". If so, put quotes around it; if not, remove the spare %s"
              .formatted(column, next, tooMany ? "separator" : "space"));
    }
  }

  /** The cell without surrounding spaces. */
  public String get(String column) {
    return CsvFile.trim(text(column));
  }

  /** As {@link #get}, for a column that may be empty: R's NA and its like mean just that. */
  public String optional(String column) {
    String cell = get(column);
    return MISSING.contains(cell) ? "" : cell;
  }

  /** As {@link #get}; an empty cell is a problem. */
  public String required(String column) {
    String cell = get(column);
    if (cell.isEmpty()) {
      problem(column + " is empty");
    }
    return cell;
  }

  /** A whole number from 0 up, also when written {@code 12.0} or {@code 12,0}; -1 if it is none. */
  public int count(String column) {
    String cell = get(column);
    Matcher whole = WHOLE.matcher(cell);
    if (whole.matches()) {
      return Integer.parseInt(whole.group(1));
    }
    problem(column + " is \"" + cell + "\", but must be a whole number, 0 or more");
    return -1;
  }

  /** A number with a decimal point or, outside comma-separated files, a decimal comma; or NaN. */
  public double number(String column) {
    String cell = file.separator() == ',' ? get(column) : get(column).replace(',', '.');
    try {
      return new BigDecimal(cell).doubleValue();
    } catch (NumberFormatException e) {
      problem(column + " is \"" + get(column) + "\", but must be a number");
      return Double.NaN;
    }
  }

  /** The allowed value that the cell spells in any letter case; empty if there is none. */
  public String choice(String column, Collection<String> allowed) {
    String cell = get(column);
    if (allowed.contains(cell)) {
      return cell;
    }
    Optional<String> value =
        spelled(cell, allowed)
            // As a spreadsheet or a data frame may save it: marked as text, or 3.0 for 3.
            .or(() -> spelled(cell.replaceFirst("^'|(?<=^-?\\d{1,9})[.,]0{1,2}$", ""), allowed));
    if (value.isEmpty()) {
      problem("unknown " + column + " \"" + cell + "\"; allowed: " + String.join(", ", allowed));
    }
    return value.orElse("");
  }

  private static Optional<String> spelled(String cell, Collection<String> allowed) {
    String folded = CsvFile.fold(cell);
    return allowed.stream().filter(value -> CsvFile.fold(value).equals(folded)).findFirst();
  }

  /** Whether this is the first row for {@code what}; a later one is a problem. */
  public boolean isFirst(String what, Map<String, CsvRow> seen) {
    CsvRow first = seen.putIfAbsent(what, this);
    if (first != null) {
      problem("duplicate " + what + " (first on line " + first.line() + ")");
    }
    return first == null;
  }

  /** Where the row is, for a message about another one. */
  public String place() {
    return Project.name(file.path()) + ", line " + line();
  }

  /** Reports what is wrong with this row. */
  public void problem(String cause) {
    file.problems().add(file.path(), line(), cause);
  }
}
