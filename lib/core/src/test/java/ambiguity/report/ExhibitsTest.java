package ambiguity.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.data.Tables;
import ambiguity.data.TextFiles;
import ambiguity.stats.Contrast;
import ambiguity.stats.Estimate;
import ambiguity.stats.Family;
import ambiguity.stats.Paired;
import ambiguity.stats.Range;
import ambiguity.stats.Sample;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExhibitsTest {
  @TempDir Path folder;
  private final List<Object> shown = new ArrayList<>();
  private Exhibits out;

  @BeforeEach
  void open() {
    out = new Exhibits(folder, (content, _) -> shown.add(content.get("text/html")), false);
  }

  @AfterEach
  void forgetOwnNames() {
    out.ownNames(List.of());
  }

  @Test
  void textStaysTextInEveryFormat() {
    out.table("t", "<i>", new Rows("clue").add("=1+1").add("<script>|*").add("50% & $5").add(-0.5));

    assertThat(folder.resolve("t-table.csv"))
        .hasContent("clue\n'=1+1\n<script>|*\n50% & $5\n-0.5\n");
    assertThat(folder.resolve("t-table.tex"))
        .content()
        .contains("50\\% \\& \\$5", "\\textless{}script");
    assertThat(Markup.markdown(List.of(List.of("clue"), List.of("<script>|*a*"))))
        .contains("\\<script\\>\\|\\*a\\*");
    assertThat(shown.getFirst().toString())
        .contains("&lt;script&gt;")
        .doesNotContain("<script>", "<i>");
  }

  @Test
  void anIdHasOneValueAndUndefinedIsEmpty() {
    out.value("a", 1, 5);
    out.value("a", 1, 5);
    out.value("b", Estimate.undefined(0, "no items"));

    assertThatThrownBy(() -> out.value("a", 2, 5)).hasMessageContaining("a was already recorded");
    assertThat(folder.resolve("values.csv"))
        .hasContent("id,value,low,high,n,notebook,unit,description\na,1,,,5,,,\nb,,,,0,,,\n");
    assertThat(Prose.percent(out.get("b"))).isEqualTo("undefined (no items)");
  }

  @Test
  void aGridOfEstimatesIsRecordedWithItsMeaning() {
    var shares =
        out.values(
            "third.share.{source}.{code}",
            List.of("human"),
            List.of("over", "under"),
            (_, code) -> new Estimate(code.length() / 10.0, 0.1, 0.9, 8));

    assertThat(shares.columnNames()).containsExactly("source", "code", "value", "low", "high", "n");
    assertThat(out.get("third.share.human.under").value()).isEqualTo(0.5);
    assertThat(folder.resolve("values.csv"))
        .content()
        .contains(
            "third.share.human.over,0.4,0.1,0.9,8,,share,",
            "Third panel",
            "People",
            "over-specified");
    assertThatThrownBy(() -> out.values("share", List.of("a"), _ -> out.get("x")))
        .hasMessageContaining("{source}");
  }

  @Test
  void aTableShowsPlainNamesAndItsCsvHasUnitsAndIntervals() {
    var rows =
        new Rows("source", "clue", "gap", "p")
            .add("human", "over", new Estimate(0.651, 0.544, 0.741, 9), 0.00001);
    out.table("t", "A caption", rows.points("gap").pValues("p"));

    assertThat(folder.resolve("t-table.csv"))
        .hasContent(
            """
            source,clue,gap (percentage points),gap: 95% CI low,gap: 95% CI high,gap: n,p
            human,over,65.1,54.4,74.1,9,0.00001
            """);
    assertThat(folder.resolve("t-table.md"))
        .content()
        .contains("| People | over | +65.1 (+54.4 to +74.1) | \\< 0.001 |");
    assertThat(folder.resolve("t-table.tex")).content().contains("\\caption{A caption}");
  }

  @Test
  void aPerCentSignIsText() {
    out.say("5% of clues");
    out.say("%s, or 5% of %d (95%), 6%%.", "few", 84);
    assertThat(shown).containsExactly("<p>5% of clues</p>", "<p>few, or 5% of 84 (95%), 6%.</p>");
  }

  @Test
  void plainNumbersTakeTheUnitThatTheyAreGiven() {
    var rows = new Rows("over", "length", "n").add(0.25, new Estimate(3, 2, 4, 9), 9);
    out.table("t", "", rows.percent("over").decimals(1).unit("words"));

    assertThat(folder.resolve("t-table.csv"))
        .hasContent(
            """
            over-specified (%),length (words),length: 95% CI low,length: 95% CI high,n
            25,3,2,4,9
            """);
    assertThat(rows.text().getFirst()).contains("over-specified", "length, words (95% CI)");
    assertThat(rows.table().getString(0, "over")).isEqualTo("0.25");
  }

  @ParameterizedTest
  @CsvSource({
    "share.human.over.long, ''",
    "listener.human.by.card, ''",
    "third.listener.human.mine, ''",
    "share.gpt-4.1.over, 'gpt-4.1: share of clues coded over-specified.'",
    "share.gpt-4.1, 'GPT-4: share of clues coded 1.'",
    "picks.gpt-3.5-turbo, ChatGPT: picks.",
    "third.listener.qwen2.5-vl, 'Third. qwen2.5-vl: votes.'",
    "picks.amazon.nova, amazon.nova: picks.",
    "share.amazon.nova.pro.over, 'amazon.nova.pro: share of clues coded over-specified.'"
  })
  void aBlankInADefinitionIsOnePartOfAnId(String id, String description) {
    TextFiles.write(
        folder.resolve("definitions/mine.csv"),
        """
        id,unit,description
        share.{source}.{code},share,{source}: share of clues coded {code}.
        listener.{source},share,{source}: votes.
        picks.{source},share,{source}: picks.
        picks.{source}.{code},share,{source}: picks among {code}.
        third.{id},,Third. {id}
        """);
    out.definitionsIn(folder.resolve("definitions"));
    out.ownNames(List.of("amazon.nova", "amazon.nova.pro"));
    out.value(id, 1, 1);

    var values = Tables.read(folder.resolve("values.csv"), "id", "description");
    assertThat(values.getString(0, "description")).isEqualTo(description);
  }

  @Test
  void aUsersOwnCodeKeepsItsName() {
    out.ownNames(List.of("under", "human"));
    assertThat(new Rows("code", "under").add("human", 1).add("over", 2).text())
        .containsExactly(
            List.of("code", "under"), List.of("human", "1"), List.of("over-specified", "2"));
  }

  @Test
  void onlyContrastsOfSharesAreInPoints() {
    String[] cards = {"a", "b", "c"};
    var high = new Sample(new double[] {0.5, 0.75, 1}, cards);
    var low = new Sample(new double[] {0.25, 0.25, 0.25}, cards);
    Function<Range, String> shown =
        range -> {
          var contrast = Contrast.of("margin", "x", "y", Paired.compare(high, low, range));
          return Contrasts.table(Family.corrected(List.of(contrast))).text().get(1).get(3);
        };

    assertThat(shown.apply(Range.UNIT)).startsWith("+50.0 (");
    assertThat(shown.apply(Range.ANY)).startsWith("0.50 (");
    assertThat(shown.apply(new Range(0, 5))).startsWith("0.50 (");
  }

  @Test
  void latexSaysWhatItCannotPrint() {
    out.table("t", "Clues.", new Rows("clue").add("孔子 said ねこ").add("Łódź café"));
    out.table("latin", "Clues.", new Rows("clue").add("Łódź café − “x”"));

    assertThat(folder.resolve("t-table.tex"))
        .content()
        .contains("\\providecommand{\\otherscript}[1]{[?]}", "cannot print", "Łódź café")
        .contains("\\otherscript{孔子} said \\otherscript{ねこ}");
    assertThat(folder.resolve("latin-table.tex")).content().doesNotContain("otherscript", "[?]");
  }
}
