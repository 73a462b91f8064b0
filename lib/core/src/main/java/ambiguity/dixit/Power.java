package ambiguity.dixit;

import ambiguity.stats.Estimate;
import ambiguity.stats.Intervals;
import ambiguity.stats.Paired;
import ambiguity.stats.Sample;
import ambiguity.stats.Seeds;
import ambiguity.stats.TwoWay;
import ambiguity.stats.TwoWay.Ballot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.rng.sampling.PermutationSampler;
import org.apache.commons.statistics.distribution.BetaDistribution;

/**
 * What a study with voters can detect, found by simulating it and running the test that its results
 * will get. Voters are alike, and each clue has its own chance of being found, drawn from a beta
 * distribution. Its mean sets a source's true share. Its correlation r is that of people's real
 * rounds, by the method of moments (Kleinman 1973): the share of five voters who find a clue has
 * the variance m(1 − m)(1 + 4r) / 5, where m is its mean.
 */
public final class Power {
  /** What two sources are compared in. */
  public enum Of {
    /** The share of votes on the target. */
    VOTES,
    /** The share of clues that all of their voters find. */
    EVERYBODY
  }

  private static final int RUNS = 200;
  private static final double HIGHEST = 0.99;

  private final int cards;
  private final int clues;
  private final int voters;
  private final int people;
  private final double found;
  private final double correlation;

  /** Two sources with so many clues each, on these cards, with so many of the people for a clue. */
  public Power(int cards, int clues, int voters, int people) {
    this.cards = cards;
    this.clues = clues;
    this.voters = voters;
    this.people = people;
    double[] shares =
        ThirdParty.measures().entrySet().stream()
            .filter(clue -> clue.getKey().startsWith("human/"))
            .mapToDouble(clue -> clue.getValue().found())
            .sorted()
            .toArray();
    found = Arrays.stream(shares).average().orElseThrow();
    double squares = Arrays.stream(shares).map(share -> share * share).average().orElseThrow();
    correlation = (5 * (squares - found * found) / (found * (1 - found)) - 1) / 4;
  }

  /** The true share for a source whose clues are as hard as people's real ones. */
  public double baseline(Of outcome) {
    return share(outcome, found);
  }

  /** All of k voters find a clue with the chance E[p^k]: the product of (a + i) / (a + b + i). */
  private double share(Of outcome, double mean) {
    double size = 1 / correlation - 1;
    return IntStream.range(0, outcome == Of.VOTES ? 1 : voters)
        .mapToDouble(i -> (mean * size + i) / (size + i))
        .reduce(1, (all, next) -> all * next);
  }

  /** The share of simulated studies whose 95% interval is above zero, if these shares are true. */
  public Estimate at(Of outcome, double lower, double higher, int runs) {
    double[] bounds = lowerBounds(outcome, lower, higher, runs);
    double[] above = Arrays.stream(bounds).map(bound -> bound > 0 ? 1 : 0).toArray();
    String[] studies =
        IntStream.range(0, above.length).mapToObj(String::valueOf).toArray(String[]::new);
    return Intervals.share(new Sample(above, studies));
  }

  /** The gap above the {@link #baseline} that four studies in five detect; NaN if there is none. */
  public double detectable(Of outcome) {
    double widest = share(outcome, HIGHEST) - baseline(outcome);
    double gap = Math.min(widest, 1.2 / Math.sqrt(clues));
    // Large studies would take long, and their gaps are so small that a rough one will do.
    int runs = Math.clamp(1000L * RUNS / ((long) clues * voters), 10, RUNS);
    // The bounds move about as far as the gap does, and a fifth of them may stay below zero.
    for (int step = 0; step < 10; step++) {
      double[] bounds = lowerBounds(outcome, baseline(outcome), baseline(outcome) + gap, runs);
      double spare = bounds[bounds.length / 5];
      if (Double.isNaN(spare) || (gap == widest && spare <= 0)) {
        return Double.NaN;
      }
      gap = Math.clamp(gap - spare, 0, widest);
      if (Math.abs(spare) < 0.003) {
        break;
      }
    }
    return gap;
  }

  private double[] lowerBounds(Of outcome, double lower, double higher, int runs) {
    double[] means =
        DoubleStream.of(higher, lower)
            .map(share -> new BrentSolver().solve(100, mean -> share(outcome, mean) - share, 0, 1))
            .toArray();
    return IntStream.range(0, runs)
        .parallel()
        .mapToDouble(run -> study(outcome, means, run).low())
        .sorted()
        .toArray();
  }

  private Estimate study(Of outcome, double[] means, int run) {
    var random = Seeds.generator(run);
    double size = 1 / correlation - 1;
    var panels = new PermutationSampler(random, people, voters);
    List<List<Ballot>> ballots = List.of(new ArrayList<>(), new ArrayList<>());
    double[][] everybody = new double[2][clues];
    String[] targets =
        IntStream.range(0, clues).mapToObj(i -> "" + i % cards).toArray(String[]::new);
    for (int source = 0; source < 2; source++) {
      double mean = means[source];
      var chances = BetaDistribution.of(mean * size, (1 - mean) * size).createSampler(random);
      for (int clue = 0; clue < clues; clue++) {
        double chance = chances.sample();
        everybody[source][clue] = 1;
        for (int voter : panels.sample()) {
          double hit = random.nextDouble() < chance ? 1 : 0;
          ballots.get(source).add(new Ballot("" + clue, targets[clue], "" + voter, hit));
          everybody[source][clue] *= hit;
        }
      }
    }
    return (outcome == Of.VOTES
            ? TwoWay.compare(ballots.getFirst(), ballots.getLast())
            : Paired.compare(new Sample(everybody[0], targets), new Sample(everybody[1], targets)))
        .difference();
  }
}
