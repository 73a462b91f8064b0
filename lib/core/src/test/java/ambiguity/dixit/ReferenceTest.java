package ambiguity.dixit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ambiguity.report.Values;
import ambiguity.stats.Estimate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The notebooks' values against an independent computation, and against the protocol's list. */
class ReferenceTest {
  private static final Map<String, Estimate> VALUES = Values.read();

  @ParameterizedTest
  @CsvFileSource(resources = "reference.csv", numLinesToSkip = 1)
  void agreesWithTheReference(String id, double expected) {
    // One side has six decimals, the other six digits.
    assertThat(VALUES.get(id).value()).isCloseTo(expected, within(expected > 1 ? 6e-6 : 1.1e-6));
  }

  @Test
  void everyShareHasAnIntervalAndEveryContrastItsTests() {
    List<String> outcomes =
        List.of(
            "under",
            "calibrated",
            "over",
            "literal",
            "mixed",
            "figurative",
            "describes",
            "none",
            "idiom",
            "cultural",
            "listener");
    Study study = BuiltIn.study();
    List<String> people = List.of("human", "human-moved");
    for (String outcome : outcomes) {
      for (String condition : study.having("over", study.published())) {
        assertBracketed(
            outcome.equals("listener")
                ? "listener." + condition
                : "share." + condition + "." + outcome);
        for (String baseline : people.contains(condition) ? List.<String>of() : people) {
          String id = "diff." + outcome + "." + condition + ".vs." + baseline;
          assertBracketed(id);
          double p = VALUES.get("p." + id).value();
          assertThat(p).as(id).isPositive();
          assertThat(VALUES.get("holm." + id).value()).as(id).isBetween(p, 1.0);
        }
      }
    }
  }

  private static void assertBracketed(String id) {
    Estimate estimate = VALUES.get(id);
    assertThat(estimate.hasInterval()).as(id).isTrue();
    assertThat(estimate.value()).as(id).isBetween(estimate.low(), estimate.high());
  }
}
