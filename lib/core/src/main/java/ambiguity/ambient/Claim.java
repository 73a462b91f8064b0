package ambiguity.ambient;

import ambiguity.data.CsvFile;
import ambiguity.data.CsvRow;
import ambiguity.data.Problems;
import ambiguity.data.Project;
import ambiguity.report.Prose;
import ambiguity.stats.Estimate;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A row of {@code data/claims.csv}: what a paper claims, and where that was seen.
 *
 * @param published a number with exactly the digits seen; empty for a claim made in words
 * @param depth what our check starts from
 * @param cause why our value differs, if it is known to
 * @param reason why we have no value, if we have none
 */
public record Claim(
    String paper,
    String id,
    String text,
    String published,
    String seenIn,
    String depth,
    String cause,
    String reason) {

  /** From the deepest check to none. */
  private static final List<String> DEPTHS =
      List.of("raw outputs", "stored scores", "stored summaries", "new data", "none");

  /** How a published number compares with ours. */
  public enum Check {
    /** Ours rounds to it. */
    MATCHES,
    /** Ours differs, and the file has a note on why. */
    DIFFERS,
    /** The files at hand cannot give it. */
    NOT_CHECKABLE,
    /** Ours differs or is missing, and the file does not say why. */
    UNEXPLAINED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** The claims of one paper: {@code ambient} or {@code dixit}. */
  public static List<Claim> of(String paper) {
    return read(Project.file("data/claims.csv")).stream()
        .filter(claim -> claim.paper().equals(paper))
        .toList();
  }

  /** The published digits of an AmbiEnt value: text, to be shown beside ours. */
  public static String published(String id) {
    return of("ambient").stream()
        .filter(claim -> claim.id().equals(id))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("data/claims.csv has no " + id))
        .published();
  }

  static List<Claim> read(Path file) {
    Problems problems = new Problems();
    Map<String, CsvRow> seen = new HashMap<>();
    List<Claim> claims =
        CsvFile.read(file, problems, "paper", "id", "claim", "published", "seen_in", "depth")
            .rows()
            .stream()
            .filter(row -> row.isFirst("id " + row.get("id"), seen))
            .map(Claim::from)
            .toList();
    problems.refuseIfAny();
    return claims;
  }

  private static Claim from(CsvRow row) {
    String paper = row.choice("paper", List.of("ambient", "dixit"));
    if (paper.equals("ambient") && !row.get("published").matches("-?\\d+(\\.\\d+)?")) {
      row.problem("published must be a number with a decimal point, such as 35.2");
    }
    return new Claim(
        paper,
        row.required("id"),
        row.required("claim"),
        row.get("published"),
        row.required("seen_in"),
        row.choice("depth", DEPTHS),
        row.get("cause"),
        row.get("reason"));
  }

  /** Our value, rounded to the published digits; empty if we have none. */
  public String ours(Map<String, Estimate> values) {
    Estimate ours = values.get(id);
    return ours == null || !ours.isDefined()
        ? ""
        : Prose.fixed(ours.value(), new BigDecimal(published).scale()).replace('−', '-');
  }

  /** A value matches when it rounds to the published digits. */
  public Check check(Map<String, Estimate> values) {
    String ours = ours(values);
    if (ours.isEmpty()) {
      return reason.isEmpty() ? Check.UNEXPLAINED : Check.NOT_CHECKABLE;
    }
    if (new BigDecimal(ours).compareTo(new BigDecimal(published)) == 0) {
      return Check.MATCHES;
    }
    return cause.isEmpty() ? Check.UNEXPLAINED : Check.DIFFERS;
  }

  /** Why our value differs or is missing; empty for one that matches. */
  public String why() {
    return cause + reason;
  }
}
