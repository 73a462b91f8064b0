package ambiguity.dixit;

import ambiguity.data.CsvFile;
import ambiguity.data.CsvRow;
import ambiguity.data.Problems;
import ambiguity.data.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rubric. Names of dimensions and codes are kept in lower case. */
public record Codebook(List<Dimension> dimensions) {
  static final Path BUILT_IN = Project.file("data/raw/dixit/codebook.csv");

  /** Columns of the code files and of {@link Study#items}, which no dimension may be named. */
  static final List<String> RESERVED =
      List.of(
          "id item coder batch fingerprint others note clue condition card words wording listener"
              .split(" "));

  /** The rubric of the paper's study. */
  public static Codebook builtIn() {
    Problems problems = new Problems();
    Codebook codebook = read(BUILT_IN, problems);
    problems.refuseIfAny();
    return codebook;
  }

  /** Reads a {@code codebook.csv}, adding what is wrong with it to {@code problems}. */
  public static Codebook read(Path path, Problems problems) {
    return CodebookFile.read(path, problems);
  }

  /** The names of the dimensions, in order. */
  public List<String> names() {
    return dimensions.stream().map(Dimension::name).toList();
  }

  /** The dimension of that name, if there is one. */
  public Optional<Dimension> find(String name) {
    return dimensions.stream().filter(dimension -> dimension.name().equals(name)).findFirst();
  }

  /** The dimension of that name, or a refusal that lists them. */
  public Dimension dimension(String name) {
    return find(name)
        .orElseThrow(
            () -> new IllegalArgumentException("no dimension " + name + "; there are " + names()));
  }

  /**
   * The name of a code or derived outcome in value ids and in {@link Study#items}: itself, or
   * {@code <dimension>-<code>} where it could mean something else.
   */
  public String outcome(String dimension, String code) {
    boolean taken =
        code.equals(Dimension.UNRESOLVED)
            || code.equals("source")
            || RESERVED.contains(code)
            || names().contains(code)
            || dimensions.stream()
                .filter(other -> !other.name().equals(dimension))
                .anyMatch(d -> d.codes().contains(code) || d.derived().containsKey(code));
    return taken ? dimension + "-" + code : code;
  }

  /** A dimension's columns of 0 and 1: one for each code, and then the derived ones. */
  public List<String> outcomes(Dimension dimension) {
    List<String> codes = new ArrayList<>(dimension.codes());
    codes.addAll(dimension.derived().keySet());
    return codes.stream().map(code -> outcome(dimension.name(), code)).toList();
  }

  /** The codes in a row of a code file, by dimension. An empty cell or NA is a missing code. */
  public Map<String, String> codesIn(CsvRow row) {
    Map<String, String> codes = new LinkedHashMap<>();
    for (Dimension dimension : dimensions) {
      String name = dimension.name();
      boolean missing =
          row.optional(name).isEmpty() && !dimension.codes().contains(CsvFile.fold(row.get(name)));
      String code = missing ? "" : row.choice(name, dimension.codes());
      if (!code.isEmpty()) {
        codes.put(name, code);
      }
    }
    check(codes, row);
    return codes;
  }

  /** Reports a follow-up to an answer that the coder did not give. */
  public void check(Map<String, String> codes, CsvRow row) {
    for (Dimension dimension : dimensions) {
      if (codes.containsKey(dimension.name()) && !dimension.appliesTo(codes)) {
        Dimension.Answer needed = dimension.onlyIf().orElseThrow();
        String given = codes.get(needed.dimension());
        if (given != null) {
          row.problem(
              "%s is given, but %s is %s, not %s"
                  .formatted(dimension.name(), needed.dimension(), given, needed.code()));
        }
      }
    }
  }
}
