package ambiguity.dixit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ambiguity.dixit.Power.Of;
import org.junit.jupiter.api.Test;

class PowerTest {
  private final Power forty = new Power(84, 168, 5, 40);

  /**
   * An independent simulation gave 80% to 85% for the larger forecast, and under 10% for the other.
   */
  @Test
  void agreesWithAnIndependentSimulation() {
    assertThat(forty.at(Of.EVERYBODY, 0.117, 0.253, 600).value()).isBetween(0.77, 0.88);
    assertThat(forty.at(Of.EVERYBODY, 0.095, 0.129, 600).value()).isLessThan(0.1);
  }

  /** Single votes are independent, so the textbook gap is 2.8 standard errors of two shares. */
  @Test
  void withOneVoterAClueTheGapIsTheTextbooks() {
    assertThat(new Power(400, 400, 1, 100).detectable(Of.VOTES))
        .isCloseTo(2.8 * Math.sqrt(2 * 0.25 / 400), within(0.012));
  }

  @Test
  void theDetectableGapIsFoundFourTimesInFive() {
    double from = forty.baseline(Of.EVERYBODY);
    assertThat(forty.at(Of.EVERYBODY, from, from + forty.detectable(Of.EVERYBODY), 600).value())
        .isBetween(0.73, 0.87);
  }

  @Test
  void tooFewCardsDetectNothing() {
    assertThat(new Power(3, 3, 5, 10).detectable(Of.EVERYBODY)).isNaN();
    assertThat(new Power(1, 1, 1, 2).detectable(Of.VOTES)).isNaN();
  }
}
