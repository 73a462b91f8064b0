package ambiguity.paper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.supplyAsync;

import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The paper and the site around it. It computes nothing, and arranges what the notebooks wrote. */
final class Report {
  private static final String PDF = "docs/paper/paper.pdf";

  private final Site site = new Site();
  private final Renderer renderer;
  private final List<String> messages = new ArrayList<>();
  private final Path root;
  private final Results results;

  /** For the results and the paper's text under {@code root}, which also gets what is written. */
  Report(Path root, Path cache) {
    this.root = root;
    renderer = new Renderer(cache);
    results = Results.in(root.resolve("figures"));
  }

  /**
   * Writes {@code build/report}, {@code figures/README.md} and, unless the paper is a draft, the
   * committed PDF. Returns what the user should be told.
   */
  List<String> write() {
    try (ExecutorService threads = Executors.newCachedThreadPool()) {
      var state = supplyAsync(() -> Checkout.of(root), threads);
      var pages = supplyAsync(() -> new Documents(renderer), threads);
      var clues = ClueBrowser.cachedIn(root.resolve("build/cache/clues"));
      Checkout checkout = state.join();
      Results before = checkout.committed().orElse(results);
      String source = TextFiles.read(root.resolve("docs/paper/paper.qmd"));
      var marked = new Paper(source, results, before, clues::quote);
      var unmarked = new Paper(source, results, results, clues::quote);
      var files = new PaperFiles(renderer);
      var html = supplyAsync(() -> files.html(marked), threads);
      var pdf = supplyAsync(() -> files.pdf(unmarked), threads);
      var provenance = supplyAsync(() -> Provenance.html(checkout), threads);

      var changes = new Changes(before, results, marked.cited);
      changes.addTo(site, checkout);
      clues.addTo(site);
      around(pages.join());
      site.page("provenance.html", provenance.join());
      paper(marked, html.join(), pdf.join(), changes.values.size());
      files.unprinted.forEach(
          text -> messages.add("The PDF's fonts lack, and it says so: " + text));
    }
    site.write(root.resolve("build/report"));
    return messages;
  }

  private void around(Documents documents) {
    var exhibits = new ExhibitsPage(site, results);
    documents.notebooks.forEach(notebook -> exhibits.add(notebook.name(), notebook.title()));
    Site.update(root.resolve("figures/README.md"), exhibits.markdown().getBytes(UTF_8));
    site.page("exhibits.html", exhibits.html());
    site.page("claims.html", ClaimsPage.html(results));
    for (String name : List.of("values.csv", "items.csv")) {
      site.add(name, results.text(name).getBytes(UTF_8));
      site.redirect("figures/" + name, name);
    }
    site.redirect("figures/README.md", "exhibits.html");
    site.redirect(PDF, "paper.pdf");
    documents.addTo(site, results.values.values());
  }

  private void paper(Paper paper, String html, byte[] pdf, int moved) {
    List<String> problems = paper.contradictions;
    var parts = Map.of("body", html, "problems", problems, "moved", moved == 0 ? "" : moved);
    site.page("index.html", Site.fill("paper.html", parts));
    site.add("paper.pdf", pdf);
    for (String name : Site.list("docs/paper", ".*\\.svg")) {
      site.add(name, TextFiles.bytes(Project.file("docs/paper/" + name)));
    }
    if (moved > 0) {
      messages.add(
          "Values that differ from the committed ones: "
              + moved
              + ". See build/report/changes.html");
    }
    if (problems.isEmpty()) {
      Site.update(root.resolve(PDF), pdf);
      return;
    }
    String draft =
        "The paper is a DRAFT, and %s is left as it was. In docs/paper/paper.qmd:\n  %s"
            .formatted(PDF, String.join("\n  ", problems));
    messages.add(draft);
    site.add("DRAFT", (draft + "\n").getBytes(UTF_8));
  }
}
