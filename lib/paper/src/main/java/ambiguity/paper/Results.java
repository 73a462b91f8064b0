package ambiguity.paper;

import ambiguity.data.InputException;
import ambiguity.data.TextFiles;
import ambiguity.report.Exhibit;
import ambiguity.report.Values;
import ambiguity.stats.Estimate;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the notebooks have written to {@code figures/}, and the cell that each thing came from. */
final class Results {
  static final String DIXIT_CLAIMS = "30-claims/dixit-verdicts-table.csv";
  static final String AMBIENT_CLAIMS = "30-claims/ambient-verdicts-table.csv";

  final Path folder;
  private final Map<String, Estimate> values;
  private final Map<String, String> cells = new HashMap<>();

  Results(Path folder) {
    this.folder = folder;
    values = Values.read(folder.resolve("values.csv"));
    rows("values.csv")
        .forEach(
            row ->
                cells.put(
                    row.getField("id"), address(row.getField("notebook"), row.getField("cell"))));
  }

  /** A cell's place in the site. */
  static String address(String notebook, String cell) {
    return "notebooks/" + notebook + ".html#" + cell;
  }

  Estimate value(String id) {
    Estimate value = values.get(id);
    if (value == null) {
      throw new InputException("values.csv has no " + id);
    }
    return value;
  }

  /** The address of the cell that computed a value, or nothing if none did. */
  String cell(String id) {
    return cells.getOrDefault(id, "");
  }

  List<Exhibit> exhibits(String notebook) {
    Path own = folder.resolve(notebook);
    return Files.exists(own.resolve(Exhibit.INDEX)) ? Exhibit.in(own) : List.of();
  }

  /** A CSV file as text, which keeps the digits that were written. */
  List<NamedCsvRecord> rows(String file) {
    String text = TextFiles.read(folder.resolve(file));
    return CsvReader.builder().ofNamedCsvRecord(text).stream().toList();
  }
}
