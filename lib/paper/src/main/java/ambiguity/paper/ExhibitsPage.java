package ambiguity.paper;

import ambiguity.report.Exhibit;
import ambiguity.report.Markup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Every figure, table and finding, for the site and for {@code figures/README.md}. */
final class ExhibitsPage {
  private final List<Map<String, Object>> notebooks = new ArrayList<>();
  private final Site site;
  private final Results results;

  ExhibitsPage(Site site, Results results) {
    this.site = site;
    this.results = results;
  }

  /** The site's name for {@code <notebook>/<file>}, which stays distinct once it is downloaded. */
  static String place(String path) {
    return "exhibits/" + path.replace('/', '-');
  }

  /** Adds a notebook's exhibits to the page, and their files to the site. */
  void add(String notebook, String title) {
    var exhibits = results.exhibits(notebook).stream().map(e -> parts(notebook, e)).toList();
    if (!exhibits.isEmpty()) {
      notebooks.add(Map.of("notebook", notebook, "title", title, "exhibits", exhibits));
    }
  }

  private Map<String, Object> parts(String notebook, Exhibit exhibit) {
    boolean table = exhibit.kind() == Exhibit.Kind.TABLE;
    String stem = notebook + "/" + exhibit.name() + (table ? "-table" : "");
    List<Map<String, String>> files = new ArrayList<>();
    for (String type : List.of("png", "svg", "csv", "md", "tex")) {
      String path = stem + "." + type;
      byte[] content = results.files.get(path);
      if (content != null) {
        site.add(place(path), content);
        site.redirect("figures/" + path, place(path));
        files.add(Map.of("type", type, "place", place(path)));
      }
    }
    String html = Markup.htmlText(exhibit.text()).replaceAll("`([^`]+)`", "<code>$1</code>");
    return Map.of(
        "finding",
        exhibit.kind() == Exhibit.Kind.FINDING,
        "figure",
        exhibit.kind() == Exhibit.Kind.FIGURE,
        "table",
        table ? List.of(Markup.html(exhibit.rows())) : List.of(),
        "stem",
        stem,
        "picture",
        place(stem + ".png"),
        "exhibit",
        exhibit,
        "html",
        html,
        "markdown",
        Markup.markdownText(exhibit.text()),
        "cell",
        Results.address(notebook, exhibit.cell()),
        "files",
        files);
  }

  String html() {
    return Site.fill("exhibits.html", Map.of("notebooks", notebooks));
  }

  String markdown() {
    return Site.fill("gallery.md", Map.of("notebooks", notebooks));
  }
}
