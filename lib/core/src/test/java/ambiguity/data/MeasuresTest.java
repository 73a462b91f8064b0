package ambiguity.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.report.Rows;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Table;

class MeasuresTest {
  @TempDir Path folder;

  @Test
  void storedMeasureIsReplacedOnlyOnRequest() {
    Path file = folder.resolve("m.csv");
    Measures.save(file, new Rows("a").add(1).add(2).table(), 0, false);
    assertThatThrownBy(() -> Measures.save(file, new Rows("a").add(1).add(3).table(), 0, false))
        .hasMessageContainingAll("m.csv, line 3", "\"2\"", "\"3\"", "make measures");
    assertThat(file).hasContent("a\n1\n2\n");

    Measures.save(file, new Rows("a").add(1).add(3).table(), 0, true);
    assertThat(file).hasContent("a\n1\n3\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"the long way home", "12 47 3", "two\nlines", "no\u00a0break"})
  void textAndBoardsAreNoMeasures(String cell) {
    Table table = new Rows("id", "quoted").add("val:1", "word").add("val:2", cell).table();
    assertThatThrownBy(() -> Measures.save(folder.resolve("m.csv"), table, 0, true, "id", "quoted"))
        .hasMessageContaining("The column quoted")
        .hasMessageNotContaining(cell);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aColumnOfTextMustBeDeclared() {
    Table table = new Rows("id", "clue", "words").add("val:1", "freedom", 1).table();
    assertThatThrownBy(() -> Measures.save(folder.resolve("m.csv"), table, 0, true, "id"))
        .hasMessageContaining("The column clue")
        .hasMessageNotContaining("freedom");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aToleranceAppliesToNumbersOnly() {
    Path file = folder.resolve("m.csv");
    Measures.save(file, new Rows("id", "x").add("a", 0.5).table(), 0.01, false, "id");
    Measures.save(file, new Rows("id", "x").add("a", 0.505).table(), 0.01, false, "id");
    assertThat(file).hasContent("id,x\na,0.5\n");
    assertThatThrownBy(
            () ->
                Measures.save(file, new Rows("id", "x").add("a", 0.52).table(), 0.01, false, "id"))
        .hasMessageContaining("line 2");
    assertThatThrownBy(
            () -> Measures.save(file, new Rows("id", "x").add("b", 0.5).table(), 0.01, false, "id"))
        .hasMessageContaining("line 2");
  }

  @Test
  void tablesComeBackAsWritten() {
    Rows rows =
        new Rows("id", "x").add("007", 0.5).add("NA, \"so\"\nthere", Double.NaN).add("1e5", true);
    TextFiles.write(folder.resolve("t.csv"), Tables.csv(rows.table()));

    Table table = Tables.read(folder.resolve("t.csv"), "id");
    assertThat(table.stringColumn("id").asList())
        .containsExactly("007", "NA, \"so\"\nthere", "1e5");
    assertThat(Tables.numbers(table, "x")).containsExactly(0.5, Double.NaN, 1);
  }

  @Test
  void labelsThatLookLikeNumbersStayText() {
    TextFiles.write(folder.resolve("t.csv"), "a,b\n007,\"0,5\"\n");
    assertThat(Tables.cells(Tables.read(folder.resolve("t.csv"))).getLast())
        .containsExactly("007", "0,5");
  }

  @ParameterizedTest
  @CsvSource({
    "0.68548387, 0.685484",
    "0.0000123456789, 0.0000123457",
    "12345678, 12345678",
    "0.30000000000000004, 0.3",
    "-1e-17, 0",
    "0.1234564999999999, 0.123457",
    "NaN, ''"
  })
  void numbersHaveSixDigits(double value, String written) {
    assertThat(Numbers.write(value)).isEqualTo(written);
  }
}
