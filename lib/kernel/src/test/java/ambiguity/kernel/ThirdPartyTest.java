package ambiguity.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import ambiguity.data.Upstream;
import ambiguity.dixit.BuiltIn;
import ambiguity.dixit.ThirdParty;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Third-party text reaches the local report, and nothing that is committed or archived. */
class ThirdPartyTest {
  private static final String WITHOUT_SOURCES = "notebook-19 AMBIGUITY_UPSTREAM=nowhere";
  private static final String[] QUOTING = {
    "Table people = BuiltIn.study().of(\"human\").sortDescendingOn(\"words\").first(3);",
    "people",
    "System.out.println(people.print());",
    "out.table(\"examples\", \"Examples\", people);",
    "out.say(\"%s\", people.getString(0, \"clue\"));",
    "var pie = new PieChart(400, 300); pie.addSeries(people.getString(0, \"clue\"), 1);",
    "out.figure(\"pie\", \"A pie\", pie);",
    "double letters = 0; letters = people.stringColumn(\"clue\").length().mean();",
    "out.value(\"letters\", letters, 3);",
    "out.value(\"rows\", people.rowCount(), 3);"
  };

  private Workspace project;

  @BeforeEach
  void setUp(@TempDir Path folder) throws Exception {
    project = Workspace.in(folder);
  }

  @AfterEach
  void unlink() throws Exception {
    project.close();
  }

  @Test
  void withoutTheSourcesNoNumberIsMadeUp() throws Exception {
    project.notebook("19-mine", QUOTING);
    var result = project.make(WITHOUT_SOURCES);

    assertThat(result.status()).as(result.output()).isZero();
    assertThat(result.output()).contains("cell-8, cell-9 needs 'make fetch'");
    assertThat(project.file("figures/values.csv"))
        .content()
        .contains("rows,3,")
        .doesNotContain("letters");
  }

  @Test
  void withThemOnlyTheLocalCopyChanges() throws Exception {
    assumeTrue(ThirdParty.isFetched(), "needs make fetch");
    var people = BuiltIn.study().of("human").sortDescendingOn("words");
    String clue =
        people.getString(0, "clue").transform(ThirdPartyTest::longestRunOfPlainWords).strip();
    project.notebook("19-mine", QUOTING);
    project.make(WITHOUT_SOURCES);
    String without = project.allText("figures", "notebooks");
    var result = project.make("notebook-19");

    assertThat(result.status()).as(result.output()).isZero();
    assertThat(project.allText("figures", "notebooks")).isEqualTo(without).doesNotContain(clue);
    assertThat(project.file("build/local/19-mine.ipynb")).content().contains(clue);
    assertThat(project.file("build/local/19-mine/pie.png")).exists();
  }

  @Test
  void aCellThatOpensAFetchedFileByItsPathIsSkippedToo() throws Exception {
    assumeTrue(ThirdParty.isFetched(), "needs make fetch");
    String path = Upstream.named("dixit-rounds").file("data/X_val.csv").toString();
    project.notebook(
        "19-mine",
        "var lines = java.nio.file.Files.readAllLines(Path.of(\"" + path + "\"));",
        "lines.getFirst()");
    var result = project.make("notebook-19");

    assertThat(result.status()).as(result.output()).isZero();
    assertThat(project.allText("notebooks")).contains(path).doesNotContain("C1_SUCCESS");
    assertThat(project.file("build/local/19-mine.ipynb")).content().contains("C1_SUCCESS");
  }

  @ParameterizedTest
  @ValueSource(strings = {"04-mine-source", "40-mine"})
  void norDoesAnyOtherKindOfNotebookCommitAQuotation(String name) throws Exception {
    assumeTrue(ThirdParty.isFetched(), "needs make fetch");
    var people = BuiltIn.study().of("human").sortDescendingOn("words");
    String clue = longestRunOfPlainWords(people.getString(0, "clue")).strip();
    project.notebook(name, QUOTING);
    var result = project.make("notebook-" + name);

    assertThat(result.status()).as(result.output()).isZero();
    assertThat(project.allText("figures", "notebooks")).doesNotContain(clue, "image/png");
    assertThat(project.file("figures/" + name + "/pie.png")).doesNotExist();
    assertThat(project.file("build/local/" + name + ".ipynb")).content().contains(clue);
  }

  @Test
  void aResultThatASkippedCellWouldChangeIsRefused() throws Exception {
    assumeTrue(ThirdParty.isFetched(), "needs make fetch");
    project.notebook(
        "19-mine",
        "List<String> seen = new ArrayList<>();",
        "seen.add(BuiltIn.study().of(\"human\").getString(0, \"clue\"));",
        "out.value(\"seen\", seen.size(), 1);");

    assertThat(project.make("notebook-19").output()).contains("cell-3 gives another result");
    assertThat(project.file("figures/values.csv")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "List.of().getFirst(); // Needs no make fetch.",
        "int n = \"text\";",
        "first.length() + misspelt"
      })
  void aRealErrorFailsAfterASkippedCell(String mistake) throws Exception {
    project.notebook(
        "19-mine",
        "String first = BuiltIn.study().of(\"human\").getString(0, \"clue\"); int later = 1;"
            + " out.value(\"length\", first.length(), 1);",
        "first.length() + later",
        "int twice() { return 2 * later; } twice()",
        "out.get(\"length\")",
        mistake);
    var result = project.make(WITHOUT_SOURCES);

    assertThat(result.status()).isNotZero();
    assertThat(result.output()).contains("cell 5 failed");
  }

  @Test
  void theArchiveLacksIgnoredFilesAndOutputsThatMakeDidNotWrite() throws Exception {
    runAndThenQuoteInJupyterLab();
    Files.delete(project.file("data"));
    TextFiles.write(project.file(".gitignore"), "*.svg\n");
    TextFiles.write(project.file("data/study/.gitignore"), "/sheets/\n!own.svg\n");
    for (String name : List.of("sheets/a.csv", "other.svg", "own.svg", "clues/sheets/a.csv")) {
      TextFiles.write(project.file("data/study/" + name), "");
    }
    assertThat(project.make("dist").status()).isZero();

    project.shell("tar -xzf build/*.tar.gz");
    assertThat(project.shell("cd calibrated-ambiguity/data/study; find . -type f").lines())
        .containsOnly("./.gitignore", "./own.svg", "./clues/sheets/a.csv");
    assertThat(project.allText("calibrated-ambiguity/notebooks"))
        .contains("1764", "quote()")
        .doesNotContain("a quotation");
  }

  @Test
  void gitStagesOnlyWhatMakeWroteAlsoWithoutBuild() throws Exception {
    runAndThenQuoteInJupyterLab();
    Files.copy(Project.file(".gitattributes"), project.file(".gitattributes"));
    Files.delete(project.file("environment"));
    project.shell(
        """
        mkdir environment; cp '%s'/git-filter '%1$s'/seal.py environment
        git init --quiet; environment/git-filter; git add notebooks/19-mine.ipynb
        rm -r build; cp notebooks/19-mine.ipynb 'a copy.ipynb'; git add 'a copy.ipynb'
        """
            .formatted(Project.file("environment")));

    for (String name : List.of("notebooks/19-mine.ipynb", "a copy.ipynb")) {
      assertThat(project.shell("git show ':" + name + "'"))
          .contains("1764", "quote()")
          .doesNotContain("a quotation");
      assertThat(project.file(name)).content().contains("a quotation");
    }
  }

  @Test
  void outputsKeptUnderBuildReturnToTheirNotebook() throws Exception {
    TextFiles.write(project.file("notebooks/Untitled.ipynb"), "hello\n");
    // From: echo hello | sha256sum
    String name = "5891b5b522d5df086d0ff0b110fbd9d21bb4fc7163af34d08286a2e846f6be03.ipynb";
    TextFiles.write(project.file("build/lab/" + name), "with outputs");
    TextFiles.write(project.file("build/lab/other.ipynb"), "of a notebook that has changed");

    assertThat(project.shell("build/env/bin/python environment/jupyter/restore_outputs.py"))
        .contains("build/lab still has");
    assertThat(project.file("notebooks/Untitled.ipynb")).hasContent("with outputs");
    assertThat(project.file("build/lab").toFile().list()).containsOnly("other.ipynb");
  }

  /** Leaves a notebook with one output of make's, and one that was saved later. */
  private void runAndThenQuoteInJupyterLab() throws Exception {
    Path notebook = project.notebook("19-mine", "42 * 42", "void quote() {} 11 * 11");
    assertThat(project.make("analysis").status()).isZero();
    TextFiles.write(notebook, TextFiles.read(notebook).replace("\"121\"", "\"a quotation\""));
  }

  private static String longestRunOfPlainWords(String text) {
    return Arrays.stream(text.split("[^A-Za-z ]"))
        .max(Comparator.comparing(String::length))
        .orElseThrow();
  }
}
