package ambiguity.tool.ambient;

import ambiguity.ambient.Label;
import ambiguity.data.CsvFile;
import ambiguity.data.CsvRow;
import ambiguity.data.InputException;
import ambiguity.data.Problems;
import ambiguity.data.Project;
import ambiguity.tool.model.Outcome;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The scores that any classifier gave to the pairs of {@link RunFolder#writePairs}. */
public final class ScoresFile implements Labeller {
  private static final int MOST_NAMED = 5;

  private final Path file;
  private final Map<String, List<Double>> scores = new HashMap<>();

  /** The file may hold any {@code known} id, of which a run may need only some. */
  public ScoresFile(Path file, Predicate<String> known, Consumer<String> notes) {
    this.file = file;
    Problems problems = new Problems();
    Map<String, CsvRow> seen = new HashMap<>();
    for (CsvRow row :
        CsvFile.read(file, problems, "id", "entailment", "neutral", "contradiction").rows()) {
      // A spreadsheet may save the id 942 as 942.0.
      String id = row.required("id").toLowerCase(Locale.ROOT).replaceFirst("[.,]0{1,2}$", "");
      if (!known.test(id)) {
        row.problem("unknown id \"" + row.get("id") + "\"; --pairs lists the ids");
      } else if (row.isFirst("id " + id, seen)) {
        scores.put(id, Label.NAMES.stream().map(row::number).toList());
      }
    }
    problems.refuseIfAny();
    problems.notes(file.resolveSibling("")).forEach(notes);
  }

  @Override
  public List<LabelScores> label(List<NamedPair> pairs, String what, RunNotes notes) {
    var missing = pairs.stream().map(NamedPair::name).filter(n -> !scores.containsKey(n)).toList();
    if (!missing.isEmpty()) {
      throw new InputException(
          "%s: no scores for %d of the %d pairs, such as %s. Score all that the same command lists with --pairs."
              .formatted(
                  Project.name(file),
                  missing.size(),
                  pairs.size(),
                  String.join(", ", missing.stream().limit(MOST_NAMED).toList())));
    }
    return pairs.stream()
        .map(p -> new LabelScores(p, Outcome.ANSWERED, scores.getOrDefault(p.name(), List.of())))
        .toList();
  }
}
