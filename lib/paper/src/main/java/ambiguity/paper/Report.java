package ambiguity.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import ambiguity.data.Json;
import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import ambiguity.dixit.ThirdParty;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The paper and the site around it. It computes nothing, and arranges what the notebooks wrote. */
public final class Report {
  private static final String PDF = "docs/paper/paper.pdf";
  private static final String FONT = "lib/core/src/main/resources/ambiguity/report/OpenSans-";

  /** As in the Makefile, a draft or a copy such as "12-x-Copy1.ipynb" is left out. */
  private static final String NOTEBOOK = "(?i)(?!.*copy\\d*\\.ipynb)\\d[\\w.-]*\\.ipynb";

  /** A Markdown file or a notebook of the project, as HTML. */
  private record Document(String source, String html) {
    String name() {
      return Path.of(place()).getFileName().toString().replace(".html", "");
    }

    String title() {
      String heading = Site.inner("h1", html);
      return heading.isEmpty() ? name() : heading;
    }

    String place() {
      return source.replaceFirst("\\.\\w+$", ".html");
    }
  }

  private final Site site = new Site();
  private final Results results = new Results(Project.file("figures"));
  private final Renderer renderer = new Renderer(Project.file("build/cache/report"));

  /**
   * Writes {@code build/report}, the committed PDF and {@code figures/README.md} under a folder.
   */
  public void write(Path root) {
    var browser = new ClueBrowser(ThirdParty.isFetched());
    List<ClueBrowser.Entry> clues = browser.entries();
    List<Document> notebooks = render(in("notebooks", NOTEBOOK));
    var exhibits = new ExhibitsPage(site, results);
    notebooks.forEach(notebook -> exhibits.add(notebook.name(), notebook.title()));
    Site.update(root.resolve("figures/README.md"), exhibits.markdown().getBytes(UTF_8));
    documents(notebooks);
    site.page("exhibits.html", exhibits.html());
    site.page("claims.html", ClaimsPage.html(results));
    browser.addTo(site, clues);
    try {
      paper(new Paper(results, clues), root.resolve(PDF));
    } finally {
      // Whoever must mend the paper needs the other pages.
      site.page("provenance.html", Provenance.of(Project.root(), "data", "notebooks").html());
      site.write(root.resolve("build/report"));
    }
  }

  private void documents(List<Document> notebooks) {
    List<Document> solutions = render(in("docs/solutions", NOTEBOOK));
    List<Document> manual =
        render(
            Stream.of(
                    Stream.of("README.md"),
                    in("docs", "\\w[\\w.-]*\\.md"),
                    in("data/raw/dixit", "(codebook|listener)\\.md"))
                .flatMap(sources -> sources));
    site.copy("figures/values.csv", "values.csv");
    site.copy("figures/items.csv", "items.csv");
    site.redirect("figures/README.md", "exhibits.html");
    site.redirect("build/report/index.html", "index.html");
    site.redirect(PDF, "paper.pdf");
    var all = Stream.of(notebooks, solutions, manual).flatMap(List::stream).toList();
    all.forEach(page -> site.redirect(page.source(), page.place()));
    all.forEach(page -> site.page(page.place(), site.relink(page.source(), page.html())));
    site.page("notebooks.html", contents("The notebooks", notebooks));
    site.page("docs.html", contents("The manual", manual));
  }

  private static Stream<String> in(String folder, String pattern) {
    return Site.list(folder, pattern).stream().map(name -> folder + "/" + name);
  }

  private List<Document> render(Stream<String> sources) {
    return sources.toList().parallelStream().map(this::render).toList();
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

  private static String contents(String title, List<Document> documents) {
    List<Map<String, String>> pages = new ArrayList<>();
    for (Document page : documents) {
      pages.add(
          Map.of(
              "place", page.place(),
              "name", page.name(),
              "title", page.title(),
              "opening", Site.inner("p", page.html()).split("(?<=[a-z)]{3}[.?])\\s", 2)[0]));
    }
    return Site.fill("contents.html", Map.of("title", title, "pages", pages));
  }

  private void paper(Paper paper, Path committed) {
    String text = paper.fill(TextFiles.read(Project.file("docs/paper/paper.qmd")));
    Map<String, byte[]> files = new HashMap<>(paper.figures);
    for (String name : Site.list("docs/paper", ".*\\.(bib|html|svg|typ)")) {
      files.put(name, TextFiles.bytes(Project.file("docs/paper/" + name)));
    }
    for (String weight : List.of("Regular.ttf", "Semibold.ttf")) {
      files.put("fonts/" + weight, TextFiles.bytes(Project.file(FONT + weight)));
    }
    // The committed PDF lies outside the site, so its links take the way there.
    String outside = text.replaceAll("]\\((?=[\\w/-]+\\.html)", "](../../build/report/");
    List<byte[]> rendered =
        Stream.of("index.html", "paper.pdf", PDF)
            .parallel()
            .map(page -> renderer.paper(page, page.equals(PDF) ? outside : text, files))
            .toList();
    site.page("index.html", new String(rendered.get(0), UTF_8));
    site.add("paper.pdf", rendered.get(1));
    Site.update(committed, rendered.get(2));
    site.copy("docs/paper/game.svg", "game.svg");
  }
}
