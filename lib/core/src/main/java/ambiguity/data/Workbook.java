package ambiguity.data;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellRangeAddress;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;

/** Reads the cells of an .xlsx file as text. */
final class Workbook {
  /** The rows that are not empty, and the numbers of those among them that are hidden. */
  record Worksheet(String name, List<RawRow> lines, List<Long> hidden) {}

  private static final String RETYPE = ". Format the column as text, and type it again";

  /** Its value is sound, but is not what was typed: 3/4 is stored as 46085, and 50% as 0.5. */
  static final String FORMATTED = "was turned into a date or amount by the spreadsheet" + RETYPE;

  private static final String FAILED = "was turned into a formula with no result" + RETYPE;
  private static final String MERGED = "is merged with the cell to its left. Unmerge them";

  /** What leaves a number as it is: colours, conditions, locales, padding and alignment. */
  private static final Pattern DECORATION =
      Pattern.compile("(?i)\\[(?![hms]+]|\\$[^-])[^]]*]|[_*].|\\\\?[ ()+-]|general|@");

  private static final Pattern DATE = Pattern.compile("(?i)[dmyhs]");
  private static final Pattern LITERAL = Pattern.compile("\"[^\"]*\"|\\\\.|\\[\\$[^]]*]");
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private Workbook() {}

  /** The first {@code most} rows that are not empty, for each worksheet that has any. */
  static List<Worksheet> read(Path path, long most) {
    TextFiles.checkSize(path);
    try (var zip = new ZipFile(path.toFile());
        var book = new ReadableWorkbook(path.toFile(), options(zip))) {
      List<Worksheet> sheets = new ArrayList<>();
      for (Sheet sheet : book.getSheets().toList()) {
        NavigableMap<Long, RawRow> lines = new TreeMap<>();
        List<Long> hidden = new ArrayList<>();
        try (var rows = sheet.openStream()) {
          for (var each = rows.iterator(); each.hasNext() && lines.size() < most; ) {
            Row row = each.next();
            RawRow line = line(row, book.isDate1904());
            if (line.filled() > 0) {
              lines.put(line.number(), line);
              hidden.addAll(row.isHidden() ? List.of(line.number()) : List.of());
            }
          }
        }
        if (!lines.isEmpty()) {
          merged(zip, sheet).forEach(range -> spread(range, lines));
          sheets.add(new Worksheet(sheet.getName(), List.copyOf(lines.values()), hidden));
        }
      }
      return sheets;
    } catch (IOException | RuntimeException e) {
      throw new InputException(
          Project.name(path)
              + ": not a workbook that can be read. Save it again as .xlsx, with no password,"
              + " or as \"CSV UTF-8\".",
          e);
    }
  }

  private static ReadingOptions options(ZipFile zip) throws IOException {
    var parts = elements(zip, "[Content_Types].xml", "Override", "ContentType", "PartName");
    var styles = Maps.filterKeys(parts, type -> type.endsWith(".styles+xml")).values();
    return new ReadingOptions(styles.stream().anyMatch(p -> entry(zip, p).isPresent()), false);
  }

  private static RawRow line(Row row, boolean from1904) {
    List<String> cells = new ArrayList<>();
    Map<Integer, String> faults = new HashMap<>();
    for (Cell cell : row) {
      String text = cell == null ? "" : cell.getText();
      if (cell != null && cell.getValue() instanceof BigDecimal number) {
        String format = DECORATION.matcher(format(cell)).replaceAll("");
        boolean date = DATE.matcher(LITERAL.matcher(format).replaceAll("")).find();
        text = date ? date(number.doubleValue(), from1904) : digits(number, format);
        // A list of cards, such as 102,103,104, is taken for one number with its thousands marked.
        boolean grouped = format(cell).matches(".*#\\\\?[, ]##.*") && number.doubleValue() >= 1000;
        if (grouped || !format.matches("[0#?.,;]*")) {
          faults.put(cells.size(), FORMATTED);
        }
      } else if (cell != null && hasFailed(cell)) {
        faults.put(cells.size(), FAILED);
        text = text.isEmpty() ? "=" : text;
      } else if (text.contains("_x")) {
        text = ESCAPE.matcher(text).replaceAll(code -> character(code.group(1)));
      }
      cells.add(text);
    }
    return new RawRow(row.getRowNum(), cells, faults);
  }

  private static boolean hasFailed(Cell cell) {
    return cell.getType() == CellType.ERROR
        || (cell.getType() == CellType.FORMULA
            && (cell.getValue() == null || cell.getText().matches("#[A-Z/0]+[?!]?")));
  }

  /** The formats that depend on the language have only a number (ECMA-376, 18.8.30). */
  private static String format(Cell cell) {
    int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
    boolean date = (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81);
    return Objects.toString(cell.getDataFormatString(), id == 0 ? "" : date ? "d" : "$");
  }

  /** To the 15 digits that a spreadsheet shows, and with the zeros that a format of 000 adds. */
  private static String digits(BigDecimal number, String format) {
    BigDecimal shown = BigDecimal.valueOf(number.doubleValue()).round(new MathContext(15));
    String digits = (number.scale() == 0 ? number : shown.stripTrailingZeros()).toPlainString();
    boolean padded = format.matches("0+") && digits.matches("\\d+");
    return "0".repeat(padded ? Math.max(0, format.length() - digits.length()) : 0) + digits;
  }

  private static String date(double days, boolean from1904) {
    LocalDate start = from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30);
    LocalDateTime time = start.atStartOfDay().plusSeconds(Math.round(days * 24 * 60 * 60));
    return (days < 1 ? time.toLocalTime() : days % 1 == 0 ? time.toLocalDate() : time).toString();
  }

  private static String character(String hex) {
    return Matcher.quoteReplacement(Character.toString(Integer.parseInt(hex, 16)));
  }

  /** A cell that is merged downwards counts for each of its rows. */
  private static void spread(CellRangeAddress range, NavigableMap<Long, RawRow> lines) {
    RawRow top = lines.get(range.getFirstRow() + 1L);
    int first = range.getFirstColumn();
    if (top == null || first >= top.cells().size() || top.cells().get(first).isBlank()) {
      return;
    }
    for (RawRow line : lines.subMap(top.number(), range.getLastRow() + 2L).values()) {
      while (line.cells().size() <= first) {
        line.cells().add("");
      }
      line.cells().set(first, top.cells().get(first));
      line.faults().compute(first, (_, _) -> top.faults().get(first));
      for (int right = first + 1; right <= range.getLastColumn(); right++) {
        line.faults().put(right, MERGED);
      }
    }
  }

  /** FastExcel 0.20 passes over the merged cells, so they are looked up in the worksheet's XML. */
  private static List<CellRangeAddress> merged(ZipFile zip, Sheet sheet) throws IOException {
    var parts = elements(zip, "xl/_rels/workbook.xml.rels", "Relationship", "Id", "Target");
    String part = parts.getOrDefault(sheet.getId(), "");
    var ranges =
        elements(zip, part.startsWith("/") ? part : "xl/" + part, "mergeCell", "ref", "ref");
    return ranges.keySet().stream().map(CellRangeAddress::valueOf).toList();
  }

  private static Optional<? extends ZipEntry> entry(ZipFile zip, String part) {
    String name = part.replaceFirst("^/", "");
    return zip.stream().filter(entry -> entry.getName().equalsIgnoreCase(name)).findFirst();
  }

  /** Two attributes of each element of that name, in one part of the workbook. */
  private static Map<String, String> elements(
      ZipFile zip, String part, String element, String key, String value) throws IOException {
    Map<String, String> found = new HashMap<>();
    var parsers = XMLInputFactory.newFactory();
    parsers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    try (var stream = zip.getInputStream(entry(zip, part).orElseThrow())) {
      for (var xml = parsers.createXMLStreamReader(stream); xml.hasNext(); xml.next()) {
        if (xml.isStartElement() && xml.getLocalName().equals(element)) {
          found.put(xml.getAttributeValue(null, key), xml.getAttributeValue(null, value));
        }
      }
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
    return found;
  }
}
