package ambiguity.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Table;

class TablesTest {
  @TempDir Path dir;

  private Table read(String text, String... textColumns) {
    TextFiles.write(dir.resolve("t.csv"), text);
    return Tables.read(dir.resolve("t.csv"), textColumns);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "clue,x,y\n\"a, b\",0.5,1.25\nNA,,2.5\n",
        "clue;x;y\na, b;0,5;1,25\nNA;;2,5\n",
        "sep=;\nClue;X;Y\na, b;0.5;1.25\nNA;NA;2.5\n",
        "clue\tx\ty\na, b\t0,5\t1.25\nNA\t\t2.5\n",
        "Week 2, results\n\nclue;x;y\na, b;0,5;1,25\nNA;;2,5\n",
        "Week 2,,\nclue,x,y\n\"a, b\", 0.5,1.25\nNA,NaN,2.5\n",
        "\"\",\"clue\",\"x\",\"y\"\n\"1\",\"a, b\",0.5,1.25\n\"2\",\"NA\",NA,2.5\n"
      })
  void aTableIsTheSameHoweverItWasSaved(String text) {
    for (Table table : List.of(read(text), read(text, "Clue"))) {
      assertThat(Tables.csv(table)).isEqualTo("clue,x,y\n\"a, b\",0.5,1.25\nNA,,2.5\n");
      assertThat(Tables.numbers(table, "x")).containsExactly(0.5, Double.NaN);
    }
  }

  @Test
  void whatCouldBeThousandsIsNotTakenForADecimal() {
    assertThat(read("a\tb\n1,234\t2\n").stringColumn("a").asList()).containsExactly("1,234");
    assertThatThrownBy(() -> read("a;b\n0,5;1.200\n")).hasMessageContaining("line 2: b is 1.200");
  }

  @Test
  void writtenRowsKeepTheirDigits() {
    assertThat(Tables.records("Id,x\n\"a,b\",0.10\n"))
        .containsExactly(Map.of("Id", "a,b", "x", "0.10"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0   |                          | 1984.0              | 1984       | true
          0   |                          | 0.30000000000000004 | 0.3        | true
          0   |                          | 1.0E7               | 10000000   | true
          164 | [Red][&lt;0]0;[Blue]0_)  | 12                  | 12         | true
          164 | General                  | 12                  | 12         | true
          164 | 000                      | 7                   | 007        | true
          3   |                          | 12                  | 12         | true
          49  |                          | 12                  | 12         | true
          3   |                          | 102103104           | 102103104  | false
          9   |                          | 0.5                 | 0.5        | false
          164 | [$€-407]0.00             | 5                   | 5          | false
          14  |                          | 46276               | 2026-09-11 | false
          31  |                          | 46276               | 2026-09-11 | false
          164 | [$-409]d\\-mmm;@         | 46276               | 2026-09-11 | false
          164 | [h]:mm                   | 0.5                 | 12:00      | false
          """)
  void aNumberIsTextOnlyIfItIsWhatWasTyped(
      int id, String format, String stored, String read, boolean typed) throws IOException {
    String custom = format == null ? "" : "<numFmt numFmtId='164' formatCode='" + format + "'/>";
    Path file =
        workbook(
            "<numFmts>%s</numFmts><cellXfs><xf numFmtId='0'/><xf numFmtId='%d'/></cellXfs>"
                .formatted(custom, id),
            "<row r='2'><c r='A2' s='1'><v>%s</v></c></row></sheetData>".formatted(stored));
    assertThat(Tables.labels(Tables.read(file), "a")).containsExactly(read);
    if (typed) {
      assertThat(Tables.labels(Tables.read(file, "a"), "a")).containsExactly(read);
    } else {
      assertThatThrownBy(() -> Tables.read(file, "a")).hasMessageContaining("line 2: a was turned");
    }
  }

  @Test
  void hiddenRowsAreReadAndNamed() throws IOException {
    Path file =
        workbook(
            "", "<row r='2' hidden='1'><c><v>1</v></c></row><row r='3' hidden='1'/></sheetData>");
    Problems problems = new Problems();
    assertThat(CsvFile.read(file, problems, "a").rows()).hasSize(1);
    assertThat(problems.notes(dir))
        .singleElement()
        .asString()
        .contains("hidden rows", "others: 2.");
  }

  @Test
  void aCellMergedOverTwoColumnsIsRefused() throws IOException {
    String merged = "<mergeCells><mergeCell ref='A2:B2'/></mergeCells>";
    Path file = workbook("", "<row r='2'><c><v>1</v></c></row></sheetData>" + merged);
    assertThatThrownBy(() -> Tables.read(file)).hasMessageContaining("line 2: b is merged");
  }

  /** The least that ECMA-376 asks for, around a sheet with the columns a and b. */
  private Path workbook(String styles, String rows) throws IOException {
    String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml";
    String relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    String header = "<c t='inlineStr'><is><t>%s</t></is></c>";
    Map<String, String> parts =
        Map.of(
            "[Content_Types].xml",
            "<Types><Override PartName='/xl/styles.xml' ContentType='" + type + "'/></Types>",
            "xl/styles.xml",
            "<styleSheet>" + styles + "</styleSheet>",
            "xl/workbook.xml",
            "<workbook xmlns:r='"
                + relations
                + "'><sheets><sheet name='s' sheetId='1' r:id='r'/></sheets></workbook>",
            "xl/_rels/workbook.xml.rels",
            "<Relationships><Relationship Id='r' Target='s.xml'/></Relationships>",
            "xl/s.xml",
            "<worksheet><sheetData><row r='1'>%s%s</row>%s</worksheet>"
                .formatted(header.formatted("a"), header.formatted("b"), rows));
    try (var zip = new ZipOutputStream(Files.newOutputStream(dir.resolve("t.xlsx")))) {
      for (var part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
    return dir.resolve("t.xlsx");
  }
}
