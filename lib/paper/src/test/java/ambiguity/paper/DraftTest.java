package ambiguity.paper;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A what-if on simulated results, through Quarto, in a copy without git. */
class DraftTest {
  private static final String PAPER =
      """
      ---
      title: Simulated
      abstract: |
        It starts. **It is common.** {{expect a > 0.5}}
      site-url: https://example.org/my--site/
      format:
        html: {template: template.html, minimal: true}
        typst: {template-partials: [typst-show.typ], font-paths: fonts}
      ---

      So Li et al. say. Most, or {{percent a}}, *agree*.
      {{expect a > 0.5}}
      That is all, or 以上. It was {{number gone}} before. See @tbl-t and @fig-f.

      {{table 12-x/t}}

      : A table. {#tbl-t}
      {{expect a > 0.5}}

      ![A figure. {{cell 12-x/f}}.]({{figure 12-x/f}}){#fig-f}
      """;

  @TempDir Path root;

  static List<String> links(byte[] pdf) {
    var links = Pattern.compile("/URI ?\\(([^)]*)\\)").matcher(new String(pdf, ISO_8859_1));
    return links.results().map(link -> link.group(1)).toList();
  }

  private void results(String folder, String share, String picture) {
    Path figures = root.resolve(folder);
    String values = "a,%s,,,9,12-x,share,,cell-1\n".formatted(share);
    String exhibits = "";
    if (!picture.isEmpty()) {
      values += "gone,3,,,9,12-x,count,,cell-1\n";
      exhibits =
          """
          {"kind":"TABLE","name":"t","text":"","rows":[["n"],["9"]],"cell":"cell-1"}
          {"kind":"FIGURE","name":"f","text":"","rows":[],"cell":"cell-1"}
          """;
      byte[] png = TextFiles.bytes(Project.file("figures/10-dixit-clues/" + picture + ".png"));
      TextFiles.write(figures.resolve("12-x/f.png"), png);
      TextFiles.write(figures.resolve("12-x/f.csv"), share);
    }
    TextFiles.write(figures.resolve("values.csv"), PaperTest.HEADER + values);
    TextFiles.write(figures.resolve("12-x/exhibits.jsonl"), exhibits);
  }

  private String write() {
    TextFiles.write(root.resolve("docs/paper/paper.qmd"), PAPER);
    return String.join("\n", new Report(root, root.resolve("build/cache/report")).write());
  }

  private String page(String name) {
    return TextFiles.read(root.resolve("build/report/" + name)).replaceAll("\\s+", " ");
  }

  @Test
  void movedNumbersAreMarkedOnThePageAloneAndGiveANewPdf() {
    results("figures", "0.7", "lengths");
    assertThat(write()).contains("fonts lack", "以上").doesNotContain("differ");
    byte[] unmoved = TextFiles.bytes(root.resolve("docs/paper/paper.pdf"));
    assertThat(links(unmoved)).contains("https://example.org/my--site/notebooks/12-x.html#value-a");

    results("build/committed/figures", "0.6", "endings");
    TextFiles.write(root.resolve("docs/paper/paper.pdf"), "the committed PDF");
    assertThat(write()).contains("changes.html").doesNotContain("DRAFT");
    assertThat(page("index.html")).contains("was 60%", "以上").doesNotContain("Draft");
    assertThat(root.resolve("docs/paper/paper.pdf")).hasBinaryContent(unmoved);
    assertThat(page("changes.html"))
        .containsSubsequence(
            "60%", "70%", "\"committed/exhibits/12-x-f.png", "\"exhibits/12-x-f.png");
    assertThat(root.resolve("build/report/committed/exhibits/12-x-f.png"))
        .hasSameBinaryContentAs(Project.file("figures/10-dixit-clues/endings.png"));
  }

  @Test
  void contradictedSentencesAreMarkedAndTheCommittedPdfStays() {
    results("build/committed/figures", "0.6", "endings");
    results("figures", "0.2", "");
    TextFiles.write(root.resolve("docs/paper/paper.pdf"), "the committed PDF");
    assertThat(write()).contains("DRAFT", "line 12: the text expects a > 0.5");
    assertThat(root.resolve("docs/paper/paper.pdf")).hasContent("the committed PDF");
    assertThat(root.resolve("build/report/DRAFT")).content().contains("values.csv has no gone");
    assertThat(page("index.html"))
        .containsSubsequence(
            "<b>Draft</b>",
            "#contradicted-2\">line 12",
            "It starts. <span class=\"contradicted\"><strong>It is common.</strong>",
            "say. <span class=\"contradicted\">Most, or ",
            "</span></span> That is all, or 以上. <span class=\"contradicted\">It was ",
            " before.</span> See ",
            "missing.svg");
  }
}
