package ambiguity.ambient;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ambiguity.report.Values;
import ambiguity.stats.Estimate;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds figures/values.csv to an independent recomputation, and to the claims table. */
class AmbientValuesTest {
  private static final Map<String, Estimate> VALUES = Values.read();

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "reference.csv", numLinesToSkip = 1)
  void agreesWithTheRecomputation(String id, double recomputed) {
    assertThat(VALUES.containsKey(id)).as("values.csv has %s", id).isTrue();
    // Both sides are rounded, at about the fourth decimal.
    assertThat(VALUES.get(id).value()).isCloseTo(recomputed, within(1.1e-4));
  }

  /** An independent run of the same checkpoint gave 67.4. */
  @Test
  void theRerunAgreesWithAnIndependentOne() {
    assertThat(VALUES.get("rerun.mnli.f1").value()).isCloseTo(67.4, within(0.1));
  }

  /** The extremes of the authors' files seed42.json to seed46.json. */
  @ParameterizedTest
  @CsvSource({"em, 23.1715, 27.5728", "f1, 66.8706, 68.7070", "group_em, 1.1003, 7.7670"})
  void theRerunStandsBesideTheAuthorsRuns(String score, double lowest, double highest) {
    assertThat(VALUES.get("rerun.lowest." + score).value()).isCloseTo(lowest, within(1e-3));
    assertThat(VALUES.get("rerun.highest." + score).value()).isCloseTo(highest, within(1e-3));
    assertThat(VALUES.get("rerun.mnli." + score).n()).isEqualTo(1545);
  }

  @Test
  void noPublishedNumberIsUnexplained() {
    assertThat(Claim.of("ambient"))
        .isNotEmpty()
        .filteredOn(claim -> claim.check(VALUES) == Claim.Check.UNEXPLAINED)
        .extracting(c -> c.id() + ": published " + c.published() + ", ours " + c.ours(VALUES))
        .as("numbers with no cause or reason in data/claims.csv")
        .isEmpty();
  }

  @Test
  void noListedCauseOrReasonIsOutOfDate() {
    assertThat(Claim.of("ambient"))
        .allSatisfy(
            claim -> {
              Claim.Check check = claim.check(VALUES);
              assertThat(!claim.cause().isEmpty())
                  .as("%s has a cause", claim.id())
                  .isEqualTo(check == Claim.Check.DIFFERS);
              assertThat(check == Claim.Check.NOT_CHECKABLE)
                  .as("%s is not checkable", claim.id())
                  .isEqualTo(!claim.reason().isEmpty())
                  .isEqualTo(claim.depth().equals("none"));
            });
  }

  @Test
  void everyModelScoreLiesInsideItsInterval() {
    assertThat(VALUES.keySet())
        .filteredOn(
            id ->
                id.matches(
                    "(gen|kl|rerun\\.mnli|tf\\.(acc|all4|t\\d|mass|valid)|ml\\.\\w+42)\\..*"))
        .isNotEmpty()
        .allSatisfy(
            id -> {
              Estimate score = VALUES.get(id);
              assertThat(score.hasInterval()).as(id).isTrue();
              assertThat(score.value()).as(id).isBetween(score.low(), score.high());
            });
  }
}
