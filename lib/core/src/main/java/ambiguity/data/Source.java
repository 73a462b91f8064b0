package ambiguity.data;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What is known of a source of clues: a row of a study's {@code sources.csv}. Figures and tables
 * follow the order of those rows.
 *
 * @param name as in the clues and in value ids
 * @param label what figures and sentences call it
 * @param colour such as {@code #0072b2}; empty for any spare one
 * @param published whether it is one of the paper's own, whose contrasts are corrected together
 * @param description a few words for the table of sources
 */
public record Source(
    String name, String label, Role role, String colour, boolean published, String description) {

  /** What part a source plays in the comparisons. */
  public enum Role {
    /** The others are compared with it. */
    BASELINE,
    /** It is compared with the baselines, and gets verdicts. */
    MODEL,
    /** It is compared, and gets no verdict. */
    CONTROL,
    /** It repeats some of another source's clues. */
    SUBSET;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A source that has no row: an added model, labelled by its name. */
  public static Source named(String name) {
    return new Source(name, name, Role.MODEL, "", false, "");
  }

  /**
   * The rows of a {@code sources.csv}, in which every column but source may be empty or missing.
   *
   * @param spelling turns a name as typed there into the one that the clues use
   */
  public static List<Source> read(Path path, UnaryOperator<String> spelling, Problems problems) {
    CsvFile file = CsvFile.read(path, problems, "source");
    file.noteColumnsBesides(List.of("label", "role", "colour", "published", "description"));
    List<String> roles = Stream.of(Role.values()).map(Role::toString).toList();
    Map<String, CsvRow> seen = new HashMap<>();
    List<Source> sources = new ArrayList<>();
    for (CsvRow row : file.rows()) {
      String name = spelling.apply(row.required("source"));
      String label = CsvFile.singleSpaced(row.get("label"));
      int role = row.get("role").isEmpty() ? -1 : roles.indexOf(row.choice("role", roles));
      if (!row.get("colour").matches("(#\\p{XDigit}{6})?")) {
        row.problem("colour is \"" + row.get("colour") + "\", but must be like #0072b2");
      }
      if (row.isFirst("source " + CsvFile.fold(name), seen)) {
        sources.add(
            new Source(
                name,
                label.isEmpty() ? name : label,
                role < 0 ? Role.MODEL : Role.values()[role],
                row.get("colour"),
                !row.get("published").isEmpty()
                    && row.choice("published", List.of("yes", "no")).equals("yes"),
                CsvFile.singleSpaced(row.get("description"))));
      }
    }
    return sources;
  }
}
