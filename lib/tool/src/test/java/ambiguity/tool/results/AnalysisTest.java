package ambiguity.tool.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ambiguity.data.InputException;
import ambiguity.data.Json;
import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import ambiguity.dixit.BuiltIn;
import ambiguity.dixit.folder.Clue;
import ambiguity.report.Values;
import ambiguity.testing.Browser;
import ambiguity.tool.folder.Folders;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.chrome.ChromeDriver;

/** Notebook 40 on the real kernel. */
class AnalysisTest {
  @TempDir Path dir;
  private final List<String> progress = new ArrayList<>();

  private String analyse() {
    return TextFiles.read(new Analysis(dir, "", progress::add).run());
  }

  private double value(String id) {
    return Values.read(dir.resolve("results/values.csv")).get(id).value();
  }

  private Map<Path, String> files() throws IOException {
    Map<Path, String> hashes = new TreeMap<>();
    try (var files = Files.walk(dir)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        hashes.put(file, DigestUtils.sha256Hex(Files.readAllBytes(file)));
      }
    }
    return hashes;
  }

  @Test
  void aPartlyCodedStudyWithARubricOfItsOwn() throws IOException {
    var _ =
        Folders.with(
            dir,
            "clues.csv",
            Folders.CLUES + "x,学生,9,elsewhere\ny,<b>,1,other coder\n",
            "codebook.csv",
            "dimension,scale,code\nmood,ordinal,sad\nmood,ordinal,glad\nsource,nominal,none\n",
            "codes/all.csv",
            """
            id,coder,mood,source
            clue-h1,ann,sad,none
            clue-h1,model-m,sad
            clue-h2,ann,glad
            clue-h2,model-m,sad
            clue-r1,ann,glad,none
            clue-r2,ann,glad
            clue-r2,model-m,glad
            x,ann,sad
            y,bo,sad
            """,
            "votes/all.csv",
            "id,listener,card,votes\nclue-h1,cy,4,1\nclue-r1,cy,1,1\nclue-r2,cy,2,1\n");
    Map<Path, String> inputs = files();
    String page = analyse();
    assertThat(files()).containsAllEntriesOf(inputs);
    assertThat(value("share.human.sad")).isEqualTo(0.5);
    assertThat(value("share.human.mood-unresolved")).isEqualTo(0.5);
    assertThat(value("people.share.human.glad")).isEqualTo(0.5);
    assertThat(value("diff.glad.robot.vs.human")).isEqualTo(1);
    assertThat(value("diff.listener.robot.vs.human")).isEqualTo(1);
    // One sad clue on a card of its own, against ann's one sad clue in two.
    assertThat(value("people.diff.sad.学生.vs.human")).isEqualTo(0.5);
    // Three pairs, of which one differs, with 3 sad and 3 glad: 1 - 5 * 1 / (3 * 3).
    assertThat(value("alpha.ordinal.mood")).isCloseTo(4.0 / 9, within(1e-6));
    assertThat(value("agreement.mood.people.vs.models")).isCloseTo(2.0 / 3, within(1e-6));
    assertThat(page)
        .contains(
            "2 of 8 for mood",
            "Codes come from 2 people and 1 model. Votes come from 1 person.",
            // Bo coded no clue that another did.
            "agreement is low among 1 person and 1 model in the panel “everyone”: alpha is 0.44",
            "On mood no clue was coded twice among people",
            "On source no clue was coded twice",
            "too small to show a difference",
            "takes as one family the comparisons with People",
            "nobody judged both it and the baseline",
            "on different cards",
            "glad: ann; sad: model-m",
            "Findings are people's",
            "clues coded “none”",
            "[1] is 学生",
            "&lt;/script&gt;")
        .doesNotContain("<script", "<b>");
    String table = "results/figures/clues-consensus-table.";
    assertThat(dir.resolve(table + "csv")).content().contains(",'=1+1,", ",007,", ",NA,");
    assertThat(dir.resolve(table + "tex")).content().contains("50\\% \\& \\$5");
    assertThat(dir.resolve(table + "md")).content().contains("\\<script\\>");
    runningEachCellTwiceChangesNoTable();
    noTableIsCutOff();
  }

  private void runningEachCellTwiceChangesNoTable() throws IOException {
    Map<Path, String> once = files();
    once.keySet().removeIf(file -> !file.toString().endsWith("-table.csv"));
    Path copy = dir.resolve("results/40-your-study.ipynb");
    ObjectNode notebook = Json.read(copy, ObjectNode.class);
    var cells = notebook.path("cells").valueStream().toList();
    var doubled = notebook.putArray("cells");
    for (var cell : cells) {
      doubled.add(cell).add(cell.<ObjectNode>deepCopy().put("id", cell.path("id").asText() + "b"));
    }
    TextFiles.write(copy, Json.write(notebook));
    var _ = analyse();
    assertThat(files())
        .containsAllEntriesOf(once)
        .containsKey(dir.resolve("results/last-run.ipynb"));
  }

  private void noTableIsCutOff() {
    ChromeDriver browser = Browser.start(dir);
    try {
      browser.get(dir.resolve("results/index.html").toUri().toString());
      String cutOff =
          """
          document.querySelectorAll('details').forEach(fold => fold.open = true);
          return [...document.querySelectorAll('td, img')]
            .filter(part => part.getBoundingClientRect().right > innerWidth).length""";
      assertThat(browser.executeScript(cutOff)).isEqualTo(0L);
      Browser.asPhone(browser);
      assertThat(browser.executeScript(cutOff)).isEqualTo(0L);
    } finally {
      browser.quit();
    }
  }

  @Test
  void withoutCodesTheTextIsMeasuredAndAnEditedNotebookIsTheUsers() throws IOException {
    var _ =
        Folders.with(
            dir,
            "clues.csv",
            "id,source,card,clue\n1,a,1,one two\n2,a,1,One two!\n3,all,1,x\n",
            "results/mine.txt",
            "kept");
    assertThat(analyse()).contains("No source is named human");
    assertThat(value("words.a")).isEqualTo(2);
    assertThat(value("repeat.a")).isEqualTo(1);
    assertThat(dir.resolve("results/mine.txt")).hasContent("kept");

    Path copy = dir.resolve("results/40-your-study.ipynb");
    String edited = withOnlyCell(copy, "out.value(\"mine\", 7, 1);");
    var _ = analyse();
    assertThat(value("mine")).isEqualTo(7);
    assertThat(copy).hasContent(edited);
    assertThat(progress).anyMatch(line -> line.startsWith("Running your edited"));

    var _ = withOnlyCell(copy, "out.value(\"mine\", 8, 1); out.get(\"nothing\");");
    Map<Path, String> before = files();
    assertThatThrownBy(this::analyse).isInstanceOf(InputException.class);
    assertThat(progress).anyMatch(line -> line.contains("cell 1 failed"));
    assertThat(files()).isEqualTo(before);
  }

  @Test
  void theTrainedListenerStandsBesideTheBuiltInStudyAndApartFromOtherVotes() {
    var _ =
        Folders.with(
            dir,
            "clues.csv",
            "id,source,card,clue,others\na,human,1,x,3 4\nb,human,2,y,3 4\nc,\"\"\"b\"\"\",1,z,3 4\n",
            "votes/all.csv",
            "id,listener,card,votes\na,model-trained,1,1\nb,model-trained,3,1\nc,model-trained,1,1\na,cy,4,1\n");
    String page = TextFiles.read(new Analysis(dir, "\"b\"", progress::add).run());
    assertThat(value("listener.human")).isZero();
    assertThat(value("trained.picks.human")).isEqualTo(0.5);
    assertThat(value("diff.trained.human.vs.\"b\"")).isZero();
    assertThat(value("trained.picks.built-in.human")).isCloseTo(0.369048, within(1e-6));
    assertThat(page)
        .contains(
            "Codes are still to come.",
            "not clearly different from its share for",
            "finds the target for 50.0%",
            "chance, which finds 33.3%. A likely cause is wrong card numbers",
            "no forecast for 3 clues",
            "study's People (moved board)");
    assertThat(dir.resolve("results/figures/trained-clues-table.csv"))
        .content()
        .contains("a,human,1,x,1", "b,human,2,y,0");
  }

  /**
   * Simulated people on the built-in study: everybody finds Claude's clues, and nobody the moved
   * ones, but for one person who finds all. The last sheet has not come back.
   */
  @Test
  void peoplesVotesLeadWithTheForecastsBesideThem() throws IOException {
    try (var files = Files.walk(BuiltIn.FOLDER)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        TextFiles.write(dir.resolve(BuiltIn.FOLDER.relativize(file)), Files.readAllBytes(file));
      }
    }
    StringBuilder votes = new StringBuilder("id,listener,card,votes,fingerprint\n");
    StringBuilder keys = new StringBuilder("key,id,fingerprint,name,deal\n");
    for (Clue clue : BuiltIn.folder().clues()) {
      boolean moved = clue.source().equals("human-moved");
      if ((moved || clue.source().equals("claude-minimal"))
          && clue.origin().board().endsWith("-1")) {
        int group = Integer.parseInt(clue.card()) % 4;
        for (int seat = 0; seat < 3; seat++) {
          int person = 3 * group + seat;
          keys.append("k%s-%d,%1$s,f0,p%2$d,one\n".formatted(clue.id(), person));
          String miss = clue.hasBoard() ? clue.others().getFirst() : "elsewhere";
          String card = !moved || person == 0 ? clue.card() : miss;
          votes.append(
              person == 11
                  ? ""
                  : "%s,p%d,%s,1,%s\n".formatted(clue.id(), person, card, clue.fingerprint()));
        }
      }
    }
    TextFiles.write(dir.resolve("keys/all-votes.csv"), keys.toString());
    TextFiles.write(dir.resolve("votes/simulated.csv"), votes.toString());
    String page = analyse();
    assertThat(value("people.listener.claude-minimal")).isEqualTo(1);
    assertThat(value("people.listener.human-moved")).isCloseTo(1 / 12.0, within(1e-6));
    assertThat(value("people.outcome.human-moved.some")).isCloseTo(1 / 3.0, within(1e-6));
    assertThat(value("people.diff.outcome.everybody.claude-minimal.vs.human-moved")).isEqualTo(1);
    // From an independent computation in Python.
    assertThat(value("forecast.trained.gap.claude-minimal.everybody"))
        .isCloseTo(0.033733, within(1e-6));
    assertThat(value("forecast.listeners.claude-minimal.everybody"))
        .isCloseTo(0.253223, within(1e-6));
    String turnout = "Yet to vote: 1 (p11). Clues with all their votes: 126 of 168.";
    assertThat(progress).anyMatch(line -> line.endsWith(turnout));
    assertThat(page.substring(0, page.indexOf("What was analysed</h2>")))
        .contains(turnout, "Over the 63 clues with all 3 voters", "Forecast by the model listeners")
        .doesNotContain("The share of votes on the target");
    assertThat(dir.resolve("results/values.csv")).content().doesNotContain(",,,\n");
  }

  @Test
  void anEditedCopyFromAnEarlierVersionIsKeptAndItsFailureExplained() throws IOException {
    var _ =
        Folders.with(
            dir,
            "clues.csv",
            Folders.CLUES,
            "results/last-run.json",
            "{\"baseline\":\"\",\"notebook\":\"4faf2dc0\"}",
            "results/.lock",
            "");
    Path copy = dir.resolve("results/40-your-study.ipynb");
    Files.copy(Project.file("notebooks/40-your-study.ipynb"), copy);
    var _ =
        withOnlyCell(copy, "import ambiguity.tool.results.*;\nYourStudy yours = YourStudy.open();");
    Map<Path, String> before = files();
    assertThatThrownBy(this::analyse).hasMessageContainingAll("an earlier version", "rename it");
    assertThat(files()).isEqualTo(before);
  }

  private static String withOnlyCell(Path file, String source) {
    ObjectNode notebook = Json.read(file, ObjectNode.class);
    ObjectNode cell = (ObjectNode) notebook.findParent("outputs");
    notebook.putArray("cells").add(cell.put("source", source));
    TextFiles.write(file, Json.write(notebook));
    return Json.write(notebook);
  }
}
