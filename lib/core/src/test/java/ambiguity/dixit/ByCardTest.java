package ambiguity.dixit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import ambiguity.data.Regression;
import ambiguity.stats.Contrast;
import ambiguity.stats.Estimate;
import ambiguity.stats.Family;
import ambiguity.stats.Paired;
import ambiguity.stats.Range;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Table;

/** The statistics on the built-in study, where rare codes and unequal cells try them hardest. */
class ByCardTest {
  private static final Study STUDY = BuiltIn.study();

  private final Table human = STUDY.of("human");
  private final Table claude = STUDY.of("claude-minimal");

  @ParameterizedTest
  @ValueSource(strings = {"literal", "mixed", "describes", "over", "cultural", "listener", "words"})
  void everyPAgreesWithItsInterval(String outcome) {
    for (Contrast c :
        Family.allPairs(STUDY, outcome, STUDY.having("over", STUDY.published())).contrasts()) {
      assertThat(c.p() < 0.05)
          .as(c.id())
          .isEqualTo(c.difference().low() > 0 || c.difference().high() < 0);
    }
  }

  @Test
  void oneNonEventFewerLeavesNearlyTheSameP() {
    Table items = STUDY.items();
    Table left = items.where(items.stringColumn("id").isEqualTo("i0002"));
    assertThat(left.doubleColumn("literal").get(0)).isZero();
    assertThat(left.getString(0, "source")).isIn("human", "claude-minimal");
    double fewer = ByCard.compare(without("i0002", claude), without("i0002", human), "literal").p();
    assertThat(fewer).isCloseTo(ByCard.compare(claude, human, "literal").p(), withinPercentage(10));
  }

  private static Table without(String id, Table items) {
    return items.dropWhere(items.stringColumn("id").isEqualTo(id));
  }

  @Test
  void scoresInPerCentGiveTheSamePOnceTheirRangeIsStated() {
    for (Table items : List.of(claude, human)) {
      items.addColumns(items.doubleColumn("listener").multiply(100).setName("score"));
    }
    assertThat(ByCard.compare(claude.first(40), human, "score", new Range(0, 100)).p())
        .isCloseTo(ByCard.compare(claude.first(40), human, "listener").p(), withinPercentage(1e-6));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ByCard.compare(claude, human, "score"))
        .withMessageContaining("new Range(0, 100)");
  }

  @Test
  void listenerContrastsOfAFewCluesStayWithinAHundredPoints() {
    for (int clues = 1; clues <= 20; clues++) {
      Estimate gap = ByCard.compare(claude.first(clues), human, "listener").difference();
      assertThat(new double[] {-1, gap.low(), gap.high(), 1}).isSorted();
    }
  }

  @Test
  void noSingleCodeChangesTheArenasVerdictOnFlattening() {
    Table arena = STUDY.of("arena");
    for (int row = 0; row < arena.rowCount(); row++) {
      Table changed = arena.selectColumns("card", "cultural");
      changed.doubleColumn("cultural").set(row, 1 - arena.doubleColumn("cultural").get(row));
      Paired.Result fewer = ByCard.compare(changed, human, "cultural");
      assertThat(fewer.p()).isLessThan(0.05 / 6);
      // "Almost never" stays inconclusive: the interval still reaches both sides of 5%.
      Estimate share = ByCard.share(changed, "cultural");
      assertThat(0.05).isStrictlyBetween(share.low(), share.high());
    }
  }

  @Test
  void aMeanTakesItsRangeFromTheColumnAsAComparisonDoes() {
    assertThat(ByCard.mean(human, "listener"))
        .isEqualTo(ByCard.mean(human, "listener", Range.UNIT))
        .isNotEqualTo(ByCard.mean(human, "listener", Range.NON_NEGATIVE));
    Table oneWord = human.where(human.numberColumn("words").isEqualTo(1));
    assertThat(ByCard.mean(oneWord, "words").note()).isEqualTo("the clusters do not vary");
    Table letters = human.copy().addColumns(human.doubleColumn("words").multiply(5).setName("x"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ByCard.mean(letters, "x"))
        .withMessageContaining("State the range");
  }

  @Test
  void groupsOnDifferentCardsAreComparedUnpaired() {
    var early = human.stringColumn("card").matchesRegex("[1-3]?\\d");
    Table low = human.where(early);
    Table high = human.dropWhere(early);
    assertThat(ByCard.compare(low, high, "cultural").difference().note())
        .contains("compareUnpaired");
    for (String column : List.of("cultural", "words")) {
      Estimate gap = ByCard.compareUnpaired(low, high, column).difference();
      assertThat(gap.n()).isEqualTo(84);
      assertThat(low.doubleColumn(column).mean() - high.doubleColumn(column).mean())
          .isCloseTo(gap.value(), withinPercentage(1e-6))
          .isStrictlyBetween(gap.low(), gap.high());
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ByCard.compareUnpaired(claude, human, "cultural"))
        .withMessageContaining("Use compare");
  }

  @Test
  void wordsAreComparedWithoutARange() {
    assertThat(ByCard.compare(claude, human, "words"))
        .isEqualTo(ByCard.compare(claude, human, "words", Range.ANY));
  }

  @Test
  void aTextColumnIsRefusedWithItsCodes() {
    List<ThrowingCallable> calls =
        List.of(
            () -> ByCard.share(human, "calibration"),
            () -> ByCard.mean(human, "calibration"),
            () -> ByCard.compare(claude, human, "calibration"),
            () -> ByCard.spearman(human, "calibration", "found"),
            () ->
                Family.of(
                    STUDY,
                    "calibration",
                    List.of("arena", "claude-minimal", "claude-allusive"),
                    List.of("human", "human-moved")),
            () -> Regression.linear(human, "calibration").on("words").clusteredBy("card"));
    for (ThrowingCallable call : calls) {
      assertThatIllegalArgumentException()
          .isThrownBy(call)
          .withMessageContainingAll("calibrated", "over", "under");
    }
  }

  @Test
  void anUnknownGroupIsRefusedWithTheKnownOnes() {
    Family family =
        Family.of(
            STUDY,
            "over",
            List.of("arena", "claude-minimal", "claude-allusive"),
            List.of("human", "human-moved"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> family.about("Arena"))
        .withMessageContaining("arena, claude-minimal, claude-allusive");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Family.of(STUDY, "over", List.of("Arena"), List.of("human", "human-moved")))
        .withMessageContaining("claude-minimal");
  }
}
