package ambiguity.dixit;

import static ambiguity.dixit.Verdict.DOES_NOT_REPLICATE;
import static ambiguity.dixit.Verdict.INCONCLUSIVE;
import static ambiguity.dixit.Verdict.REPLICATES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.stats.Contrast;
import ambiguity.stats.Estimate;
import ambiguity.stats.Family;
import ambiguity.stats.Sample;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictsTest {
  @ParameterizedTest
  @CsvSource({
    // gap and corrected p against each baseline; the share's bounds; higher; lower and rare
    "0.2, 0.01, 0.2, 0.01, 0.3, 0.5, REPLICATES, DOES_NOT_REPLICATE",
    "0.2, 0.01, 0.2, 0.05, 0.01, 0.04, INCONCLUSIVE, DOES_NOT_REPLICATE",
    "-0.2, 0.01, -0.2, 0.01, 0, 0.049, DOES_NOT_REPLICATE, REPLICATES",
    "-0.2, 0.01, -0.2, 0.01, 0, 0.051, DOES_NOT_REPLICATE, INCONCLUSIVE",
    "-0.2, 0.01, -0.2, 0.01, 0.06, 0.2, DOES_NOT_REPLICATE, DOES_NOT_REPLICATE",
    "-0.2, 0.01, -0.2, 0.2, 0, 0.03, DOES_NOT_REPLICATE, INCONCLUSIVE",
    "0.2, 0.3, -0.2, 0.3, 0, 0.03, INCONCLUSIVE, INCONCLUSIVE"
  })
  void theProtocolsRules(
      double gap,
      double p,
      double movedGap,
      double movedP,
      double low,
      double high,
      Verdict higher,
      Verdict flattening) {
    List<Contrast> contrasts = List.of(contrast(gap, p), contrast(movedGap, movedP));
    Estimate share = new Estimate(low, low, high, 100);
    assertThat(Rule.higher().judge(share, contrasts)).isEqualTo(higher);
    assertThat(Rule.lower().and(Rule.below(0.05)).judge(share, contrasts)).isEqualTo(flattening);
  }

  private static Contrast contrast(double gap, double holm) {
    return new Contrast("", "", "", Estimate.withoutInterval(gap, 84, ""), 0.001, holm, true);
  }

  /** Panels that each find this many events among 100 cards of one clue, judged against 10%. */
  private static Verdicts rare(int... events) {
    String[] cards = IntStream.range(0, 100).mapToObj(String::valueOf).toArray(String[]::new);
    Verdicts verdicts = new Verdicts("rare", Rule.below(0.1));
    for (int i = 0; i < events.length; i++) {
      int count = events[i];
      Family.Groups simulated =
          (_, _) ->
              new Sample(
                  IntStream.range(0, 100).mapToDouble(c -> c < count ? 1 : 0).toArray(), cards);
      verdicts.under(
          "panel " + i,
          simulated,
          Family.of(simulated, "cultural", List.of("robot"), List.of("human")));
    }
    return verdicts;
  }

  // Clopper-Pearson, n = 100: the upper bound is 9.9% at 4 events and 11.3% at 5; the lower bound
  // is 9.4% at 16 and 10.2% at 17.
  @Test
  void onePanelCanUndoAVerdictButAllMustMoveToSettleOne() {
    assertThat(rare(1, 3).on("robot")).isEqualTo(REPLICATES);
    assertThat(rare(1, 3).codesToOverturn("robot")).isEqualTo(2);
    assertThat(rare(1, 7).on("robot")).isEqualTo(INCONCLUSIVE);
    assertThat(rare(1, 7).codesToOverturn("robot")).isEqualTo(3);
    assertThat(rare(15, 14).codesToOverturn("robot")).isEqualTo(2 + 3);
    assertThat(rare(1, 30).on("robot")).isEqualTo(INCONCLUSIVE);
    assertThat(rare(20, 30).on("robot")).isEqualTo(DOES_NOT_REPLICATE);
    assertThat(rare(20, 30).codesToOverturn("robot")).isEqualTo(4);
  }

  @Test
  void aVerdictReadsAsASentenceAndRefusesAnUnknownGroup() {
    assertThat(rare(1, 7)).hasToString("is inconclusive for robot");
    assertThatThrownBy(() -> rare(1).on("Robot")).hasMessageContaining("only on [robot]");
  }
}
