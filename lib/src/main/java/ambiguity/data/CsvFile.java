package ambiguity.data;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A table as people save it: separated by commas, semicolons or tabs, with headers in any letter
 * case and order, empty rows, and perhaps a title above the header. Cells stay text.
 */
public final class CsvFile {
  private static final int HEADER_WITHIN = 20;
  private static final CsvFactory FACTORY = new CsvFactory();
  private static final Pattern OUTER_SPACE =
      Pattern.compile("^[\\s\\h]++|(?<![\\s\\h])[\\s\\h]++$");

  /** The cells that start on one line; {@code broken} if they could not be parsed. */
  private record Line(long number, List<String> cells, boolean broken) {}

  private final Path path;
  private final Problems problems;
  private final Map<String, Integer> positions = new HashMap<>();
  private final List<Row> rows = new ArrayList<>();
  private List<String> columns = List.of();
  private char separator = ',';

  private CsvFile(Path path, Problems problems) {
    this.path = path;
    this.problems = problems;
  }

  /**
   * Reads a file, adding what is wrong with it to {@code problems}.
   *
   * @param required lower-case columns; the header is the first row that has them all
   */
  public static CsvFile read(Path path, Problems problems, String... required) {
    CsvFile file = new CsvFile(path, problems);
    try {
      file.load(TextFiles.read(path), List.of(required));
    } catch (InputException e) {
      String message = String.valueOf(e.getMessage());
      problems.add(path, message.substring(Project.name(path).length() + 2));
    }
    return file;
  }

  private void load(String text, List<String> required) {
    List<String> missing = required;
    for (char candidate : new char[] {',', ';', '\t'}) {
      for (Line line : parse(text, candidate, HEADER_WITHIN)) {
        List<String> names = line.cells().stream().map(CsvFile::columnName).toList();
        List<String> lacking = required.stream().filter(name -> !names.contains(name)).toList();
        if (lacking.isEmpty()) {
          separator = candidate;
          header(line.number(), names);
          body(parse(text, candidate, Integer.MAX_VALUE), line.number());
          return;
        }
        missing = lacking.size() < missing.size() ? lacking : missing;
      }
    }
    problems.add(
        path,
        "no header row with the columns %s (missing: %s)"
            .formatted(String.join(", ", required), String.join(", ", missing)));
  }

  private void header(long line, List<String> names) {
    columns = names;
    for (int i = 0; i < names.size(); i++) {
      if (!names.get(i).isEmpty() && positions.putIfAbsent(names.get(i), i) != null) {
        problems.add(path, line, "two columns are named \"" + names.get(i) + "\"");
      }
    }
  }

  private void body(List<Line> lines, long header) {
    for (Line line : lines) {
      List<String> cells = line.cells();
      if (line.broken()) {
        problems.add(
            path,
            line.number(),
            "a quote is not closed, or text follows a closing quote. Put the whole cell in quotes,"
                + " and double each quote inside it");
      } else if (line.number() > header) {
        if (cells.stream().skip(columns.size()).anyMatch(cell -> !cell.isBlank())) {
          problems.add(
              path,
              line.number(),
              "%d cells, but the header has %d. Put quotes around a cell that holds the separator"
                  .formatted(cells.size(), columns.size()));
        }
        rows.add(new Row(this, line.number(), cells));
      }
    }
  }

  /** Up to {@code most} rows that are not empty, ending with the first one that is broken. */
  private static List<Line> parse(String text, char separator, int most) {
    List<Line> lines = new ArrayList<>();
    long number = 1;
    try (CsvParser parser = FACTORY.createParser(text)) {
      parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
      while (lines.size() < most && parser.nextToken() == JsonToken.START_ARRAY) {
        List<String> cells = new ArrayList<>();
        while (parser.nextToken() == JsonToken.VALUE_STRING) {
          cells.add(parser.getText());
        }
        if (cells.stream().anyMatch(cell -> !trim(cell).isEmpty())) {
          lines.add(new Line(number, cells, false));
        }
        number += 1 + cells.stream().mapToLong(cell -> (cell + ".").lines().count() - 1).sum();
      }
    } catch (IOException e) {
      lines.add(new Line(number, List.of(), true));
    }
    return lines;
  }

  /** Strips spaces from both ends, the non-breaking ones that pasted text brings too. */
  public static String trim(String cell) {
    boolean clean =
        cell.isEmpty() || (isPlain(cell.charAt(0)) && isPlain(cell.charAt(cell.length() - 1)));
    return clean ? cell : OUTER_SPACE.matcher(cell).replaceAll("");
  }

  private static boolean isPlain(char c) {
    return c > ' ' && c < 0x7f;
  }

  private static String columnName(String cell) {
    return trim(cell).toLowerCase(Locale.ROOT);
  }

  public Path path() {
    return path;
  }

  /** The header, trimmed and in lower case; empty if none was found. */
  public List<String> columns() {
    return columns;
  }

  public List<Row> rows() {
    return rows;
  }

  int indexOf(String column) {
    return positions.getOrDefault(column, -1);
  }

  char separator() {
    return separator;
  }

  Problems problems() {
    return problems;
  }
}
