package ambiguity.dixit;

import ambiguity.data.CsvFile;
import ambiguity.data.CsvRow;
import ambiguity.data.Problems;
import ambiguity.dixit.Dimension.Answer;
import ambiguity.dixit.Dimension.Needs;
import ambiguity.stats.Agreement.Scale;
import com.google.common.collect.Multimaps;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Reads a codebook, which has a row for each code. Where it lacks the column for a rule, a
 * dimension keeps the rule that its namesake has in the built-in codebook.
 */
final class CodebookFile {
  private static final int MOST_CODES = 200;
  private static final List<String> RULES = List.of("question", "needs", "only_if", "counts_as");

  private final CsvFile file;
  private final List<Dimension> dimensions = new ArrayList<>();

  private CodebookFile(CsvFile file) {
    this.file = file;
  }

  static Codebook read(Path path, Problems problems) {
    CsvFile file = CsvFile.read(path, problems, "dimension", "scale", "code");
    if (!file.columns().isEmpty() && (file.rows().isEmpty() || file.rows().size() > MOST_CODES)) {
      problems.add(path, "a codebook must have 1 to " + MOST_CODES + " codes");
      return new Codebook(List.of());
    }
    file.noteColumnsBesides(Stream.concat(Stream.of("meaning"), RULES.stream()).toList());
    var groups = Multimaps.index(file.rows(), row -> CsvFile.fold(row.required("dimension")));
    boolean complete = RULES.stream().allMatch(file::has) || path.equals(Codebook.BUILT_IN);
    Codebook usual = complete ? new Codebook(List.of()) : Codebook.builtIn();
    CodebookFile reader = new CodebookFile(file);
    for (List<CsvRow> rows : Multimaps.asMap(groups).values()) {
      String name = lower(rows.getFirst().get("dimension"));
      reader.define(name, rows, usual.find(name));
    }
    Codebook codebook = new Codebook(List.copyOf(reader.dimensions));
    List<String> names = new ArrayList<>();
    for (Dimension dimension : codebook.dimensions()) {
      names.add(dimension.column());
      names.addAll(codebook.outcomes(dimension));
      if (followsItself(dimension, codebook)) {
        problems.add(path, "only_if leads in a circle back to " + dimension.name());
      }
    }
    Set<String> distinct = new HashSet<>();
    names.stream()
        .filter(name -> !distinct.add(name))
        .forEach(name -> problems.add(path, name + " names two outcomes; rename one"));
    return codebook;
  }

  private static boolean followsItself(Dimension dimension, Codebook codebook) {
    return Stream.iterate(
            dimension.onlyIf(),
            Optional::isPresent,
            answer -> answer.flatMap(a -> codebook.find(a.dimension())).flatMap(Dimension::onlyIf))
        .limit(codebook.dimensions().size())
        .anyMatch(answer -> answer.orElseThrow().dimension().equals(dimension.name()));
  }

  private void define(String name, List<CsvRow> rows, Optional<Dimension> usual) {
    if (Codebook.RESERVED.contains(name)) {
      rows.getFirst()
          .problem("a dimension cannot be named any of: " + String.join(", ", Codebook.RESERVED));
    }
    Map<String, CsvRow> seen = new HashMap<>();
    List<String> codes = new ArrayList<>();
    List<String> meanings = new ArrayList<>();
    NavigableMap<String, List<String>> derived = new TreeMap<>();
    for (CsvRow row : rows) {
      String code = lower(row.required("code"));
      row.checkWhole("meaning", false);
      row.checkWhole("question", false);
      if (code.equals(Dimension.UNRESOLVED)) {
        row.problem("\"" + code + "\" is kept for items on which the coders split evenly");
      } else if (row.isFirst("code " + code + " of " + name, seen)) {
        codes.add(code);
        meanings.add(row.optional("meaning"));
        derived.computeIfAbsent(lower(row.optional("counts_as")), _ -> new ArrayList<>()).add(code);
      }
    }
    derived.remove("");
    inherited("counts_as", usual).map(Dimension::derived).ifPresent(derived::putAll);
    derived.values().removeIf(joined -> !codes.containsAll(joined));
    String scale = stating(rows, "scale").choice("scale", List.of("ordinal", "nominal"));
    dimensions.add(
        new Dimension(
            name,
            scale.equals("ordinal") ? Scale.ORDINAL : Scale.NOMINAL,
            List.copyOf(codes),
            List.copyOf(meanings),
            inherited("question", usual)
                .map(Dimension::question)
                .orElse(stating(rows, "question").optional("question")),
            inherited("needs", usual).map(Dimension::needs).orElse(needs(stating(rows, "needs"))),
            inherited("only_if", usual)
                .flatMap(Dimension::onlyIf)
                .filter(answer -> exists(answer))
                .or(() -> onlyIf(stating(rows, "only_if"))),
            derived));
  }

  private Optional<Dimension> inherited(String rule, Optional<Dimension> usual) {
    return usual.filter(_ -> !file.has(rule));
  }

  /** What holds for a whole dimension may stand on any of its rows, or on all. */
  private static CsvRow stating(List<CsvRow> rows, String column) {
    List<CsvRow> filled = rows.stream().filter(row -> !row.optional(column).isEmpty()).toList();
    CsvRow first = (filled.isEmpty() ? rows : filled).getFirst();
    for (CsvRow row : filled) {
      if (!CsvFile.fold(row.optional(column)).equals(CsvFile.fold(first.optional(column)))) {
        row.problem(
            "%s is \"%s\" on line %d".formatted(column, first.optional(column), first.line()));
      }
    }
    return first;
  }

  private static Needs needs(CsvRow row) {
    List<String> allowed = List.of("nothing", "picture", "board");
    String needs = row.optional("needs").isEmpty() ? "" : row.choice("needs", allowed);
    return needs.isEmpty() ? Needs.NOTHING : Needs.valueOf(needs.toUpperCase(Locale.ROOT));
  }

  private Optional<Answer> onlyIf(CsvRow row) {
    String[] parts = lower(row.optional("only_if")).split("\\s*=\\s*", 2);
    if (parts.length == 2
        && !parts[0].equals(lower(row.get("dimension")))
        && exists(new Answer(parts[0], parts[1]))) {
      return Optional.of(new Answer(parts[0], parts[1]));
    }
    if (!row.optional("only_if").isEmpty()) {
      row.problem("only_if must name another dimension and its code, as in reference=cultural");
    }
    return Optional.empty();
  }

  private boolean exists(Answer answer) {
    return file.rows().stream()
        .map(row -> new Answer(lower(row.get("dimension")), lower(row.get("code"))))
        .anyMatch(answer::equals);
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
