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
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.rng.sampling.PermutationSampler;
import org.apache.commons.statistics.distribution.BetaDistribution;

/**
 * What a study with voters can detect, found by simulating it and running the test that its results
 * will get. Each clue has its own chance of being found, drawn from a beta distribution. For the
 * first source its mean m and correlation r are those of people's real rounds, by the method of
 * moments: the share of a clue's five voters who find it has the variance m(1 - m)(1 + 4r) / 5. The
 * second source has a higher mean and the same r. Voters are alike in skill.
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

  /** The true share for the first source, whose clues are like people's. */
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

  /** The share of simulated studies whose 95% interval lies above zero, if this is the true gap. */
  public Estimate at(Of outcome, double gap, int runs) {
    double[] bounds = lowerBounds(outcome, gap, runs);
    double[] above = Arrays.stream(bounds).map(bound -> bound > 0 ? 1 : 0).toArray();
    String[] studies =
        IntStream.range(0, above.length).mapToObj(String::valueOf).toArray(String[]::new);
    return Intervals.share(new Sample(above, studies));
  }

  /** The gap that four studies in five detect; NaN if there is none. */
  public double detectable(Of outcome) {
    double widest = share(outcome, HIGHEST) - baseline(outcome);
    double gap = Math.min(widest, 1.2 / Math.sqrt(clues));
    // Large studies would take long, and their gaps are so small that a rough one will do.
    int runs = Math.clamp(1000L * RUNS / ((long) clues * voters), 10, RUNS);
    // The bounds move about as far as the gap does, and a fifth of them may stay below zero.
    for (int step = 0; step < 10; step++) {
      double[] bounds = lowerBounds(outcome, gap, runs);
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

  private double[] lowerBounds(Of outcome, double gap, int runs) {
    double wanted = baseline(outcome) + gap;
    double higher = new BrentSolver().solve(100, mean -> share(outcome, mean) - wanted, 0, 1);
    return IntStream.range(0, runs)
        .parallel()
        .mapToDouble(run -> study(outcome, higher, run).low())
        .sorted()
        .toArray();
  }

  private Estimate study(Of outcome, double higher, int run) {
    var random = Seeds.generator(run);
    double size = 1 / correlation - 1;
    var panels = new PermutationSampler(random, people, voters);
    List<List<Ballot>> ballots = List.of(new ArrayList<>(), new ArrayList<>());
    double[][] everybody = new double[2][clues];
    String[] targets =
        IntStream.range(0, clues).mapToObj(i -> "" + i % cards).toArray(String[]::new);
    for (int source = 0; source < 2; source++) {
      double mean = source == 0 ? higher : found;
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
