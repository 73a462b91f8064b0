package ambiguity.data;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A table as people save it: an .xlsx workbook, or text with commas, semicolons or tabs; with
 * headers in any letter case and order, empty rows, and perhaps a title. Cells stay text.
 */
public final class CsvFile {
  private static final int HEADER_WITHIN = 20;
  private static final char WORKBOOK = 0;
  private static final String QUOTING =
      "Put the whole cell in quotes, and double each quote inside it";
  private static final Pattern OUTER_SPACE =
      Pattern.compile("^[\\s\\h]++|(?<![\\s\\h])[\\s\\h]++$");

  private final Path path;
  private final Problems problems;
  private final List<String> required;
  private final Map<String, Integer> positions = new HashMap<>();
  private final List<CsvRow> rows = new ArrayList<>();
  private List<String> missing;
  private List<String> columns = List.of();
  private char separator = WORKBOOK;
  private int usualWidth;

  private CsvFile(Path path, Problems problems, List<String> required) {
    this.path = path;
    this.problems = problems;
    this.required = required;
    this.missing = required;
  }

  /**
   * Reads a file, adding what is wrong with it, and what was passed over, to {@code problems}.
   *
   * @param required lower-case columns; the header is the first row that has them all
   */
  public static CsvFile read(Path path, Problems problems, String... required) {
    return readFirst(Integer.MAX_VALUE, path, problems, required);
  }

  /** As {@link #read}, but stops soon after {@code most} rows, so a limit is quick to check. */
  public static CsvFile readFirst(int most, Path path, Problems problems, String... required) {
    CsvFile file = new CsvFile(path, problems, List.of(required));
    try {
      long enough = (long) most + HEADER_WITHIN;
      List<RawRow> lines = isZip(path) ? file.worksheet(enough) : file.text(enough);
      file.header(lines).ifPresentOrElse(header -> file.load(lines, header), file::lacksHeader);
      if (lines.size() >= enough && file.rows.size() < most) {
        problems.add(path, "too many rows");
      }
    } catch (InputException e) {
      problems.add(e);
    }
    return file;
  }

  /** A workbook is known by its first bytes too, since mail and phones rename files. */
  private static boolean isZip(Path path) {
    try (var bytes = Files.newInputStream(path)) {
      return fold(path.toString()).endsWith(".xlsx")
          || Arrays.equals(bytes.readNBytes(4), new byte[] {'P', 'K', 3, 4});
    } catch (IOException _) {
      return false;
    }
  }

  /** The separator is the one under which most rows are as wide as the header. */
  private List<RawRow> text(long most) {
    String text = TextFiles.read(path);
    String start = text.substring(0, Math.min(text.length(), 1_000_000));
    long best = -1;
    int widest = 0;
    for (char candidate : new char[] {',', ';', '\t'}) {
      List<RawRow> lines = RawRow.parse(start, candidate, HEADER_WITHIN);
      int width = header(lines).map(header -> header.cells().size()).orElse(0);
      long fitting = lines.stream().filter(l -> width > 1 && l.cells().size() == width).count();
      if (width > 0 && (fitting > best || (fitting == best && width > widest))) {
        best = fitting;
        widest = width;
        separator = candidate;
      }
    }
    return best < 0 ? List.of() : RawRow.parse(text, separator, most);
  }

  private List<RawRow> worksheet(long most) {
    List<Workbook.Worksheet> fitting = new ArrayList<>();
    for (Workbook.Worksheet sheet : Workbook.read(path, most)) {
      // With no column to go by, any worksheet would fit.
      if (header(sheet.lines()).isPresent() && (fitting.isEmpty() || !required.isEmpty())) {
        fitting.add(sheet);
      } else {
        problems.note(path, "has a worksheet \"" + sheet.name() + "\", which was not read.");
      }
    }
    if (fitting.isEmpty()) {
      return List.of();
    } else if (fitting.size() > 1) {
      var names = fitting.stream().map(Workbook.Worksheet::name).toList();
      problems.add(path, "the worksheets " + names + " each hold such a table; save them apart");
    }
    List<String> hidden = fitting.getFirst().hidden().stream().map(String::valueOf).toList();
    if (!hidden.isEmpty()) {
      problems.note(
          path,
          "has hidden rows, %d in all, which were read like the others: %s. To leave a row out, delete it."
              .formatted(hidden.size(), Tables.listed(hidden)));
    }
    return fitting.getFirst().lines();
  }

  private Optional<RawRow> header(List<RawRow> lines) {
    List<RawRow> top = lines.subList(0, Math.min(HEADER_WITHIN, lines.size()));
    if (required.isEmpty() && !top.isEmpty()) {
      // A title is narrower than the table below it, and a header is no sentence or number.
      int usual = top.stream().mapToInt(RawRow::reach).sorted().toArray()[top.size() / 2];
      return top.stream()
          .filter(line -> !line.cells().toString().startsWith("[sep="))
          .filter(line -> line.reach() >= usual || (line.reach() > 1 && line.spaced() == 0))
          .filter(line -> line.equals(top.getFirst()) || readsAsNames(line))
          .findFirst();
    }
    for (RawRow line : top) {
      List<String> lacking = new ArrayList<>(required);
      lacking.removeAll(names(line));
      if (lacking.isEmpty()) {
        return Optional.of(line);
      }
      missing = lacking.size() < missing.size() ? lacking : missing;
    }
    return Optional.empty();
  }

  private static boolean readsAsNames(RawRow line) {
    return line.spaced() != 1 && line.cells().toString().chars().anyMatch(Character::isLetter);
  }

  private void lacksHeader() {
    problems.add(
        path,
        required.isEmpty()
            ? "has no rows"
            : "no header row with the columns %s (missing: %s)"
                .formatted(String.join(", ", required), String.join(", ", missing)));
  }

  private void load(List<RawRow> lines, RawRow header) {
    columns = names(header);
    for (int i = 0; i < columns.size(); i++) {
      if (!columns.get(i).isEmpty() && positions.putIfAbsent(columns.get(i), i) != null) {
        problems.add(path, header.number(), "two columns are named \"" + columns.get(i) + "\"");
      }
    }
    // "Counts as" is the column counts_as too.
    columns.forEach(name -> positions.putIfAbsent(name.replaceAll("[ -]", "_"), indexOf(name)));
    int needed = 1 + required.stream().mapToInt(this::indexOf).max().orElse(0);
    usualWidth = Integer.MAX_VALUE;
    for (RawRow line : lines) {
      if (line.number() < header.number()) {
        checkTitle(line, header);
      } else if (line.cells().isEmpty()) {
        problems.add(path, line.number(), "a quote is not closed, or text follows it. " + QUOTING);
      } else if (!isHeader(line)) {
        CsvRow row = new CsvRow(this, isLaidOut(line, header) ? line.stripped() : line);
        check(row, line, needed);
        rows.add(row);
        usualWidth = Math.min(usualWidth, Math.max(columns.size(), line.cells().size()));
      }
    }
    noteJoinedRows(lines, needed);
  }

  /** Whether a space follows each separator, and so belongs to no cell. */
  private static boolean isLaidOut(RawRow line, RawRow header) {
    int spaced = line.spaced();
    return spaced > 0 && (header.spaced() > 0 || spaced >= Math.max(2, line.filled() - 1));
  }

  /** A title is passed over, but not a row of data that sorting has moved above the header. */
  private void checkTitle(RawRow line, RawRow header) {
    CsvRow row = new CsvRow(this, line);
    boolean prose = line.spaced() > 0 && header.spaced() == 0 && line.filled() < header.filled();
    if (line.filled() >= 3 && !prose && required.stream().noneMatch(c -> row.get(c).isEmpty())) {
      row.problem("a row of data above the header, which is on line " + header.number());
    } else if (!line.cells().toString().startsWith("[sep=")) {
      problems.note(path, "has a title on line " + line.number() + ", which was not read.");
    }
  }

  /** The header may come again, where two files were pasted together. */
  private boolean isHeader(RawRow line) {
    return (columns.size() > 1 || rows.isEmpty())
        && trim(line.cells().getFirst()).equalsIgnoreCase(columns.getFirst())
        && names(line).equals(columns);
  }

  /** Empty cells may be left off the end of a row, as long as their columns are optional. */
  private void check(CsvRow row, RawRow line, int needed) {
    List<String> cells = line.cells();
    String widths = cells.size() + " cells, but the header has " + columns.size();
    if (cells.size() > columns.size()
        && !String.join("", cells.subList(columns.size(), cells.size())).isBlank()) {
      row.problem(
          widths
              + (isWorkbook()
                  ? ". Give each column a header"
                  : ". Put quotes around a cell that holds the separator"));
    } else if (cells.size() < needed && !isWorkbook()) {
      row.problem("only " + widths);
    }
  }

  /** An open quote that a later one happens to close is valid CSV, but hides the rows between. */
  private void noteJoinedRows(List<RawRow> lines, int needed) {
    List<RawRow> tall = lines.stream().filter(line -> !isWorkbook() && line.breaks() > 0).toList();
    // Where most rows have several lines, they are meant.
    for (RawRow line : 2 * tall.size() > Math.max(lines.size(), 4) ? List.<RawRow>of() : tall) {
      if (CharMatcher.is(separator).countIn(String.join("", line.cells())) >= needed - 1) {
        problems.note(
            path,
            "has one row from line %d to line %d. If these are several, a quote is not closed."
                .formatted(line.number(), line.number() + line.breaks()));
      }
    }
  }

  private static List<String> names(RawRow line) {
    return line.cells().stream().map(cell -> trim(cell).toLowerCase(Locale.ROOT)).toList();
  }

  /** Notes the columns that hold something but are neither required nor among these. */
  public void noteColumnsBesides(Collection<String> read) {
    List<String> unread = new ArrayList<>();
    var known = Stream.concat(required.stream(), read.stream()).map(this::indexOf).toList();
    for (int i = 0; i < columns.size(); i++) {
      int index = i;
      String name = columns.get(i);
      if (!known.contains(i) && rows.stream().anyMatch(row -> !row.cell(index).isBlank())) {
        unread.add(name.isEmpty() ? "number " + (i + 1) + " (no header)" : name);
      }
    }
    if (!unread.isEmpty()) {
      problems.note(path, "has columns that were not read: " + String.join(", ", unread) + ".");
    }
  }

  /** Strips spaces from both ends, the non-breaking ones that pasted text brings too. */
  public static String trim(String cell) {
    boolean clean =
        cell.isEmpty() || (isPlain(cell.charAt(0)) && isPlain(cell.charAt(cell.length() - 1)));
    return clean ? cell : OUTER_SPACE.matcher(cell).replaceAll("");
  }

  /** Trimmed, and with one plain space for each run of white space. */
  public static String singleSpaced(String text) {
    return CharMatcher.whitespace().collapseFrom(trim(text), ' ');
  }

  /** The same for a name in any letter case, spacing, width or composition of its accents. */
  public static String fold(String name) {
    // Nearly every name is plain, and a large study has millions.
    boolean plain = name.chars().allMatch(CsvFile::isPlain);
    String even = plain ? name : singleSpaced(Normalizer.normalize(name, Normalizer.Form.NFKC));
    return even.toLowerCase(Locale.ROOT);
  }

  private static boolean isPlain(int c) {
    return c > ' ' && c < 0x7f;
  }

  /** Where it was read from. */
  public Path path() {
    return path;
  }

  /** The header, trimmed and in lower case; empty if none was found. */
  public List<String> columns() {
    return columns;
  }

  /** Whether it was a workbook, and not text. */
  public boolean isWorkbook() {
    return separator == WORKBOOK;
  }

  /** Whether it has this column, which is given in lower case. */
  public boolean has(String column) {
    return indexOf(column) >= 0;
  }

  /** The rows below the header, without the empty ones. */
  public List<CsvRow> rows() {
    return rows;
  }

  int indexOf(String column) {
    return positions.getOrDefault(column, -1);
  }

  /** The header's width, or more if every row ends in spare separators. */
  int usualWidth() {
    return usualWidth;
  }

  char separator() {
    return separator;
  }

  Problems problems() {
    return problems;
  }
}
