package ambiguity.stats;

import static ambiguity.stats.Inputs.inRuns;
import static ambiguity.stats.Inputs.independent;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The interval against the classical ones that it contains, and inputs that trip simpler rules. */
class GaffkeTest {
  private static double[] ones(int from, int to, int items) {
    return IntStream.range(0, items).mapToDouble(i -> from <= i && i < to ? 1 : 0).toArray();
  }

  /** Newcombe (1998), two-sided intervals for the single proportion: the exact method. */
  @ParameterizedTest
  @CsvSource({
    "81,263,0.2527,0.3676",
    "15,148,0.0578,0.1617",
    "0,20,0,0.1684",
    "1,29,0.0009,0.1776"
  })
  void singleEventsGetClopperAndPearsonsInterval(int hits, int trials, double low, double high) {
    Estimate share = Intervals.share(independent(ones(0, hits, trials)));
    assertThat(share.low()).isCloseTo(low, within(5e-5));
    assertThat(share.high()).isCloseTo(high, within(5e-5));
  }

  /** The approximation is at its worst with no events, where one term decides the sum. */
  @ParameterizedTest
  @CsvSource({"0,250,0.6", "1,1600,0.3", "800,1600,0.001", "3,200000,0.1", "60000,200000,0.001"})
  void largeSamplesAreCloseToIt(int hits, int trials, double perCent) {
    double exact = BetaDistribution.of(hits + 1, trials - hits).inverseSurvivalProbability(0.025);
    assertThat(Intervals.share(independent(ones(0, hits, trials))).high())
        .isCloseTo(exact, withinPercentage(perCent));
  }

  @ParameterizedTest
  @CsvSource({"6,0,84,1e-9", "12,3,30,1e-9", "4,4,10,1e-9", "60,35,1600,0.1", "21,20,999,0.1"})
  void pairedEventsGetMcNemarsExactP(int wins, int losses, int pairs, double perCent) {
    double tail = BinomialDistribution.of(wins + losses, 0.5).cumulativeProbability(losses);
    Sample first = independent(ones(0, wins, pairs));
    Sample second = independent(ones(wins, wins + losses, pairs));
    assertThat(Paired.compare(first, second).p())
        .isCloseTo(Math.min(1, 2 * tail), withinPercentage(perCent));
  }

  @Test
  void tinyScoresInALargeSampleAreCloseToTheExactChance() {
    double[] terms = new Random(1).doubles(250).map(u -> u / 100 - 0.02).toArray();
    terms[0] = 1;
    assertThat(ExponentialSum.chancePositive(Arrays.copyOf(terms, 251)))
        .isCloseTo(ExponentialSum.chancePositive(terms), withinPercentage(3));
  }

  @Test
  void theUpperBoundRisesWithEachOfTheFirstEvents() {
    double[] clues = new double[50];
    double last = Intervals.share(new Sample(clues, inRuns(50, 5))).high();
    assertThat(last).isCloseTo(1 - Math.pow(0.025, 1 / 10.0), within(1e-10));
    for (int card = 0; card < 3; card++) {
      clues[5 * card] = 1;
      double high = Intervals.share(new Sample(clues, inRuns(50, 5))).high();
      assertThat(high).isGreaterThan(last + 0.005);
      last = high;
    }
  }

  @Test
  void oneEventMoreThanIdenticalCardsMovesTheIntervalLittle() {
    double[] clues = IntStream.range(0, 50).mapToDouble(i -> i % 5 < 2 ? 1 : 0).toArray();
    Estimate before = Intervals.share(new Sample(clues, inRuns(50, 5)));
    clues[4] = 1;
    Estimate after = Intervals.share(new Sample(clues, inRuns(50, 5)));
    assertThat(after.low() - before.low()).isBetween(0.0, 0.02);
    assertThat(after.high() - before.high()).isBetween(0.0, 0.02);
  }

  /** True nulls, with a card effect on one side only: there, some cards hold nothing but events. */
  @ParameterizedTest
  @CsvSource({"30,0.05", "84,0.01"})
  void trueNullsWithTenCluesASideAreSeldomRejected(int cards, double rate) {
    Random random = new Random(cards);
    String[] clusters = inRuns(10 * cards, 10);
    int rejected = 0;
    for (int study = 0; study < 1000; study++) {
      double[] luck = random.doubles(cards).toArray();
      double[] alike = new double[10 * cards];
      Arrays.setAll(alike, i -> luck[i / 10] < rate ? 1 : 0);
      double[] apart = random.doubles(10L * cards).map(u -> u < rate ? 1 : 0).toArray();
      double p = Paired.compare(new Sample(alike, clusters), new Sample(apart, clusters)).p();
      rejected += p < 0.05 ? 1 : 0;
    }
    assertThat(rejected).isLessThanOrEqualTo(50);
  }

  /** Three cards of 30 clues and 60 of two, whose clues are all events or none, at 30%. */
  @Test
  void aFewLargeCardsAmongManySmallOnesAreCovered() {
    Random random = new Random(1);
    int covered = 0;
    for (int study = 0; study < 1000; study++) {
      Map<String, Sample.Total> cards = new HashMap<>();
      for (int card = 0; card < 63; card++) {
        int clues = card < 3 ? 30 : 2;
        cards.put("" + card, new Sample.Total(random.nextDouble() < 0.3 ? clues : 0, clues));
      }
      Estimate share = Intervals.share(new Sample(cards));
      covered += share.low() <= 0.3 && 0.3 <= share.high() ? 1 : 0;
    }
    assertThat(covered).isGreaterThanOrEqualTo(950);
  }

  @Test
  void scoresOnTwoCardsDifferByNoMoreThanIsPossible() {
    Estimate gap = Paired.difference(independent(0.9, 0.4), independent(0.6, 0.4));
    assertThat(gap.low()).isBetween(-1.0, -0.5);
    assertThat(gap.high()).isBetween(0.5, 1.0);
  }
}
