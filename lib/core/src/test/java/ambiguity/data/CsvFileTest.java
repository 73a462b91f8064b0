package ambiguity.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvFileTest {
  @TempDir Path dir;
  private final Problems problems = new Problems();

  private List<CsvRow> read(String text) {
    TextFiles.write(dir.resolve("t.csv"), text);
    return CsvFile.read(dir.resolve("t.csv"), problems, "id", "card", "clue").rows();
  }

  private List<String> messages() {
    Throwable refusal = catchThrowable(problems::refuseIfAny);
    return refusal == null
        ? List.of()
        : refusal.getMessage().replace(dir + "/", "").lines().toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,card,clue\na,1,\"x, y\"\nb,2,z\n",
        "\uFEFFid,card,clue\r\na,1,\"x, y\"\r\nb,2,z",
        "id,card,clue\ra,1,\"x, y\"\rb,2,z\r",
        "sep=;\nid;card;clue\na;1;x, y\nb;2;z\n",
        "\"id\";\"card\";\"clue\"\n\"a\";\"1\";\"x, y\"\n\"b\";\"2\";\"z\"\n",
        "id\tcard\tclue\na\t1\tx, y\nb\t2\tz\n",
        "\"Dixit\" clues, week 3\n\n,,\n Clue ,extra,ID,Card\n\"x, y\",,a,1\n,,,\nz,,b,2\n\n",
        "id, card, clue\na, 1, \"x, y\"\nb, 2, z\n",
        "id; card; clue\na; 1;\"x, y\"\nb; 2; z\n",
        "id,card,clue,note\na,1,  \"x, y\" ,\nb,2,z\n",
        "id\tnote\tcard\tclue\na\t\t1\t \"x, y\"\nb\t\t2\tz\n",
        "id,card,clue\na,1,\"x, y\"\nID,card,clue\nb,2,z,,\n"
      })
  void readsTheSameTableHoweverItWasSaved(String text) {
    assertThat(
            read(text).stream()
                .map(r -> r.get("id") + "|" + r.count("card") + "|" + r.text("clue")))
        .containsExactly("a|1|x, y", "b|2|z");
    assertThat(messages()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void countsLinesThroughEmptyRowsAndCellsOfSeveralLines(String end) {
    String text = "title\n\nid,card,clue\na,1,\"one\n\nthree\n\"\n\nb,2,\"x\" y\nc,3,z\n";
    assertThat(read(text.replace("\n", end))).extracting(CsvRow::line).containsExactly(4L, 10L);
    assertThat(messages()).singleElement().asString().startsWith("t.csv, line 9: a quote");
  }

  @Test
  void listsEveryBrokenRowAndReadsTheRest() {
    var rows =
        read("id,card,clue\na,1,\"Go\" she said\nb,2\nc,3,x,y\nd,4,5\" nail\ne,5,\"open\nf,6,z\n");
    assertThat(rows).extracting(row -> row.text("clue")).contains("5\" nail", "z");
    assertThat(messages())
        .satisfiesExactly(
            m -> assertThat(m).startsWith("t.csv, line 2: a quote is not closed, or text follows"),
            m -> assertThat(m).isEqualTo("t.csv, line 3: only 2 cells, but the header has 3"),
            m -> assertThat(m).startsWith("t.csv, line 4: 4 cells, but the header has 3"),
            m -> assertThat(m).startsWith("t.csv, line 6: a quote is not closed"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,card,clue\na,1,\"open\nb,2,12 inch\"\n",
        "clue,id,card\n\"open,a,1\n12 inch\",b,2\n",
        "id,card,clue,note\na,1,\"open\nb,2,12 inch\"\n",
        "id, card, clue\na, 1, \"open\nb, 2, 12 inch\"\n",
        "id;card;clue\r\na;1;\"open\r\nb;2;12 inch\"\r\n"
      })
  void acceptsButNamesAnOpenQuoteThatALaterOneCloses(String text) {
    assertThat(read(text)).hasSize(1);
    assertThat(messages()).isEmpty();
    assertThat(problems.notes(dir)).singleElement().asString().contains("from line 2 to line 3");
  }

  @Test
  void aFileOfLongTextsGetsNoRemarkForEach() {
    assertThat(read("id,card,clue\n" + "a,1,\"x, y,\nz\"\n".repeat(9))).hasSize(9);
    assertThat(problems.notes(dir)).isEmpty();
  }

  @Test
  void largeNumbersInACellOfSeveralLinesAreNoRows() {
    var rows = read("clue,id,card\n\"20,000 leagues\n1,001 nights\",a,1\n");
    assertThat(rows)
        .extracting(row -> row.text("clue"))
        .containsExactly("20,000 leagues\n1,001 nights");
    assertThat(messages()).isEmpty();
  }

  @Test
  void oneStrayQuoteOrTwoNeverLoseARowSilently() {
    Random random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      StringBuilder body = new StringBuilder("a,1,x\nb,2,\"y, z\"\nc,3,w\nd,4,v\n");
      for (int quotes = 1 + random.nextInt(2); quotes > 0; quotes--) {
        body.insert(random.nextInt(body.length()), '"');
      }
      Problems found = new Problems();
      TextFiles.write(dir.resolve("t.csv"), "id,card,clue\n" + body);
      int rows = CsvFile.read(dir.resolve("t.csv"), found, "id", "card", "clue").rows().size();
      assertThat(rows == 4 || found.count() > 0 || !found.notes(dir).isEmpty())
          .as(body.toString())
          .isTrue();
    }
  }

  @Test
  void keepsTextAsTyped() {
    List<String> clues =
        List.of(
            "NA",
            "null",
            "007",
            "#blessed",
            "0,5",
            " <3 ",
            "月亮",
            "\"Go\" she said",
            " \"so\"",
            "1,2,3\n4,5,6",
            "a, b,\r\nc, d, e, f");
    List<List<String>> rows = new ArrayList<>(List.of(List.of("clue", "id", "card")));
    clues.forEach(clue -> rows.add(List.of(clue, "a", "1")));
    String quoted =
        rows.stream()
            .map(
                row ->
                    row.stream()
                        .map(c -> '"' + c.replace("\"", "\"\"") + '"')
                        .collect(Collectors.joining(",")))
            .collect(Collectors.joining("\n"));
    assertThat(read(quoted)).extracting(row -> row.text("clue")).isEqualTo(clues);
    assertThat(read(Tables.csv(rows))).extracting(row -> row.text("clue")).isEqualTo(clues);
    assertThat(messages()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a,1,x/id,card,clue/b,2,y | t.csv, line 1: a row of data above the header, which is on line 2",
        "id,card,text/a,1,x       | t.csv: no header row with the columns id, card, clue (missing: clue)",
        "id,card,clue,Clue        | t.csv, line 1: two columns are named \"clue\""
      })
  void namesTheCause(String text, String message) {
    var _ = read(text.replace('/', '\n'));
    assertThat(messages()).containsExactly(message);
  }

  @Test
  void saysHowToSaveAFileThatIsNotUtf8() {
    TextFiles.write(dir.resolve("t.csv"), "id\ncafé\n".getBytes(StandardCharsets.ISO_8859_1));
    CsvFile.read(dir.resolve("t.csv"), problems, "id");
    assertThat(messages()).singleElement().asString().contains("t.csv: not UTF-8", "CSV UTF-8");
  }

  @Test
  void readsNumbersAndChoicesAsSpreadsheetsSaveThem() {
    List<CsvRow> rows = read("id;card;clue\n OVER\u00a0;12,0;0,5\n3.0;1.000;x\nundr;-1;1e3\n");
    List<String> allowed = List.of("over", "3");
    assertThat(rows).extracting(row -> row.choice("id", allowed)).containsExactly("over", "3", "");
    assertThat(rows).extracting(row -> row.count("card")).containsExactly(12, -1, -1);
    assertThat(rows.getFirst().number("clue")).isEqualTo(0.5);
    assertThat(messages())
        .hasSize(3)
        .contains("t.csv, line 4: unknown id \"undr\"; allowed: over, 3");
  }

  @Test
  void aChoiceMayDifferInAccentsWidthOrInnerSpaces() {
    var rows = read("id,card,clue\nTre\u0300s\u00a0gai,1,x\nｓａｄ,2,y\n");
    assertThat(rows)
        .extracting(row -> row.choice("id", List.of("très gai", "sad")))
        .containsExactly("très gai", "sad");
  }

  @Test
  void countsTheProblemsThatItDoesNotList() {
    var _ = read("id,card,clue\n" + "a\n".repeat(230));
    assertThat(messages()).hasSize(201).endsWith("and 30 more");
  }

  @Test
  void aTableLeavesOutColumnsWithNoHeader() {
    TextFiles.write(dir.resolve("t.csv"), "id,n,,\na,1,,\n");
    assertThat(Tables.read(dir.resolve("t.csv"), "id").columnNames()).containsExactly("id", "n");
  }
}
