package ambiguity.paper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.data.InputException;
import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaperTest {
  static final String HEADER = "id,value,low,high,n,notebook,unit,description,cell\n";

  private static final Results NOW =
      simulated(
          """
          share.a,0.685,0.596,0.766,1240,12-x,share,"a, of all",cell-4
          share.b,0.05,,,420,12-x,share,b,cell-4
          share.新 1,0.5,,,2,12-x,share,added,cell-4
          verdict.a,-1,,,,13-y,verdict,a,cell-9
          z,63.2,60.4,66,9,13-y,per cent,z,cell-9
          """,
          """
          {"kind":"TABLE","name":"t","rows":[["source","n"],["A","12"],["@b | c","7"]],"cell":"cell-2"}
          {"kind":"FINDING","name":"f","text":"B is *new*: `run --it_now` or --no","rows":[],"cell":"cell-3"}
          """);

  private static final Results BEFORE =
      simulated(
          """
          gone,3,,,3,12-x,count,gone,cell-4
          share.a,0.6871,0.5,0.766,1240,12-x,share,"a, of all",cell-4
          share.b,0.05,,,420,12-x,share,b,cell-7
          verdict.a,1,,,,13-y,verdict,a,cell-9
          z,63.2,60.4,66,9,13-y,per cent,z,cell-9
          """,
          """
          {"kind":"TABLE","name":"t","rows":[["source","n"],["A","11"]],"cell":"cell-2"}
          """);

  static Results simulated(String values, String exhibits) {
    return new Results(
        Map.of(
            "values.csv", (HEADER + values).getBytes(UTF_8),
            "12-x/exhibits.jsonl", exhibits.getBytes(UTF_8)));
  }

  private static Paper paper(String source, Results before) {
    var codes =
        Map.of(
            "first", Map.of("calibration", "over", "reference", "none"),
            "third", Map.of("calibration", "over", "reference", "idiom"));
    var clue = new Paper.Quote("$5 *or* less", codes);
    return new Paper(source, NOW, before, id -> Optional.of(clue).filter(_ -> id.equals("i1")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          percent share.a | [69%](notebooks/12-x.html#value-share.a "share.a")
          percent share.a:high 1 | [76.6%](notebooks/12-x.html#value-share.a "share.a:high")
          points share.a | [69](notebooks/12-x.html#value-share.a "share.a")
          interval share.a | [60 to 77](notebooks/12-x.html#value-share.a "share.a")
          percent z | [63%](notebooks/13-y.html#value-z "z")
          interval z 1 | [60.4 to 66.0](notebooks/13-y.html#value-z "z")
          number share.a:n | [1,240](notebooks/12-x.html#value-share.a "share.a:n")
          verdict verdict.a | [does not replicate](notebooks/13-y.html#value-verdict.a "verdict.a")
          clue i1 over | [“\\$5 \\*or\\* less”](clues.html?text=i1 "clue i1")
          cell 12-x/t | [Notebook 12, cell 2](notebooks/12-x.html#cell-2)
          finding 12-x/f | B is \\*new\\*: `run --it_now` or \\--no
          """)
  void aResultLinksToWhereItCameFrom(String placeholder, String filled) {
    Paper paper = paper("It is {{" + placeholder + "}}.", NOW);
    assertThat(paper.text).isEqualTo("It is " + filled + ".");
    assertThat(paper.contradictions).isEmpty();
  }

  @Test
  void whatHoldsOrWasNotFoundLeavesTheParagraphWhole() {
    String source = "One.\n{{expect share.a:low > share.b >= 0.05}}\n{{finding 12-x/none}}\nTwo.";
    assertThat(paper(source, NOW).text).isEqualTo("One.\nTwo.");
  }

  @Test
  void aTableShowsItsRowsAsTextAndMarksWhatIsNew() {
    assertThat(paper("{{table 12-x/t}}", NOW).text)
        .isEqualTo("| source | n |\n|:--|--:|\n| A | 12 |\n| \\@b \\| c | 7 |");
    assertThat(paper("{{table 12-x/t}}", BEFORE).text)
        .contains("| A | [12 [was 11]{.was}]{.moved} |", "[7 [new]{.was}]{.moved}");
  }

  @ParameterizedTest
  @CsvSource({
    "percent share.a, was 68.7%",
    "interval share.a, was 50 to 77",
    "verdict verdict.a, was replicates",
    "finding 12-x/f, new"
  })
  void whatMovedHasItsOldValueBesideIt(String placeholder, String note) {
    assertThat(paper("{{" + placeholder + "}}", BEFORE).text)
        .endsWith(" [" + note + "]{.was}]{.moved}");
  }

  @Test
  void whatStayedHasNoMark() {
    assertThat(paper("{{percent share.b}} {{number share.a:n}}", BEFORE).text)
        .doesNotContain(".moved");
  }

  @Test
  void theChangesStartWithVerdictsAndThePapersOwnNumbers() {
    assertThat(new Changes(BEFORE, NOW, Set.of("share.a")).csv())
        .isEqualTo(
            """
            id,committed,now,committed_low,now_low,committed_high,now_high,committed_n,now_n,unit,description
            verdict.a,1,-1,,,,,,,verdict,a
            share.a,0.6871,0.685,0.5,0.596,0.766,0.766,1240,1240,share,"a, of all"
            gone,3,,,,,,3,,count,gone
            share.新 1,,0.5,,,,,,2,share,added
            """);
    assertThat(NOW.address("share.新 1")).endsWith("#value-share.%E6%96%B0%201");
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
          expect share.c > 0 | values.csv has no share.c
          figure 12-x/bars | no notebook makes 12-x/bars
          table 12-x/f | no notebook makes 12-x/f
          clue i1 idiom | the text expects [idiom]
          clue i2 over | none of the project's own clues
          """)
  void whatTheResultsDoNotBearOutGivesADraft(String placeholder, String message) {
    Paper paper = paper("One.\n{{" + placeholder + "}}\nTwo.", BEFORE);
    assertThat(paper.contradictions).singleElement().asString().contains("line 2: ", message);
    assertThat(paper.text).startsWith("One.").endsWith("Two.");
  }

  @ParameterizedTest
  @CsvSource({
    "expect share.a, needs a comparison",
    "expect share.a => 1, needs a comparison",
    "percent share.a:top, must end in :low",
    "percent verdict.a, is no share",
    "percnt share.a, no placeholder called percnt",
    "share.a, no placeholder called share.a"
  })
  void aMistypedPlaceholderIsRefusedWithItsLine(String placeholder, String message) {
    assertThatThrownBy(() -> paper("One.\n{{" + placeholder + "}}", NOW))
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
