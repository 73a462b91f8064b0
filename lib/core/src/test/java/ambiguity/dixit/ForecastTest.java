package ambiguity.dixit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ambiguity.data.Measures;
import ambiguity.stats.Estimate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The reference values are from an independent computation in Python. */
class ForecastTest {
  private static final Study STUDY = BuiltIn.study();
  private static final Forecast TRAINED = Forecast.trained();

  private static Table margins(String source) {
    return STUDY
        .of(source)
        .selectColumns("id", "card")
        .joinOn("id")
        .inner(Measures.read("dixit-trained", "id"));
  }

  @Test
  void theTrainedListenersForecastMatchesTheReference() {
    Estimate nobody = TRAINED.mean(margins("human-moved")).get("nobody");
    assertThat(nobody.value()).isCloseTo(0.164975, within(1e-6));
    assertThat(nobody.n()).isEqualTo(420);
    Estimate gap = TRAINED.gap(margins("claude-minimal"), margins("human-moved")).get("everybody");
    assertThat(gap.value()).isCloseTo(0.033733, within(1e-6));
    assertThat(gap.low()).isCloseTo(0.016, within(0.003));
    assertThat(gap.high()).isCloseTo(0.055, within(0.003));
    assertThat(gap.n()).isEqualTo(84);
  }

  @Test
  void theModelListenersForecastMatchesTheReference() {
    Forecast forecast = new Forecast(STUDY.of("human"), "listener");
    assertThat(forecast.mean(STUDY.of("claude-minimal")).get("everybody").value())
        .isCloseTo(0.253223, within(1e-6));
    Estimate gap = forecast.gap(STUDY.of("arena"), STUDY.of("human-moved")).get("some");
    assertThat(gap.value()).isCloseTo(-0.105151, within(1e-6));
    assertThat(gap.low()).isCloseTo(-0.21, within(0.02));
    assertThat(gap.high()).isCloseTo(-0.02, within(0.02));
  }

  @Test
  void identicalCluesStillHaveTheUncertaintyOfTheFit() {
    Table clues =
        Table.create(
            StringColumn.create("card", ThirdParty.CARDS),
            DoubleColumn.create("margin", IntStream.range(0, 84).mapToDouble(_ -> 0)));
    Estimate nobody = TRAINED.mean(clues).get("nobody");
    assertThat(nobody.value()).isCloseTo(TRAINED.at(0).nobody(), within(1e-12));
    // About the binomial margin for a rate of 15% in 2,208 rounds, which is 1.5 points.
    assertThat((nobody.high() - nobody.low()) / 2).isBetween(0.011, 0.022);
  }

  @Test
  void fewCardsGetNoIntervalAndAnotherDeckIsRefused() {
    Table few = margins("human").first(4);
    assertThat(TRAINED.mean(few).get("some").note()).isEqualTo("too few cards");
    assertThat(TRAINED.mean(few).get("some").hasInterval()).isFalse();
    assertThat(TRAINED.mean(few.emptyCopy()).get("some").isDefined()).isFalse();
    few.stringColumn("card").set(0, "whale");
    assertThatThrownBy(() -> TRAINED.mean(few)).hasMessageContaining("whale");
  }

  @Test
  void roundsThatAllowNoFitGiveNoForecast() {
    Table human = STUDY.of("human");
    Table neverFailed = human.where(human.numberColumn("found").isBetweenExclusive(0, 1));
    Estimate some = new Forecast(neverFailed, "listener").mean(neverFailed).get("some");
    assertThat(some.isDefined()).isFalse();
    assertThat(some.note()).isEqualTo("too few real rounds to fit");
  }

  @Test
  void independentVotersMultiply() {
    assertThat(Outcomes.among(1, 0.5, 0.5)).isEqualTo(new Outcomes(0, 0.75, 0.25));
    assertThat(Outcomes.among(0, 0.5, 0.5)).isEqualTo(new Outcomes(0.25, 0.75, 0));
  }
}
