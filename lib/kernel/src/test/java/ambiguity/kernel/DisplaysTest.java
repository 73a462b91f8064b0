package ambiguity.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import ambiguity.data.Project;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a new notebook knows and shows, with no import. */
class DisplaysTest {
  @AutoClose private static final Console KERNEL = new Console();

  @BeforeAll
  static void loadTheStudy() {
    KERNEL.run(
        """
        var study = BuiltIn.study();
        var family = Family.of(study, "over", List.of("arena"), List.of("human"));
        var estimate = new Estimate(0.25, 0.125, 0.5, 1200);
        """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          study.items()                                        | The first 20 of 2,056 rows.
          study.items().stringColumn("source")                 | >human<
          study.items().summarize("words", mean).by("source")  | Mean [words]
          study.items().emptyCopy()                            | No rows.
          new Rows("share").add(estimate).percent("share")     | 25.0
          new Rows("text").add("<b>$1")                        | &lt;b&gt;<span>$</span>1
          family                                               | +65.1
          family.about("arena")                                | +65.1
          family.contrasts().getFirst()                        | +65.1
          Map.of("mine", estimate)                             | 0.250 (95% CI
          Regression.logistic(study.items(), "over").on("words").clusteredBy("card") | &lt; 0.001
          study.codebook()                                     | >figurative<
          study                                                | >claude-minimal<
          """)
  void tablesAreHtmlWithoutColoursOfTheirOwn(String cell, String expected) {
    assertThat(KERNEL.run(cell).html()).contains("<table", expected).doesNotContain("color");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          estimate                            | 0.250 (95% CI 0.125 to 0.500, n = 1,200)
          Estimate.undefined(0, "no clues")   | undefined (n = 0): no clues
          new Paired.Result(estimate, 0.02, true) | 0.250 (95% CI 0.125 to 0.500, n = 1,200), p = 0.020
          new int[][] {{1, 2}, {3}}           | [[1, 2], [3]]
          new Object()                        | (Object)
          new Object();                       | ''
          """)
  void valuesAreText(String cell, String expected) {
    assertThat(KERNEL.text(cell)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "new Forest(\"Share\").add(family);",
        "var xy = new XYChart(400, 300); xy.addSeries(\"a\", new double[] {1, 2}); xy",
        "var pie = new PieChart(400, 300); pie.addSeries(\"a\", 1); display(pie);"
      })
  void figuresArePicturesWithABackground(String cell) throws Exception {
    byte[] png = Base64.getDecoder().decode(KERNEL.run(cell).png());

    assertThat(ImageIO.read(new ByteArrayInputStream(png)).getColorModel().hasAlpha()).isFalse();
  }

  @Test
  void noNameOfTheLibraryIsAmbiguous() throws Exception {
    try (var files = Files.walk(Project.file("lib/core/src/main/java/ambiguity"), 2)) {
      List<String> names =
          files
              .map(file -> file.getFileName().toString())
              .filter(name -> name.matches("[A-Z]\\w*\\.java"))
              .map(name -> name.replace(".java", ".class"))
              .toList();

      assertThat(names).contains("Study.class", "Claim.class");
      assertThat(KERNEL.error(names.stream().collect(Collectors.joining(",", "List.of(", ")"))))
          .doesNotContain("ambiguous");
    }
    assertThat(KERNEL.text("Row.class")).isEqualTo("class tech.tablesaw.api.Row");
  }

  @ParameterizedTest
  @ValueSource(strings = {"out.val|ue(\"a\", 1, 1)", "int n = 1;\nout.value(|)"})
  void shiftTabShowsTheLibrarysJavadoc(String code) {
    assertThat(KERNEL.inspect(code)).contains("String id", "Records").doesNotContain("{@");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "study.items().stringColumn(\"clue\").length().mean()",
        "study.of(\"human\").selectColumns(\"card\", \"clue\")",
        "study.of(\"human\").row(0).getString(\"clue\")",
        "study.of(\"human\").sortOn(\"clue\")",
        "study.of(\"human\").countBy(\"clue\")"
      })
  void cluesThatAreNotFetchedGiveNoNumber(String cell) {
    assertThat(KERNEL.error(cell)).contains("make fetch");
  }
}
