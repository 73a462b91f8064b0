package ambiguity.paper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import ambiguity.testing.Browser;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;

/** The whole site, away from the project and at a phone's width. */
class ReportTest {
  @TempDir static Path root;
  private static Path site;
  private static ChromeDriver browser;

  @BeforeAll
  static void build() {
    browser = Browser.start(root);
    Browser.asPhone(browser);
    Site.read(Project.file("figures"))
        .forEach((name, bytes) -> TextFiles.write(root.resolve("figures/" + name), bytes));
    Path paper = Path.of("docs/paper/paper.qmd");
    TextFiles.write(root.resolve(paper), TextFiles.bytes(Project.root().resolve(paper)));
    new Report(root, Project.file("build/cache/report")).write();
    site = root.resolve("build/report");
  }

  @AfterAll
  static void close() {
    if (browser != null) {
      browser.quit();
    }
  }

  private static void open(String page) {
    browser.get(site.toUri() + page);
  }

  private static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static List<String> each(String selector, String expression) {
    String script = "return [...document.querySelectorAll(arguments[0])].map(e => %s)";
    return ((List<?>) browser.executeScript(script.formatted(expression), selector))
        .stream().map(String::valueOf).toList();
  }

  @Test
  void everyPageFitsLoadsNothingFromOutsideAndLinksOnlyToWhatIsThere() throws IOException {
    Set<String> links = new HashSet<>();
    Set<String> targets = new HashSet<>();
    try (Stream<Path> files = Files.walk(site)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        targets.add(file.toUri().toString());
        if (file.toString().endsWith(".html")) {
          browser.get(file.toUri().toString());
          links.addAll(each("a[href], img", "(e.href ?? e.src).replace(/\\?[^#]*/, '')"));
          targets.addAll(each("[id]", "new URL('#' + e.id, location)+''"));
          assertThat(each("img", "e.alt")).as("%s", file).doesNotContain("");
          assertThat(each("nav.site a", "e.text")).as("%s", file).contains("Paper", "Manual");
          assertThat(each("html", "e.scrollWidth <= 360")).as("%s fits", file).containsOnly("true");
        }
      }
    }
    assertThat(links).contains("https://arxiv.org/abs/2609.12575").hasSizeGreaterThan(500);
    // make writes the Javadoc there.
    assertThat(links.remove(site.resolve("api/index.html").toUri().toString())).isTrue();
    links.removeIf(link -> link.matches("(https?|data):.*") || targets.contains(link));
    assertThat(links).as("links that lead nowhere in the folder").isEmpty();
    assertThat(browser.manage().logs().get("performance").getAll())
        .filteredOn(entry -> entry.getMessage().contains("Network.requestWillBeSent"))
        .isNotEmpty()
        .noneMatch(entry -> entry.getMessage().contains("\"url\":\"http"));
    assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
  }

  @Test
  void everyLinkedNumberIsAtTheEndOfItsLinkInTheCellThatRecordedIt() {
    Map<String, List<List<String>>> byPage = new TreeMap<>();
    for (String page : List.of("index.html", "claims.html")) {
      open(page);
      String links = "main a[href^='notebooks/']:not([href*='#cell-'])";
      List<String> found = each(links, "[e.pathname, e.hash, e.text, e.title].join('|')");
      assertThat(found).as(page).hasSizeGreaterThan(50);
      for (String link : found) {
        List<String> parts = List.of(link.split("\\|", -1));
        byPage.computeIfAbsent(parts.getFirst(), _ -> new ArrayList<>()).add(parts);
      }
    }
    String follow =
        """
        const [hash, done] = arguments;
        document.querySelectorAll(".values").forEach((list) => list.open = false);
        location.hash = "";
        addEventListener("hashchange", function landed(event) {
          if (!event.newURL.endsWith(hash)) return;
          removeEventListener("hashchange", landed);
          const entry = document.querySelector(".cell.code .values[open] :target");
          const { top, bottom } = entry.getBoundingClientRect();
          done(top >= 0 && bottom <= innerHeight ? entry.innerText.split("·")[0] : "out of view");
        });
        location.hash = hash;
        """;
    byPage.forEach(
        (page, links) -> {
          browser.get("file://" + page);
          for (List<String> link : links) {
            String entry = String.valueOf(browser.executeAsyncScript(follow, link.get(1)));
            assertThat(shows(entry, link.get(2))).as("%s in %s", link, entry).isTrue();
          }
        });
  }

  /** Whether each number of a link's text is one of the entry's, rounded; or a verdict its own. */
  private static boolean shows(String entry, String text) {
    List<BigDecimal> listed = numbers(entry);
    return numbers(text).isEmpty()
        ? entry.startsWith(text)
        : numbers(text).stream().allMatch(n -> listed.stream().anyMatch(all -> roundsTo(all, n)));
  }

  private static boolean roundsTo(BigDecimal exact, BigDecimal shown) {
    return exact.subtract(shown).abs().multiply(BigDecimal.TWO).compareTo(shown.ulp()) <= 0;
  }

  private static List<BigDecimal> numbers(String text) {
    var found =
        Pattern.compile("-?\\d+(\\.\\d+)?").matcher(text.replace(",", "").replace('−', '-'));
    return found.results().map(number -> new BigDecimal(number.group())).toList();
  }

  @Test
  void theCommittedPaperIsNoDraftAndItsPdfHasNoLinkToAFile() {
    assertThat(site.resolve("DRAFT")).doesNotExist();
    assertThat(DraftTest.links(TextFiles.bytes(root.resolve("docs/paper/paper.pdf"))))
        .isNotEmpty()
        .allMatch(link -> link.startsWith("http"));
  }

  @Test
  void theKappaThatDiffersIsInViewAndLeadsToTheCellThatComputedIt() {
    open("claims.html");
    assertThat(each("#claims tbody tr", "e.dataset.verdict")).startsWith("differs");
    find("[name=text]").sendKeys("kappa before");
    assertThat(find("#claims tbody").getText()).contains("0.1174", "0.3447", "differs");
    browser.findElement(By.linkText("0.3447")).click();
    assertThat(browser.getCurrentUrl()).contains("20-ambient-dataset.html#");
    assertThat(find(".cell :target").getText()).contains("0.344684", "crowd.kappa_before", "542");
    browser.navigate().back();
    assertThat(find("#count").getText()).startsWith("1 of");

    find("[type=reset]").click();
    browser.executeScript("scrollTo(0, 5000)");
    assertThat(each("#claims thead", "e.getBoundingClientRect().top")).containsExactly("0");
  }

  @Test
  void aFigureEnlargesAndGivesTheFocusBack() {
    open("index.html");
    assertThat(each("figure.quarto-float", "e.tagName")).hasSizeBetween(1, 8);
    WebElement figure = find("figure:has([src^=exhibits]) .enlarge");
    figure.sendKeys(Keys.ENTER);
    assertThat(find("#zoom img").getSize().getWidth()).isGreaterThan(700);
    browser.switchTo().activeElement().sendKeys(Keys.ESCAPE);
    assertThat(browser.switchTo().activeElement()).isEqualTo(figure);
  }

  @Test
  void whatIsTooWideSaysSo() {
    open("notebooks/12-dixit-collapse.html");
    browser.executeAsyncScript("requestAnimationFrame(() => setTimeout(arguments[0]))");
    assertThat(each(".scroll", "`${e.scrollWidth > e.clientWidth} ${!e.previousSibling.hidden}`"))
        .contains("true true")
        .doesNotContain("true false", "false true");
  }

  @Test
  void aPageIsRenderedAgainOnlyWhenItsSourceChanges(@TempDir Path cache) {
    Renderer renderer = new Renderer(cache);
    assertThat(renderer.html("a.md", "# One".getBytes(UTF_8))).contains(">One</h1>");
    TextFiles.write(cache.resolve("a.md/page.html"), "kept");
    assertThat(renderer.html("a.md", "# One".getBytes(UTF_8))).isEqualTo("kept");
    assertThat(renderer.html("a.md", "# Two".getBytes(UTF_8))).contains(">Two</h1>");
  }

  @Test
  void aLocalCopyIsShownOnlyWhileItHasTheNotebooksCells(@TempDir Path folder) {
    Path notebook = folder.resolve("notebook.ipynb");
    Path local = folder.resolve("local.ipynb");
    String text = "{\"cells\": [{\"source\": [\"%s\"], \"outputs\": [\"%s\"]}]}";
    TextFiles.write(notebook, text.formatted("board()", "withheld"));
    assertThat(Documents.shown(notebook, local)).isEqualTo(notebook);
    TextFiles.write(local, text.formatted("board()", "a picture"));
    assertThat(Documents.shown(notebook, local)).isEqualTo(local);
    TextFiles.write(notebook, text.formatted("clues()", "withheld"));
    assertThat(Documents.shown(notebook, local)).isEqualTo(notebook);
  }

  @Test
  void aReferenceToNoFigureIsRefused(@TempDir Path cache) {
    byte[] text = "See @fig-none.".getBytes(UTF_8);
    assertThatThrownBy(
            () -> new Renderer(cache).paper("a.pdf", Map.of("paper.qmd", text), (_, same) -> same))
        .hasMessageContainingAll("a.pdf cannot be rendered", "fig-none");
  }
}
