package ambiguity.dixit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ambiguity.data.InputException;
import ambiguity.data.Json;
import ambiguity.data.Tables;
import ambiguity.data.TextFiles;
import ambiguity.dixit.folder.StudyFolder;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tech.tablesaw.api.Table;

class BuiltInTest {
  private static final Study STUDY = BuiltIn.study();

  @TempDir Path copy;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          codes/first.csv | i0001 | i9999 | first.csv, line 2: unknown id "i9999"
          codes/first.csv | (?m)^i0001,model-b.*\\n | '' | i0001 has no answer by model-b
          codes/third.csv | under | '' | i0001 has no calibration by model-g
          clues.csv | 70b7c0b72e8a | 70b7c0b72e8b | hash
          clues.csv | final bow | last bow | line 359: the text of claude/allusive:4:1 no longer matches
          clues.csv | \\z | x1,arena,1,moon,m,,,, | x1 was added to the published source arena
          votes/models.csv | 18,3 | 18,4 | the votes for i0001 by model-x add up to 11, not 10
          votes/models.csv | 18,3 | 85,3 | models.csv, line 2
          votes/models.csv | (?m)(^i0001,model-x.*\\n)+ | '' | i0001 has no answer by model-x
          """)
  void damageIsRefused(String file, String from, String to, String message) throws IOException {
    try (var tree = Files.walk(BuiltIn.FOLDER)) {
      for (Path path : tree.skip(1).toList()) {
        Files.copy(path, copy.resolve(BuiltIn.FOLDER.relativize(path)));
      }
    }
    TextFiles.write(copy.resolve(file), TextFiles.read(copy.resolve(file)).replaceFirst(from, to));
    assertThatThrownBy(() -> BuiltIn.study(StudyFolder.read(copy)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  /** The expected shares were computed in Python, apart from this code. */
  @Test
  void eachPanelHasItsOwnConsensus() {
    Study third = STUDY.panel("third");
    assertThat(ByCard.share(third.of("human"), "over").value()).isCloseTo(0.042857, within(1e-6));
    assertThat(ByCard.share(third.of("claude-allusive"), "over").value())
        .isCloseTo(0.288095, within(1e-6));
    assertThat(STUDY.panels().stream().map(p -> ByCard.share(STUDY.panel(p).items(), "over").n()))
        .containsExactly(1888, 396, 2056);
  }

  @Test
  void smolVlmsCluesAreTheLoggedReplies() {
    List<String> replies =
        Json.lines(BuiltIn.FOLDER.resolve("replies/smolvlm.jsonl"), JsonNode.class).stream()
            .map(line -> ClueText.clean(line.at("/reply/choices/0/message/content").asText()))
            .toList();
    assertThat(
            List.of("smolvlm-minimal", "smolvlm-allusive").stream()
                .flatMap(s -> STUDY.of(s).stringColumn("clue").asList().stream()))
        .hasSize(2 * 84)
        .containsExactlyInAnyOrderElementsOf(replies);
  }

  @Test
  void changingATableLeavesTheStudyAlone() {
    String before = Tables.csv(STUDY.items()) + Tables.csv(STUDY.of("human"));
    for (Table table : List.of(STUDY.items(), STUDY.of("human"))) {
      table.doubleColumn("over").set(0, 7);
      table.stringColumn("card").set(0, "joker");
      table.retainColumns("card");
    }
    assertThat(Tables.csv(STUDY.items()) + Tables.csv(STUDY.of("human"))).isEqualTo(before);
  }

  @Test
  void aMisspelledValueIsRefusedWithTheRightOnes() {
    assertThatThrownBy(() -> Tables.where(STUDY.of("human"), "reference", "none", "cultral"))
        .hasMessageEndingWith("\"cultral\" here, only: cultural, idiom, none");
    assertThatThrownBy(() -> STUDY.of("Arena")).hasMessageContaining("arena, arena-anthropic");
    assertThatThrownBy(() -> STUDY.panel("3")).hasMessageEndingWith("first, second, third");
  }

  @Test
  void fetchedSourcesGiveTextRoundsAndBoards() {
    assumeTrue(ThirdParty.isFetched(), "needs 'make fetch'");
    assertThat(STUDY.items().stringColumn("clue").countMissing()).isZero();
    assertThat(Round.table().rowCount()).isEqualTo(23_242);
    assertThat(BuiltIn.board("i0001").cards()).hasSize(6).contains("49");
  }
}
