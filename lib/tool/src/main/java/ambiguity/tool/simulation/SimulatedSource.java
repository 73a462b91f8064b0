package ambiguity.tool.simulation;

import ambiguity.stats.Agreement;
import ambiguity.stats.Resampling;
import ambiguity.stats.Sample;
import ambiguity.stats.Seeds;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;

/**
 * Simulated clues of one source, whose true values are known exactly. Each outcome comes from a
 * standard normal variable: the sum of a card effect that all sources share, a card effect of this
 * source's own, and noise.
 */
public final class SimulatedSource {
  /** The parts of the variance that are due to the two card effects. */
  public record CardEffects(double shared, double own) {
    public CardEffects {
      if (shared < 0 || own < 0 || shared + own > 1) {
        throw new IllegalArgumentException("not parts of a variance: " + shared + " and " + own);
      }
    }
  }

  /** Far fewer than in a real analysis. Each study draws its own, so their luck averages out. */
  private static final int RESAMPLES = 199;

  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);
  // Whether a clue is hard to code, and what coders then guess, depend less on its card.
  private static final CardEffects CODING = new CardEffects(0, 0.3);

  private final double rate;
  private final CardEffects effects;
  private final boolean ignoresCards;
  private final int[] cardOfClue;
  private final UniformRandomProvider random;
  private final ContinuousDistribution.Sampler normal;
  private final double[] sharedEffects;

  /** With {@code ignoresCards}, the same data are analysed as if each clue had its own card. */
  SimulatedSource(
      CardLayout layout, double rate, CardEffects effects, long stream, boolean ignoresCards) {
    this.rate = rate;
    this.effects = effects;
    this.ignoresCards = ignoresCards;
    cardOfClue = layout.cardOfClue();
    random = Seeds.generator(stream);
    normal = NORMAL.createSampler(random);
    sharedEffects = normal.samples(layout.cards()).toArray();
  }

  private SimulatedSource(SimulatedSource other, int clues, CardEffects effects) {
    rate = other.rate;
    this.effects = effects;
    ignoresCards = other.ignoresCards;
    cardOfClue = CardLayout.even(other.sharedEffects.length, clues).cardOfClue();
    random = other.random;
    normal = other.normal;
    sharedEffects = other.sharedEffects;
  }

  /** Another source on the same cards, with at least so many clues on each, or as many as this. */
  public SimulatedSource baseline(int leastClues, CardEffects effects) {
    int clues = Math.max(leastClues, cardOfClue.length / sharedEffects.length);
    return new SimulatedSource(this, clues, effects);
  }

  /** The rate of the setting that is being simulated. */
  public double rate() {
    return rate;
  }

  /** For each clue 1, with this probability, or 0. */
  public double[] events(double chance) {
    double bar = NORMAL.inverseCumulativeProbability(chance);
    return draw(effects, z -> z < bar ? 1 : 0);
  }

  /** For each clue 1, with the probability that its log odds give, or 0. */
  public double[] events(double[] logOdds) {
    double[] luck = draw(effects, NORMAL::cumulativeProbability);
    Arrays.setAll(luck, i -> luck[i] * (1 + Math.exp(-logOdds[i])) < 1 ? 1 : 0);
    return luck;
  }

  /** Numbers from 0 to 1 with this mean, such as shares of votes; the more skewed, the lower. */
  public double[] scores(double mean) {
    double centre = Math.sqrt(2) * NORMAL.inverseCumulativeProbability(mean);
    return draw(effects, z -> NORMAL.cumulativeProbability(centre + z));
  }

  /**
   * Log-normal numbers with this mean, such as lengths; {@code spread} is that of their logs. Their
   * card effect is all their own, so that as a predictor they are unrelated to an outcome's.
   */
  public double[] lengths(double mean, double spread) {
    var own = new CardEffects(0, effects.shared() + effects.own());
    return draw(own, z -> mean * Math.exp(spread * z - spread * spread / 2));
  }

  /**
   * Each coder's code, 0, 1 or 2, for each clue; the first two codes share the setting's rate. With
   * probability {@code clarity} all coders give the same code, and otherwise each guesses with the
   * same probabilities. So alpha, kappa and the correlation of two coders all equal the clarity.
   */
  public double[][] codes(int coders, double clarity) {
    double first = NORMAL.inverseCumulativeProbability(rate / 2);
    double second = NORMAL.inverseCumulativeProbability(rate);
    DoubleUnaryOperator category = z -> z < first ? 0 : z < second ? 1 : 2;
    double[] agreed = draw(effects, category);
    double bar = NORMAL.inverseCumulativeProbability(clarity);
    double[] difficulty = draw(CODING, z -> z);
    double[][] codes = new double[coders][];
    for (int coder = 0; coder < coders; coder++) {
      double[] guess = draw(CODING, category);
      Arrays.setAll(guess, i -> difficulty[i] < bar ? agreed[i] : guess[i]);
      codes[coder] = guess;
    }
    return codes;
  }

  /** The true share of pairs of coders who agree in {@link #codes}. */
  public double rawAgreement(double clarity) {
    return clarity + (1 - clarity) * (rate * rate / 2 + (1 - rate) * (1 - rate));
  }

  /** The agreement of three coders' {@link #codes}. */
  public Agreement agreement(double clarity) {
    int[][] counts = new int[cardOfClue.length][3];
    for (double[] coder : codes(3, clarity)) {
      IntStream.range(0, coder.length).forEach(i -> counts[i][(int) coder[i]]++);
    }
    return new Agreement(counts, clusters(), resampling());
  }

  public Resampling resampling() {
    return new Resampling(RESAMPLES, random.nextLong());
  }

  /** Each clue's card or, if cards are ignored, a cluster of its own. */
  public String[] clusters() {
    String[] clusters = new String[cardOfClue.length];
    for (int i = 0; i < clusters.length; i++) {
      boolean sameCard = !ignoresCards && i > 0 && cardOfClue[i] == cardOfClue[i - 1];
      clusters[i] = sameCard ? clusters[i - 1] : String.valueOf(ignoresCards ? i : cardOfClue[i]);
    }
    return clusters;
  }

  public Sample sample(double[] values) {
    return new Sample(values, clusters());
  }

  /** The same values, as if they were for other cards than any other source's. */
  public Sample apart(double[] values) {
    return new Sample(
        values, Arrays.stream(clusters()).map("other "::concat).toArray(String[]::new));
  }

  /** For each clue, a standard normal number with this source's card effects. */
  double[] ease() {
    return draw(effects, z -> z);
  }

  double[] normals(int count) {
    return normal.samples(count).toArray();
  }

  /** So many different numbers below {@code among}. */
  int[] choose(int count, int among) {
    return random.ints(0, among).distinct().limit(count).toArray();
  }

  private double[] draw(CardEffects parts, DoubleUnaryOperator outcome) {
    double shared = Math.sqrt(parts.shared());
    double own = Math.sqrt(parts.own());
    double noise = Math.sqrt(Math.max(0, 1 - parts.shared() - parts.own()));
    double[] cards = new double[sharedEffects.length];
    Arrays.setAll(cards, card -> shared * sharedEffects[card] + own * normal.sample());
    double[] clues = new double[cardOfClue.length];
    Arrays.setAll(
        clues, i -> outcome.applyAsDouble(cards[cardOfClue[i]] + noise * normal.sample()));
    return clues;
  }
}
