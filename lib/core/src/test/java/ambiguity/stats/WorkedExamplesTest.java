package ambiguity.stats;

import static ambiguity.stats.Inputs.independent;
import static ambiguity.stats.Inputs.singly;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ambiguity.stats.Agreement.Scale;
import org.junit.jupiter.api.Test;

/** Textbook examples. Each tolerance is half a unit of the last digit that is usually printed. */
class WorkedExamplesTest {
  /** Krippendorff (2011), four observers and twelve units, with seven codes missing. */
  @Test
  void twoPanelsAgreeAsTheirPairsOfCodersDo() {
    String[] cards = {"a", "b", "c"};
    Agreement panels =
        Agreement.between(Inputs.counts(3, "123", "122"), Inputs.counts(3, "13.", "133"), cards);
    String[] spelledOut = "a a a a b b b b c c".split(" ");
    Agreement pairs = new Agreement(Inputs.counts(3, "1111222232", "1111333333"), spelledOut);
    assertThat(panels.alpha(Scale.ORDINAL)).isEqualTo(pairs.alpha(Scale.ORDINAL));
    assertThat(panels.raw()).isEqualTo(pairs.raw());
    assertThat(panels.standardKappa().low()).isCloseTo(pairs.standardKappa().low(), within(1e-12));
  }

  @Test
  void krippendorffsReliabilityData() {
    Agreement observers =
        Inputs.agreement(5, "123321412...", "1233224125.3", ".3332342251.", "12332441251.");
    assertThat(observers.alpha(Scale.NOMINAL).value()).isCloseTo(0.743, within(5e-4));
    assertThat(observers.alpha(Scale.ORDINAL).value()).isCloseTo(0.815, within(5e-4));
    assertThat(observers.alpha(Scale.ORDINAL).n()).isEqualTo(11);
  }

  /** Fleiss (1971), six diagnoses of each of thirty patients. */
  @Test
  void fleissDiagnoses() {
    String[] patients =
        ("00060 03003 01401 00006 03030 20400 00402 20310 20040 00006 10050 11040 03300 10050 02031"
                + " 00501 30012 51000 02040 10203 00006 01050 02013 20040 10041 05010 40002 02040"
                + " 10500 00006")
            .split(" ", -1);
    int[][] counts = new int[30][];
    for (int i = 0; i < 30; i++) {
      counts[i] = patients[i].chars().map(digit -> digit - '0').toArray();
    }
    Agreement psychiatrists = new Agreement(counts, singly(30));
    assertThat(psychiatrists.kappa().value()).isCloseTo(0.430, within(5e-4));
    assertThat(psychiatrists.raw().value()).isCloseTo(0.5556, within(5e-5));
  }

  /** Student (1908), extra hours of sleep. R's t.test gives p = 0.002833. */
  @Test
  void studentsSleepData() {
    Sample hours = independent(1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4);
    Estimate gain = Intervals.mean(hours);
    assertThat(gain.value()).isCloseTo(1.58, within(1e-9));
    assertThat(gain.low()).isCloseTo(0.7001142, within(5e-8));
    assertThat(gain.high()).isCloseTo(2.4598858, within(5e-8));
    assertThat(Paired.compare(hours, independent(new double[10]), Range.ANY).p())
        .isCloseTo(0.002833, within(5e-7));
  }

  /** Fisher (1935), Darwin's fifteen pairs of maize plants: 1,726 of the 32,768 patterns. */
  @Test
  void darwinsMaize() {
    double[] eighths = {49, -67, 8, 16, 6, 23, 28, 41, 14, 29, 56, 24, 75, 60, -48};
    assertThat(SignFlip.test(eighths)).isEqualTo(1726 / 32768.0);
  }

  /** Wikipedia, "Holm–Bonferroni method". */
  @Test
  void holmsFourHypotheses() {
    assertThat(Holm.adjust(0.01, 0.04, 0.03, 0.005))
        .containsExactly(new double[] {0.03, 0.06, 0.06, 0.02}, within(1e-12));
  }

  /** Wikipedia, "Spearman's rank correlation coefficient": IQ and hours of television. */
  @Test
  void spearmansTenPeople() {
    double[] iq = {106, 100, 86, 101, 99, 103, 97, 113, 112, 110};
    double[] hours = {7, 27, 2, 50, 28, 29, 20, 12, 6, 17};
    assertThat(Spearman.correlation(iq, hours, singly(10)).value())
        .isCloseTo(-29 / 165.0, within(1e-12));
  }
}
