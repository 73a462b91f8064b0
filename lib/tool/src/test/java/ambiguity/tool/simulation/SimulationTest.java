package ambiguity.tool.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ambiguity.data.Estimates;
import ambiguity.stats.Agreement;
import ambiguity.stats.Agreement.Scale;
import ambiguity.stats.Estimate;
import ambiguity.stats.Intervals;
import ambiguity.stats.Spearman;
import ambiguity.stats.TwoWay;
import ambiguity.stats.TwoWay.Ballot;
import ambiguity.tool.simulation.SimulatedSource.CardEffects;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.Table;

/** The generators have the true values that the simulation counts on, and it can see a failure. */
class SimulationTest {
  private static final CardEffects STRONG = new CardEffects(0.3, 0.5);

  private static SimulatedSource huge(CardEffects effects) {
    return new SimulatedSource(CardLayout.even(30_000, 2), 0.3, effects, 1, false);
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }

  @Test
  void outcomesHaveTheirStatedMeans() {
    SimulatedSource study = huge(STRONG);
    double[] logOdds = new double[60_000];
    Arrays.fill(logOdds, Math.log(0.25));
    assertThat(mean(study.events(0.1))).isCloseTo(0.1, within(0.006));
    assertThat(mean(study.events(logOdds))).isCloseTo(0.2, within(0.008));
    assertThat(mean(study.scores(0.7))).isCloseTo(0.7, within(0.006));
    assertThat(mean(study.lengths(4, 0.6))).isCloseTo(4, within(0.06));
  }

  /** Two normals with correlation r are both negative with probability 1/4 + asin(r) / 2 pi. */
  @Test
  void cluesOfOneCardAreAsAlikeAsStated() {
    SimulatedSource study = huge(STRONG);
    double[] events = study.events(0.5);
    double[] others = study.baseline(2, STRONG).events(0.5);
    double within = 0;
    double between = 0;
    for (int i = 0; i < events.length; i += 2) {
      within += events[i] * events[i + 1] / 30_000;
      between += events[i] * others[i] / 30_000;
    }
    assertThat(within).isCloseTo(0.25 + Math.asin(0.8) / (2 * Math.PI), within(0.01));
    assertThat(between).isCloseTo(0.25 + Math.asin(0.3) / (2 * Math.PI), within(0.01));
  }

  @Test
  void everyCoefficientEqualsTheClarity() {
    SimulatedSource study = huge(STRONG);
    double[][] codes = study.codes(3, 0.6);
    Agreement coders = study.agreement(0.6);
    Estimate rho = Spearman.correlation(codes[0], codes[1], study.clusters(), study.resampling());
    for (Estimate estimate :
        List.of(coders.alpha(Scale.ORDINAL), coders.alpha(Scale.NOMINAL), coders.kappa(), rho)) {
      assertThat(estimate.value()).isCloseTo(0.6, within(0.015));
    }
    assertThat(coders.raw().value()).isCloseTo(study.rawAgreement(0.6), within(0.006));
  }

  @Test
  void votersFindTheCardAsOftenAsStated() {
    SimulatedSource study = new SimulatedSource(CardLayout.even(20_000, 1), 0.4, STRONG, 1, false);
    var ballots = new SimulatedVoters(study, 20_000).vote(study, 0.4);
    assertThat(ballots.stream().mapToDouble(b -> b.found()).average().orElseThrow())
        .isCloseTo(0.4, within(0.01));
    for (int found : List.of(0, 5)) {
      assertThat(SimulatedVoters.foundBy(ballots, found, found).mean())
          .isCloseTo(SimulatedVoters.chance(0.4, found, found), within(0.01));
    }
  }

  @Test
  void sharesOfVotesAreCoveredOnlyWhenVotersAreAllowedFor() {
    var tenPeople = new Simulation(300, STRONG, List.of(CardLayout.even(84, 2)), List.of(0.4));
    Function<SimulatedSource, List<Ballot>> votes = s -> new SimulatedVoters(s, 10).vote(s, 0.4);
    Table both = tenPeople.coverage("two-way", s -> TwoWay.share(votes.apply(s)), _ -> 0.4);
    Table cards =
        tenPeople.coverage("cards", s -> SimulatedVoters.byCardAlone(votes.apply(s)), _ -> 0.4);
    assertThat(Estimates.in(both).getFirst().high()).isGreaterThan(0.95);
    assertThat(Estimates.in(cards).getFirst().high()).isLessThan(0.95);
  }

  private static Simulation rare(int studies) {
    return new Simulation(studies, STRONG, List.of(CardLayout.even(84, 5)), List.of(0.03));
  }

  /** By card, and with the cards ignored. */
  private static List<Estimate> shareCoverage(int studies) {
    return Estimates.in(
        rare(studies).coverage("share", s -> Intervals.share(s.sample(s.events(0.03))), _ -> 0.03));
  }

  @Test
  void rareSharesAreCoveredOnlyWhenCardsAreRespected() {
    List<Estimate> coverage = shareCoverage(3000);
    assertThat(coverage.getFirst().low()).isGreaterThan(0.95);
    assertThat(coverage.getLast().high()).isLessThan(0.95);
  }

  @Test
  void threadsDoNotMatter() throws Exception {
    try (ForkJoinPool one = new ForkJoinPool(1);
        ForkJoinPool five = new ForkJoinPool(5)) {
      assertThat(one.submit(() -> shareCoverage(200)).get())
          .isEqualTo(five.submit(() -> shareCoverage(200)).get());
    }
  }

  @Test
  void studiesWithoutAnIntervalAreNotCounted() {
    Table none = rare(20).coverage("none", _ -> Estimate.undefined(3, "why"), _ -> 0);
    Estimate pooled = Simulation.pooled(rare(20).count("all", _ -> 1).append(none));
    assertThat(pooled.n()).isEqualTo(21);
    assertThat(pooled.low()).isCloseTo(Math.pow(0.025, 1 / 21.0), within(1e-9));
  }
}
