package ambiguity.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What must hold for every share, bounded mean and difference. The seeded studies have events or
 * scores, equal or unequal cells, and from one card to more than the exact method takes.
 */
@ParameterizedClass
@MethodSource("seeds")
class BoundedMeanPropertiesTest {
  private static final double ROUNDING = 1e-10;
  private static final int[] CARDS = {1, 2, 4, 10, 20, 30, 84, 249, 250, 600};

  private final Random random;
  private final String[] cards;
  private final double[] first;
  private final double[] second;

  BoundedMeanPropertiesTest(int seed) {
    random = new Random(Seeds.generator(seed).nextLong());
    int clues = 1 + random.nextInt(10);
    boolean equal = random.nextBoolean();
    cards =
        IntStream.range(0, CARDS[seed % CARDS.length])
            .flatMap(c -> IntStream.range(0, equal ? clues : 1 + random.nextInt(clues)).map(_ -> c))
            .mapToObj(String::valueOf)
            .toArray(String[]::new);
    double rate = Math.pow(random.nextDouble(), 2);
    boolean events = seed / CARDS.length % 3 > 0;
    first = draw(rate + 3 * random.nextDouble() / Math.sqrt(cards.length), events);
    second = draw(rate, events);
  }

  static IntStream seeds() {
    return IntStream.range(0, 120);
  }

  private double[] draw(double rate, boolean events) {
    return random
        .doubles(cards.length)
        .map(u -> events ? (u < rate ? 1 : 0) : Math.pow(u, 1 / rate))
        .toArray();
  }

  private Estimate share(double[] values) {
    return Intervals.share(new Sample(values, cards));
  }

  private Paired.Result compare(double[] a, double[] b) {
    return Paired.compare(new Sample(a, cards), new Sample(b, cards));
  }

  private static double[] with(double[] values, int item, double value) {
    double[] changed = values.clone();
    changed[item] = value;
    return changed;
  }

  private static void assertNoLower(Estimate after, Estimate before) {
    assertThat(after.low()).isGreaterThanOrEqualTo(before.low() - ROUNDING);
    assertThat(after.high()).isGreaterThanOrEqualTo(before.high() - ROUNDING);
  }

  @Test
  void pIsBelowFivePerCentExactlyWhenTheIntervalExcludesZero() {
    double[] values = first;
    // Each step takes the sides further apart, so most studies cross the line on the way.
    for (int step = 0; step < 12; step++) {
      Paired.Result test = compare(values, second);
      assertThat(test.p()).isPositive().isLessThanOrEqualTo(1);
      assertThat(test.p() < 0.05)
          .isEqualTo(test.difference().low() > 0 || test.difference().high() < 0);
      values = with(values, random.nextInt(cards.length), 1);
    }
  }

  @Test
  void theSameHoldsForGroupsOnDifferentCards() {
    Sample ours = new Sample(first, cards);
    Sample theirs =
        new Sample(second, Arrays.stream(cards).map("other "::concat).toArray(String[]::new));
    Paired.Result test = Unpaired.compare(ours, theirs, Range.UNIT);
    Estimate gap = test.difference();
    assertThat(test.p() < 0.05).isEqualTo(gap.low() > 0 || gap.high() < 0);
    assertThat(new double[] {-1, gap.low(), gap.value(), gap.high(), 1}).isSorted();
    assertThat(Unpaired.compare(theirs, ours, Range.UNIT).p()).isCloseTo(test.p(), within(1e-9));
  }

  @Test
  void eachBoundIsTheMeanWhosePIsFivePerCent() {
    MeanTest test = MeanTest.of(new Sample(first, cards), Range.UNIT);
    for (double bound : new double[] {test.estimate().low(), test.estimate().high()}) {
      if (bound > 0 && bound < 1) {
        assertThat(test.p(bound)).isCloseTo(0.05, within(1e-7));
      }
    }
  }

  @Test
  void boundsHoldTheValueAndStayInRange() {
    Estimate share = share(first);
    Estimate gap = compare(first, second).difference();
    assertThat(new double[] {0, share.low(), share.value(), share.high(), 1}).isSorted();
    assertThat(new double[] {-1, gap.low(), gap.value(), gap.high(), 1}).isSorted();
    assertThat(compare(first, first).difference().high()).isPositive();
  }

  @Test
  void unitsDoNotMatter() {
    Range range = new Range(-40, 60);
    Sample a = new Sample(Arrays.stream(first).map(x -> 100 * x - 40).toArray(), cards);
    Sample b = new Sample(Arrays.stream(second).map(x -> 100 * x - 40).toArray(), cards);
    Paired.Result scaled = Paired.compare(a, b, range);
    Paired.Result plain = compare(first, second);
    assertThat(scaled.p()).isCloseTo(plain.p(), within(1e-8 * plain.p()));
    assertThat(scaled.difference().low()).isCloseTo(100 * plain.difference().low(), within(1e-7));
    assertThat(Intervals.mean(a, range).high())
        .isCloseTo(100 * share(first).high() - 40, within(1e-7));
  }

  @Test
  void oneMoreEventLowersNeitherBound() {
    for (int item : random.ints(6, 0, cards.length).toArray()) {
      assertNoLower(share(with(first, item, 1)), share(first));
      Estimate gap = compare(first, second).difference();
      assertNoLower(compare(with(first, item, 1), second).difference(), gap);
      assertNoLower(gap, compare(first, with(second, item, 1)).difference());
    }
  }

  /** Leaving out a non-event moves its card's mean by no more than making it an event does. */
  @Test
  void oneNonEventFewerMovesPLessThanOneMoreEvent() {
    int item = random.nextInt(cards.length);
    double[] before = with(first, item, 0);
    boolean alone = Arrays.stream(cards).filter(cards[item]::equals).count() == 1;
    Paired.Result old = compare(before, second);
    Paired.Result fewer = compare(with(before, item, alone ? 0 : Double.NaN), second);
    Paired.Result more = compare(with(before, item, 1), second);
    assertNoLower(fewer.difference(), old.difference());
    assertNoLower(more.difference(), fewer.difference());
    if (old.difference().value() > 0) {
      assertThat(fewer.p()).isBetween(more.p() * (1 - 1e-9), old.p() * (1 + 1e-9));
      assertThat(fewer.p()).isGreaterThan(old.p() / 4);
    }
  }
}
