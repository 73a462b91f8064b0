package ambiguity.tool.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ambiguity.data.TextFiles;
import ambiguity.dixit.BuiltIn;
import ambiguity.dixit.ByCard;
import ambiguity.dixit.Study;
import ambiguity.tool.folder.Folders;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tech.tablesaw.api.Table;

class PanelTest {
  @TempDir Path dir;

  private List<Panel> panels(String file, String codes) {
    var _ = Folders.with(dir, "clues.csv", Folders.CLUES, file, "id,coder,calibration\n" + codes);
    return YourStudy.open(dir, "").panels();
  }

  @Test
  void aContrastUsesOnlyTheCodersOfBothSources() {
    String codes = "clue-h1,ann,under\nclue-r1,ann,under\nclue-r1,bo,over\nclue-r1,cy,over\n";
    Panel everyone = panels("codes/a.csv", codes).getFirst();
    assertThat(everyone.study().of("robot").getString(0, "calibration")).isEqualTo("over");
    Panel.Matched both = everyone.matched("calibration", "robot", "human");
    assertThat(both.judges()).containsExactly("ann");
    assertThat(both.source().doubleColumn("under").get(0)).isEqualTo(1);
  }

  @Test
  void sourcesWithNoCoderInCommonHaveNothingToContrast() {
    Panel everyone = panels("codes/a.csv", "clue-h1,ann,under\nclue-r1,bo,over\n").getFirst();
    Panel.Matched both = everyone.matched("calibration", "robot", "human");
    assertThat(both.judges()).isEmpty();
    assertThat(both.source().doubleColumn("over").removeMissing().size()).isZero();
  }

  @Test
  void agreementBetweenKindsLeavesOutAgreementWithinThem() {
    var _ =
        panels(
            "codes/built-in.csv",
            "clue-h1,model-a,over\nclue-h1,model-b,over\nclue-h2,model-a,under\nclue-h2,model-b,over\nclue-h3,model-a,over\n");
    List<Panel> panels =
        panels("codes/a.csv", "clue-h1,ann,over\nclue-h2,ann,under\nclue-r1,Model-new,over\n");
    assertThat(panels)
        .extracting(Panel::name)
        .containsExactly("everyone", "people", "models", "stored-models");
    assertThat(Coders.pairs(panels)).hasSize(3);
    var calibration = panels.getFirst().study().codebook().dimension("calibration");
    var between =
        Coders.between(new Coders.Pair(panels.get(1), panels.get(3)), calibration).orElseThrow();
    assertThat(between.who()).isEqualTo("1 person against 2 stored models");
    // Four pairs, of which one differs, with 5 over and 3 under: alpha = 1 - 7 * 1 / (5 * 3).
    assertThat(between.same().value()).isEqualTo(0.75);
    assertThat(between.alpha().value()).isCloseTo(8.0 / 15, within(1e-12));
    assertThat(between.alpha().n()).isEqualTo(2);
  }

  @Test
  void aCoderIsSetAgainstThoseWhoCodedTheSameClues() {
    String codes =
        """
        clue-h1,ann,over
        clue-h1,bo,over
        clue-h1,cy,under
        clue-h2,ann,over
        clue-h2,bo,over
        clue-r1,alone,over
        """;
    Study study = panels("codes/a.csv", codes).getFirst().study();
    var same = Coders.withOthers(study, study.codebook().dimension("calibration"));
    assertThat(same).containsOnlyKeys("ann", "bo", "cy");
    assertThat(same.get("ann").value()).isEqualTo((0.5 + 1) / 2);
    assertThat(same.get("cy").value()).isZero();
  }

  @Test
  void kindsAndPanelsComeFromTheListOfCoders() {
    TextFiles.write(
        dir.resolve("coders.csv"), "name,kind,panel\ngpt,model,\nann,person,Class A\nbo,,\n");
    List<Panel> panels =
        panels("codes/a.csv", "clue-h1,ann,over\nclue-h1,bo,over\nclue-h1,gpt,over\n");
    assertThat(panels)
        .extracting(panel -> panel.id("x") + panel.study().coders())
        .containsExactly("x[ann, bo, gpt]", "people.x[ann, bo]", "models.x[gpt]", "class-a.x[ann]");
  }

  @Test
  void whereOnlyPeopleCodedTheirIdsAreEveryonesToo() {
    List<Panel> panels = panels("codes/a.csv", "clue-h1,ann,over\n");
    assertThat(panels).hasSize(1);
    assertThat(panels.getFirst().prefixes("calibration")).containsExactly("", "people.");
  }

  @Test
  void manyPanelsGetBoundedWork() {
    StringBuilder coders = new StringBuilder("name,panel\n");
    StringBuilder codes = new StringBuilder();
    for (int i = 0; i < 120; i++) {
      coders.append("p%d,class %d\n".formatted(i, i));
      codes.append("clue-h1,p%d,over\n".formatted(i));
    }
    TextFiles.write(dir.resolve("coders.csv"), coders.toString());
    List<Panel> panels = panels("codes/a.csv", codes.toString());
    assertThat(panels).hasSize(1 + 100).last().extracting(Panel::name).isEqualTo("class-99");
    assertThat(panels.getFirst().study().coders()).hasSize(120);
    assertThat(Coders.pairs(panels)).hasSize(9 * 8 / 2);
  }

  @Test
  void theBuiltInStudyIsAFolderWithThreePanels() {
    List<Panel> panels = YourStudy.open(BuiltIn.FOLDER, "").panels();
    assertThat(panels)
        .extracting(Panel::name)
        .containsExactly("everyone", "first", "second", "third");
    assertThat(ByCard.share(panels.get(1).study().of("arena"), "over"))
        .isEqualTo(ByCard.share(BuiltIn.study().of("arena"), "over"));
  }

  @Test
  void aNewModelIsSetAgainstTheStoredConsensus() {
    var _ = panels("codes/built-in.csv", "clue-h1,model-a,over\nclue-h2,model-a,under\n");
    var _ =
        panels(
            "codes/new.csv", "clue-h1,model-n,over\nclue-h2,model-n,over\nclue-h3,model-n,over\n");
    Table drift = Drift.of(YourStudy.open(dir, "")).table().first(3);
    assertThat(drift.stringColumn("code").asList()).containsExactly("under", "calibrated", "over");
    assertThat(drift.doubleColumn("shift").asList()).containsExactly(-0.5, 0.0, 0.5);
    assertThat(drift.doubleColumn("same code").asList()).containsOnly(0.5);
  }
}
