package ambiguity.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.data.InputException;
import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaperTest {
  @TempDir Path folder;
  private Paper paper;

  @BeforeEach
  void simulatedResults() {
    TextFiles.write(
        folder.resolve("values.csv"),
        """
        id,value,low,high,n,notebook,unit,description,cell
        share.a,0.685,0.596,0.766,1240,12-x,share,"a, of all",cell-4
        share.b,0.05,,,420,12-x,share,b,cell-4
        verdict.a,-1,,,,13-y,verdict,a,cell-9
        """);
    var clues = List.of(simulatedClue("i1", true), simulatedClue("i2", false));
    paper = new Paper(new Results(folder), clues);
  }

  private static ClueBrowser.Entry simulatedClue(String id, boolean own) {
    var consensus =
        Map.of(
            "first", Map.of("calibration", "over", "reference", "none"),
            "third", Map.of("calibration", "over", "reference", "idiom"));
    return new ClueBrowser.Entry(
        id, "simulated", "1", "$5 *or* less", own, List.of(), "", consensus, List.of(), List.of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          percent share.a | [69%](notebooks/12-x.html#cell-4 "share.a")
          percent share.a:high 1 | [76.6%](notebooks/12-x.html#cell-4 "share.a:high")
          points share.a | [69](notebooks/12-x.html#cell-4 "share.a")
          interval share.a | [60 to 77](notebooks/12-x.html#cell-4 "share.a")
          number share.a:n | [1,240](notebooks/12-x.html#cell-4 "share.a:n")
          verdict verdict.a | [does not replicate](notebooks/13-y.html#cell-9 "verdict.a")
          clue i1 over | [“\\$5 \\*or\\* less”](clues.html?text=i1 "clue i1")
          """)
  void aResultLinksToWhereItCameFrom(String placeholder, String filled) {
    assertThat(paper.fill("It is {{" + placeholder + "}}.")).isEqualTo("It is " + filled + ".");
  }

  @Test
  void anExpectationThatHoldsLeavesTheParagraphWhole() {
    assertThat(paper.fill("One.\n{{expect share.a:low > share.b = 0.05}}\nTwo."))
        .isEqualTo("One.\nTwo.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          percent share.c | values.csv has no share.c
          interval share.b | share.b:low is undefined
          expect 1 > share.a < share.b | expects share.a < share.b, but the results give 0.685 > 0.05
          expect verdict.a = 1 | -1.0 < 1.0
          expect share.a | needs a comparison
          percnt share.a | no placeholder called percnt
          share.a | no placeholder called share.a
          figure 12-x/bars | no notebook makes the figure 12-x/bars
          clue i1 idiom | the text expects [idiom]
          clue i2 over | none of the project's own clues
          """)
  void whatTheResultsDoNotSupportIsRefusedWithItsLine(String placeholder, String message) {
    assertThatThrownBy(() -> paper.fill("One.\n{{" + placeholder + "}}"))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("paper.qmd, line 2: ", message);
  }

  @Test
  void theTextHasNoTypedNumberOrVerdictTable() {
    String prose =
        TextFiles.read(Project.file("docs/paper/paper.qmd"))
            .replaceFirst("(?s)\nbibliography:.*?\n---\n", "")
            .replaceAll("\\{\\{[^}]*}}|\\{#[^}]*}|@\\w+|https:\\S+", "")
            .replaceAll("95%|GPT-4|F1|out of 100|0 for chance and 1 for", "");
    assertThat(prose.lines()).noneMatch(line -> line.matches(".*(\\d|\\|.*(replicate|inconcl)).*"));
  }
}
