package ambiguity.tool.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ambiguity.data.Project;
import ambiguity.data.Tables;
import ambiguity.dixit.ByCard;
import ambiguity.dixit.Codebook;
import ambiguity.dixit.Coding;
import ambiguity.dixit.Study;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Folders that other programs wrote. Answers by "simulated" were drawn at random. */
class StoredFoldersTest {
  private static final Path STORED =
      Project.file("lib/tool/src/test/resources/ambiguity/tool/folder");

  @TempDir Path dir;

  /** Commit 96c93db made the folder, its sheets and keys, and the expected values. */
  @Test
  void aFolderOfTheFirstReleaseOpensWhole() {
    StudyFolder folder = StudyFolder.read(STORED.resolve("format-1"));
    assertThat(folder.codebook()).isEqualTo(Codebook.builtIn());
    assertThat(folder.notes()).singleElement().asString().endsWith("rows with no code.");
    Study study = folder.study();
    var expected = Tables.read(STORED.resolve("format-1-values.csv"), "id");
    assertThat(expected.rowCount()).isGreaterThan(40);
    for (var row : expected) {
      String[] id = row.getString("id").split("\\.", -1);
      var items = study.of(id[1]);
      double value =
          id[0].equals("listener") && id.length == 3
              ? ByCard.sample(Tables.where(items, "calibration", id[2]), "listener").mean()
              : ByCard.sample(items, id[id.length == 3 ? 2 : 0]).mean();
      assertThat(value).as(row.getString("id")).isCloseTo(row.getDouble("value"), within(1e-5));
    }
  }

  /** XlsxWriter 3 wrote the workbooks. */
  @Test
  void workbooksAreReadAsCsvIs() {
    StudyFolder folder = StudyFolder.read(STORED.resolve("workbooks"));
    assertThat(folder.clues())
        .containsExactly(
            new Clue("1", "human", "12", "rain, again", List.of("3", "4"), ""),
            new Clue("2", "robot", "3", "1984", List.of(), ""),
            new Clue("3", "robot", "4", "007", List.of("12"), ""));
    assertThat(folder.codings())
        .containsExactly(
            new Coding("1", "simulated", Map.of("literalness", "mixed")),
            new Coding("3", "simulated", Map.of("reference", "none")));
    assertThat(folder.notes())
        .containsExactly(
            "clues.xlsx has a worksheet \"Read me\", which was not read.",
            "clues.xlsx has a title on line 1, which was not read.",
            "clues.xlsx has columns that were not read: when.");
  }

  @ParameterizedTest
  @CsvSource({
    "east-asian-date, 'clues.xlsx, line 2: clue was turned into a date'",
    "formula-date, 'clues.xlsx, line 2: clue was turned into a date'",
    "board-as-number, 'clues.xlsx, line 2: others was turned'",
    "comma-into-board, 'clues.csv, line 2: the board is \"again\"'",
    "same-ids, 'bo.csv, line 2: the id 1 is also on'",
    "same-ids, 'Put a prefix, such as bo-, before every id'"
  })
  void whatCannotBeReadIsRefusedWithFileAndLine(String folder, String message) {
    assertThatThrownBy(() -> fault(folder)).hasMessageContaining(message);
  }

  @Test
  void whatOtherProgramsSavedIsReadAsItWasTyped() {
    assertThat(fault("coloured-number").clues().getFirst().card()).isEqualTo("1");
    assertThat(fault("no-styles").clues()).hasSize(3);
    assertThat(fault("escaped-return").clues().getFirst().text())
        .contains("\r")
        .doesNotContain("_x");
    assertThat(fault("year-as-decimal").clues().getFirst().text()).isEqualTo("1984");
    assertThat(fault("merged-codes").codings().stream().map(c -> c.codes().get("literalness")))
        .containsExactly("literal", "literal", "figurative");
    assertThat(fault("na-from-r").clues().getFirst())
        .isEqualTo(new Clue("c1", "human", "owl", "fog", List.of(), ""));
  }

  /** Format 2 took its fingerprints of what it had misread. */
  @ParameterizedTest
  @CsvSource({"year-as-decimal, 1, 1984.0, ''", "na-from-r, owl, fog, na"})
  void answersOutlastTheMendedReading(String folder, String card, String text, String other) {
    Folders.copy("faults/" + folder, dir);
    var then = new Clue("c1", "", card, text, other.isEmpty() ? List.of() : List.of(other), "");
    String codes = "id,coder,reference,fingerprint\nc1,bo,none," + then.fingerprint();
    assertThat(Folders.with(dir, "codes/bo.csv", codes).codings()).hasSize(4);
  }

  private static StudyFolder fault(String name) {
    return StudyFolder.read(STORED.resolve("faults").resolve(name));
  }

  @Test
  void aClueThatASpreadsheetConvertedIsRefused() throws IOException {
    Files.copy(STORED.resolve("converted.xlsx"), dir.resolve("clues.xlsx"));
    assertThatThrownBy(() -> StudyFolder.read(dir))
        .hasMessageContainingAll(
            "line 2: clue was turned", "line 3: clue was turned", "line 4: clue was turned");
  }

  @Test
  void aWorkbookBesideAnotherCsvIsAmbiguous() throws IOException {
    Files.copy(STORED.resolve("workbooks/clues.xlsx"), dir.resolve("clues.xlsx"));
    assertThatThrownBy(() -> Folders.with(dir, "clues.csv", Folders.CLUES))
        .hasMessageContaining("clues.xlsx differ");
    String same =
        "id,source,card,clue,other cards,when\n1,human,12,\"rain, again\",3 4,2026-03-04\n"
            + "2,robot,3,1984\n3,robot,4,007,12\n";
    assertThat(Folders.with(dir, "clues.csv", same).clues()).hasSize(3);
  }
}
