package ambiguity.paper;

import static java.util.stream.Collectors.groupingBy;

import ambiguity.data.Json;
import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The notebooks, their worked solutions and the manual, as pages. */
final class Documents {
  /** As in the Makefile, a draft or a copy such as "12-x-Copy1.ipynb" is left out. */
  private static final String NOTEBOOK = "(?i)(?!.*copy\\d*\\.ipynb)\\d[\\w.-]*\\.ipynb";

  /** A code cell in pandoc's HTML, up to the tag that closes it. */
  private static final Pattern CELL =
      Pattern.compile(
          "(?s)<div id=\"([^\"]+)\" class=\"cell code\".*?(?=</div>\\s*(<div [^>]*class=\"cell |\\z))");

  private static final int MOST_VALUES_OPEN = 4;

  /** A Markdown file or a notebook of the project, as HTML. Public for the templates' sake. */
  public record Document(String source, String html) {
    public String name() {
      return Path.of(source).getFileName().toString().replaceFirst("\\.\\w+$", "");
    }

    public String title() {
      String heading = Site.inner("h1", html);
      return heading.isEmpty() ? name() : heading;
    }

    public String opening() {
      return Site.inner("p", html).split("(?<=[a-z)]{3}[.?])\\s", 2)[0];
    }

    public String place() {
      return source.equals("docs/README.md")
          ? "docs.html"
          : source.replaceFirst("\\.\\w+$", ".html");
    }

    /** The place of this notebook's worked solutions, if it has any. */
    public String solutions() {
      String file = "docs/solutions/" + name();
      return Files.exists(Project.file(file + ".ipynb")) ? file + ".html" : "";
    }
  }

  final List<Document> notebooks;
  private final List<Document> all;
  private final Renderer renderer;

  Documents(Renderer renderer) {
    this.renderer = renderer;
    all =
        Stream.of(
                in("notebooks", NOTEBOOK),
                in("docs/solutions", NOTEBOOK),
                Stream.of("README.md"),
                in("docs", "\\w[\\w.-]*\\.md"),
                in("data/raw/dixit", "(codebook|listener)\\.md"))
            .flatMap(sources -> sources)
            .toList()
            .parallelStream()
            .map(this::render)
            .toList();
    notebooks = all.stream().filter(page -> page.source().startsWith("notebooks/")).toList();
  }

  /** Add the exhibits first: these pages link to them. */
  void addTo(Site site, Collection<Value> values) {
    all.forEach(page -> site.redirect(page.source(), page.place()));
    var recorded = values.stream().collect(groupingBy(Value::notebook));
    for (Document page : all) {
      String html = site.relink(page.source(), page.place(), page.html());
      if (page.source().endsWith(".ipynb")) {
        boolean own = page.source().startsWith("notebooks/");
        html = withValues(html, own ? recorded.getOrDefault(page.name(), List.of()) : List.of());
        var parts = Map.of("page", page, "own", own, "root", Site.root(page.place()), "body", html);
        html = Site.fill("notebook.html", parts);
        Path media = Path.of(page.place()).resolveSibling("media");
        renderer.media(page.source()).forEach((name, png) -> site.add(media + "/" + name, png));
      }
      site.page(page.place(), html);
    }
    site.page("notebooks.html", Site.fill("notebooks.html", Map.of("pages", notebooks)));
  }

  /** Lists under each cell what it recorded. The values of a cell that is gone come last. */
  static String withValues(String html, List<Value> values) {
    Map<String, String> lists = new TreeMap<>();
    values.stream()
        .collect(groupingBy(Value::cell))
        .forEach(
            (cell, own) -> {
              int count = own.size();
              var parts = Map.of("values", own, "count", count, "few", count <= MOST_VALUES_OPEN);
              lists.put(cell, Site.fill("values.html", parts));
            });
    String cells =
        CELL.matcher(html)
            .replaceAll(
                cell -> {
                  String list = lists.remove(cell.group(1));
                  return list == null ? "$0" : "$0" + Matcher.quoteReplacement(list);
                });
    return cells + String.join("", lists.values());
  }

  private static Stream<String> in(String folder, String pattern) {
    return Site.list(folder, pattern).stream().map(name -> folder + "/" + name);
  }

  private Document render(String source) {
    Path local = Project.file(source.replaceFirst("^notebooks/", "build/local/"));
    return new Document(
        source, renderer.html(source, TextFiles.bytes(shown(Project.file(source), local))));
  }

  /**
   * A notebook that quotes third-party text has a local copy with that text, for this report alone.
   * The copy is of no use once the notebook's cells have changed.
   */
  static Path shown(Path file, Path local) {
    return !local.equals(file) && Files.exists(local) && cells(local).equals(cells(file))
        ? local
        : file;
  }

  private static List<JsonNode> cells(Path notebook) {
    return Json.read(notebook, JsonNode.class).path("cells").findValues("source");
  }
}
