package ambiguity.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import ambiguity.data.Json;
import ambiguity.data.Tables;
import ambiguity.report.Exhibit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What the notebooks wrote to {@code figures/}, as it is now or as it was committed. */
final class Results {
  static final String DIXIT_CLAIMS = "30-claims/dixit-verdicts-table.csv";
  static final String AMBIENT_CLAIMS = "30-claims/ambient-verdicts-table.csv";

  /** Each file's content, by its path in that folder. */
  final Map<String, byte[]> files;

  final Map<String, Value> values = new TreeMap<>();

  Results(Map<String, byte[]> files) {
    this.files = files;
    rows("values.csv").stream().map(Value::of).forEach(value -> values.put(value.id(), value));
  }

  static Results in(Path folder) {
    return new Results(Site.read(folder));
  }

  /** A cell's place in the site. */
  static String address(String notebook, String cell) {
    return "notebooks/" + notebook + ".html#" + cell;
  }

  Optional<Value> value(String id) {
    return Optional.ofNullable(values.get(id));
  }

  /** Where the site lists a value, or nothing if no notebook recorded it. */
  String address(String id) {
    return value(id).map(Value::address).orElse("");
  }

  List<Exhibit> exhibits(String notebook) {
    try {
      return Json.MAPPER
          .readerFor(Exhibit.class)
          .<Exhibit>readValues(text(notebook + "/" + Exhibit.INDEX))
          .readAll();
    } catch (IOException e) {
      throw new UncheckedIOException("figures/" + notebook + ": " + e.getMessage(), e);
    }
  }

  /** The exhibit of this kind that {@code <notebook>/<name>} stands for. */
  Optional<Exhibit> exhibit(Exhibit.Kind kind, String path) {
    String notebook = path.split("/", 2)[0];
    return exhibits(notebook).stream()
        .filter(exhibit -> exhibit.kind() == kind && path.equals(notebook + "/" + exhibit.name()))
        .findFirst();
  }

  /** A CSV file as text, which keeps the digits that were written. */
  List<Map<String, String>> rows(String file) {
    return Tables.records(text(file));
  }

  String text(String file) {
    return new String(files.getOrDefault(file, new byte[0]), UTF_8);
  }
}
