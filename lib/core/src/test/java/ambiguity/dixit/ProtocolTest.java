package ambiguity.dixit;

import static org.assertj.core.api.Assertions.assertThat;

import ambiguity.data.Tables;
import ambiguity.report.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The protocol's definitions, on simulated cases worked out by hand. */
class ProtocolTest {
  private static final Codebook CODEBOOK = Codebook.builtIn();

  @ParameterizedTest
  @CsvSource({
    "calibration, 1 1 1, calibrated",
    "calibration, 2 0 1, under",
    "calibration, 2 1 2, calibrated",
    "calibration, 1 0 1, unresolved",
    "calibration, 1 2 1, calibrated",
    "calibration, 0 0 1, over",
    "calibration, 0 0 0, ''",
    "domain, 2 0 0 1 1 1, screen",
    "domain, 1 0 0 1 0 0, unresolved"
  })
  void consensus(String dimension, String counts, String expected) {
    int[] tally = Arrays.stream(counts.split(" ")).mapToInt(Integer::parseInt).toArray();
    assertThat(CODEBOOK.dimension(dimension).consensus(tally)).isEqualTo(expected);
  }

  @Test
  void missingCodesAreNoCategoryAndDomainNeedsACulturalConsensus() {
    Rows clues = new Rows("id", "source", "card", "wording", "words");
    clues
        .add("a", "x", "1", "same", 1)
        .add("b", "x", "1", "same", 1)
        .add("c", "x", "1", "other", 1);
    Map<String, String> myth = Map.of("reference", "cultural", "domain", "myth");
    Map<String, String> none = Map.of("reference", "none");
    List<Coding> codings =
        List.of(
            new Coding("a", "p", myth),
            new Coding("b", "p", myth),
            new Coding("b", "q", none),
            new Coding("b", "r", none));
    List<Vote> votes =
        List.of(
            new Vote("a", "p", "1", 3), new Vote("a", "p", "2", 7), new Vote("a", "q", "1", 10));
    var items =
        new Study(CODEBOOK, clues.table(), codings, votes, List.of(), List.of(), Map.of()).of("x");

    assertThat(Tables.numbers(items, "cultural")).containsExactly(1, 0, Double.NaN);
    assertThat(Tables.numbers(items, "myth")).containsExactly(1, Double.NaN, Double.NaN);
    assertThat(Tables.numbers(items, "listener")).containsExactly(0.65, Double.NaN, Double.NaN);
    assertThat(ByCard.share(items, "cultural").n()).isEqualTo(2);
    assertThat(ByCard.repeats(items).value()).isEqualTo(1 / 3.0);
  }

  @Test
  void cleaningAndWords() {
    assertThat(ClueText.clean("\n  “a \t b\"  \nsecond line")).isEqualTo("a b");
    assertThat(ClueText.clean("say \"when\"")).isEqualTo("say \"when");
    assertThat(ClueText.words("Truman’s 2nd-best, isn't it?"))
        .containsExactly("trumans", "2nd", "best", "isnt", "it");
    assertThat(ClueText.words("नमस्ते दुनिया")).hasSize(2);
    assertThat(ClueText.wording("The End.")).isEqualTo(ClueText.wording("the end"));
    assertThat(ClueText.wording("?")).isNotEqualTo(ClueText.wording("!"));
    // The test vector of FIPS 180.
    assertThat(ClueText.hash("abc")).isEqualTo("ba7816bf8f01");
  }
}
