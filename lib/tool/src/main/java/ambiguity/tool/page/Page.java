package ambiguity.tool.page;

import static ambiguity.report.Markup.htmlText;

import ambiguity.data.TextFiles;
import ambiguity.report.Exhibit;
import ambiguity.tool.files.Resources;
import com.samskivert.mustache.Mustache;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** A command's page of results, which needs no network or script, and fits a phone. */
public final class Page {
  /** Public for the template's sake. */
  public record Section(String id, String title, String html) {}

  /** A larger table is folded away until the reader opens it. */
  private static final int MOST_CELLS_OPEN = 100;

  private final Path file;
  private final String title;
  private final String intro;
  private final List<Section> sections = new ArrayList<>();

  /** A page to be written to {@code file}; {@code intro} is HTML. */
  public Page(Path file, String title, String intro) {
    this.file = file.toAbsolutePath().normalize();
    this.title = title;
    this.intro = intro;
  }

  public Page section(String id, String heading, String html) {
    sections.add(new Section(id, heading, html));
    return this;
  }

  /** The findings among these exhibits, as a list. */
  public static String findings(List<Exhibit> exhibits) {
    return exhibits.stream()
        .filter(exhibit -> exhibit.kind() == Exhibit.Kind.FINDING)
        .map(exhibit -> "<li>" + htmlText(exhibit.text()) + "</li>\n")
        .collect(Collectors.joining("", "<ul class=\"findings\">\n", "</ul>\n"));
  }

  /** The figures and tables among the exhibits of a folder, which is the page's or inside it. */
  public String exhibits(Path folder, List<Exhibit> exhibits) {
    var home = file.resolveSibling("").toUri();
    StringBuilder html = new StringBuilder();
    for (Exhibit exhibit : exhibits) {
      if (exhibit.kind() == Exhibit.Kind.FINDING) {
        continue;
      }
      boolean figure = exhibit.kind() == Exhibit.Kind.FIGURE;
      Path stem = folder.resolve(exhibit.name() + (figure ? "." : "-table."));
      String address = htmlText(home.relativize(stem.normalize().toUri()).toASCIIString());
      String links =
          (figure ? Stream.of("svg", "png", "csv") : Stream.of("csv", "md", "tex"))
              .map(type -> "<a href=\"%s%s\">%s</a>".formatted(address, type, type))
              .collect(Collectors.joining(" · "));
      String caption = htmlText(exhibit.text());
      String body =
          figure
              ? "<a href=\"%1$spng\"><img src=\"%1$spng\" alt=\"%2$s\" style=\"%3$s\"></a>"
                  .formatted(address, caption, exhibit.withoutCaption())
              : table(exhibit.rows());
      html.append(
          "<figure><figcaption>%s <small>%s</small></figcaption>\n%s</figure>\n"
              .formatted(caption, links, body));
    }
    return html.toString();
  }

  /** Each cell carries its heading, which the style shows where the columns do not fit. */
  private static String table(List<List<String>> rows) {
    List<String> header = rows.getFirst().stream().map(name -> htmlText(name)).toList();
    StringBuilder html = new StringBuilder();
    html.append("<div class=\"fit\" style=\"font-size: %drem\"><table>".formatted(header.size()));
    html.append(
        "<thead><tr><th>%s</th></tr></thead>\n".formatted(String.join("</th><th>", header)));
    for (List<String> row : rows.subList(1, rows.size())) {
      html.append(
          IntStream.range(0, row.size())
              .mapToObj(
                  i ->
                      "<td data-name=\"%s\">%s</td>".formatted(header.get(i), htmlText(row.get(i))))
              .collect(Collectors.joining("", "<tr>", "</tr>\n")));
    }
    html.append("</table></div>");
    int count = rows.size() - 1;
    return count * header.size() <= MOST_CELLS_OPEN
        ? html.toString()
        : "<details><summary>Show %d rows</summary>%s</details>".formatted(count, html);
  }

  /** Markdown as HTML. HTML inside it is shown as text. */
  public static String markdown(String text) {
    var extensions = List.of(TablesExtension.create());
    return HtmlRenderer.builder()
        .extensions(extensions)
        .escapeHtml(true)
        .sanitizeUrls(true)
        .build()
        .render(Parser.builder().extensions(extensions).build().parse(text));
  }

  public void write() {
    String style = Resources.text(Page.class, "page.css");
    var parts = Map.of("title", title, "intro", intro, "sections", sections, "style", style);
    TextFiles.write(
        file, Mustache.compiler().compile(Resources.text(Page.class, "page.html")).execute(parts));
  }
}
