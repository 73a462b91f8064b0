package ambiguity.data;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The cells of a row before a header gives them names, with the line on which it starts. One whose
 * quotes are wrong has no cells.
 *
 * @param faults why a workbook's cell is not what was typed, by its position
 */
record RawRow(long number, List<String> cells, Map<Integer, String> faults) {
  // FastCSV closes an open quote at the end of the text. This last row shows when it has.
  private static final String END = "\uFFFF";
  private static final int MOST_BROKEN = 200;

  /** The first {@code most} rows that are not empty. After a broken one, the next line follows. */
  static List<RawRow> parse(String text, char separator, long most) {
    var reader =
        CsvReader.builder()
            .fieldSeparator(separator)
            .allowExtraFields(true)
            .allowMissingFields(true)
            .skipEmptyLines(false)
            .trimWhitespacesAroundQuotes(true);
    List<RawRow> lines = new ArrayList<>();
    String rest = text + "\n" + END;
    long skipped = 0;
    for (int broken = 0; broken < MOST_BROKEN; broken++) {
      RawRow last = new RawRow(skipped, List.of(), Map.of());
      try {
        for (CsvRecord row : reader.ofCsvRecord(rest)) {
          RawRow line =
              new RawRow(skipped + row.getStartingLineNumber(), row.getFields(), Map.of());
          if (lines.size() >= most || line.cells().equals(List.of(END))) {
            return lines;
          } else if (line.cells().getLast().endsWith(END)) {
            break;
          } else if (line.filled() > 0) {
            lines.add(line);
          }
          last = line;
        }
      } catch (CsvParseException _) {
        // As for an open quote, the caller reports the line.
      }
      long number = last.number() + last.breaks() + 1;
      lines.add(new RawRow(number, List.of(), Map.of()));
      String[] parts = rest.split("\r\n|\r|\n", (int) (number - skipped) + 1);
      rest = parts[parts.length - 1];
      skipped = number;
    }
    return lines;
  }

  int filled() {
    int filled = 0;
    for (String cell : cells) {
      filled += CsvFile.trim(cell).isEmpty() ? 0 : 1;
    }
    return filled;
  }

  /** The number of cells up to the last that is filled. */
  int reach() {
    int reach = cells.size();
    while (reach > 0 && cells.get(reach - 1).isBlank()) {
      reach--;
    }
    return reach;
  }

  /** The line breaks inside its cells. */
  long breaks() {
    long breaks = 0;
    for (String cell : cells) {
      breaks +=
          cell.indexOf('\n') >= 0 || cell.indexOf('\r') >= 0 ? (cell + ".").lines().count() - 1 : 0;
    }
    return breaks;
  }

  /** How many of its cells start with a space. */
  int spaced() {
    int spaced = 0;
    for (String cell : cells) {
      spaced += cell.startsWith(" ") && !cell.isBlank() ? 1 : 0;
    }
    return spaced;
  }

  RawRow stripped() {
    return new RawRow(number, cells.stream().map(String::strip).toList(), faults);
  }
}
