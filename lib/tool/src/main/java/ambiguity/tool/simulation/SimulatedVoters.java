package ambiguity.tool.simulation;

import ambiguity.stats.Estimate;
import ambiguity.stats.Intervals;
import ambiguity.stats.Sample;
import ambiguity.stats.TwoWay.Ballot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegratorFactory;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;

/**
 * Simulated people, five of whom vote on each clue. A vote comes from a standard normal variable:
 * the sum of the clue's ease, the voter's skill, and luck. Half of the variance of skill is the
 * same for every source, and half is a knack for one source, which does not cancel in a gap.
 */
public final class SimulatedVoters {
  private static final int VOTERS = 5;

  // The parts of the variance. With this ease, a rate of 41% has nobody find 20%, as in real games.
  private static final double EASE = 0.38;
  private static final double SKILL = 0.15;

  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

  private static final GaussIntegrator HERMITE = new GaussIntegratorFactory().hermite(30);

  private final double[] skills;

  /** So many people, drawn anew for this study. */
  public SimulatedVoters(SimulatedSource study, int people) {
    skills = study.normals(people);
  }

  /**
   * Their votes on a source's clues, of which this share would fall on the target among all people.
   */
  public List<Ballot> vote(SimulatedSource source, double rate) {
    double bar = NORMAL.inverseCumulativeProbability(rate);
    double[] ease = source.ease();
    double[] knacks = source.normals(skills.length);
    String[] cards = source.clusters();
    List<Ballot> ballots = new ArrayList<>();
    for (int clue = 0; clue < ease.length; clue++) {
      for (int voter : source.choose(VOTERS, skills.length)) {
        double z =
            Math.sqrt(EASE) * ease[clue]
                + Math.sqrt(SKILL / 2) * (skills[voter] + knacks[voter])
                + Math.sqrt(1 - EASE - SKILL) * source.normals(1)[0];
        ballots.add(new Ballot("" + clue, cards[clue], "" + voter, z < bar ? 1 : 0));
      }
    }
    return ballots;
  }

  /** The share of votes on the target, with an interval that takes no notice of the voters. */
  public static Estimate byCardAlone(List<Ballot> ballots) {
    return Intervals.share(
        new Sample(
            ballots.stream().mapToDouble(Ballot::found).toArray(),
            ballots.stream().map(Ballot::card).toArray(String[]::new)));
  }

  /** For each clue, 1 if between {@code least} and {@code most} of its voters found the card. */
  public static Sample foundBy(List<Ballot> ballots, int least, int most) {
    int clues = ballots.size() / VOTERS;
    double[] found = new double[clues];
    IntStream.range(0, ballots.size()).forEach(i -> found[i / VOTERS] += ballots.get(i).found());
    return new Sample(
        DoubleStream.of(found).map(n -> least <= n && n <= most ? 1 : 0).toArray(),
        IntStream.range(0, clues)
            .mapToObj(i -> ballots.get(i * VOTERS).card())
            .toArray(String[]::new));
  }

  /** The true mean of {@link #foundBy}: a binomial chance, averaged over the clue's ease. */
  public static double chance(double rate, int least, int most) {
    double bar = NORMAL.inverseCumulativeProbability(rate);
    double sum =
        HERMITE.integrate(
            x -> {
              double z = (bar - Math.sqrt(2 * EASE) * x) / Math.sqrt(1 - EASE);
              return BinomialDistribution.of(VOTERS, NORMAL.cumulativeProbability(z))
                  .probability(least - 1, most);
            });
    return sum / Math.sqrt(Math.PI);
  }
}
