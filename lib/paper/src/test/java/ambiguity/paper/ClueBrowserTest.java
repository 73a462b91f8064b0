package ambiguity.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import ambiguity.dixit.BuiltIn;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.testing.Browser;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;

class ClueBrowserTest {
  @TempDir Path folder;
  private ChromeDriver browser;

  private void open(Clues clues) {
    browser = Browser.start(folder);
    Site site = new Site();
    new ClueBrowser(clues).addTo(site);
    site.page("index.html", "<h1>Elsewhere</h1>");
    site.write(folder);
    browser.get(folder.resolve("clues.html").toUri().toString());
  }

  private void open(boolean fetched) {
    open(Clues.of(BuiltIn.folder(), fetched));
  }

  @AfterEach
  void close() {
    if (browser != null) {
      browser.quit();
    }
  }

  private WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private void choose(String filter, String value) {
    find("[name=%s] [value='%s']".formatted(filter, value)).click();
  }

  private String count() {
    return find("#count").getText();
  }

  @Test
  void aViewSurvivesBackReloadAndBeingSent() {
    assumeTrue(ThirdParty.isFetched(), "needs 'make fetch'");
    open(true);
    choose("source", "arena");
    choose("calibration", "over");
    assertThat(count()).isEqualTo("85 of 2,056 clues");
    String address = browser.getCurrentUrl();

    browser.findElement(By.linkText("Paper")).click();
    browser.navigate().back();
    assertThat(count()).startsWith("85 of");
    browser.navigate().refresh();
    assertThat(count()).startsWith("85 of");
    find("[type=reset]").click();
    assertThat(count()).startsWith("2,056 of");
    browser.navigate().back();
    assertThat(count()).startsWith("85 of");

    browser.switchTo().newWindow(WindowType.TAB).get(address);
    assertThat(count()).startsWith("85 of");
    assertThat(find("[name=source]").getDomProperty("value")).isEqualTo("arena");
    assertThat(folder.resolve(find(".clue img").getDomAttribute("src"))).exists();
    assertThat(find(".clue img").getDomAttribute("alt")).contains("a model describes it: A ");
  }

  @Test
  void withoutTheArtAPhoneOpensOnCluesAndTheKeyboardReachesAll() {
    open(false);
    Browser.asPhone(browser);
    browser.navigate().refresh();
    assertThat(count()).isEqualTo("2,056 of 2,056 clues");
    assertThat(folder.resolve("cards")).doesNotExist();
    assertThat(find("[name=source]").isDisplayed()).isFalse();
    assertThat(find(".clue").getRect().y).isLessThan(400);
    assertThat(find(".clue").getText()).contains("a model describes it: A man in a top hat");
    find("#more").sendKeys(Keys.ENTER);
    assertThat(browser.switchTo().activeElement()).isEqualTo(find(".clue:nth-child(25)"));

    find("#filters summary").sendKeys(Keys.ENTER);
    find("#picker summary").sendKeys(Keys.ENTER);
    find("#picker button:nth-child(12)").sendKeys(Keys.ENTER);
    assertThat(browser.switchTo().activeElement().getText()).startsWith("Card 11.");
    assertThat(find("#clues section").getText())
        .startsWith("People")
        .contains("not ours to show", "In the real game", "The first panel", "of 10 by model-x");
    assertThat(find("#clues").getText()).containsPattern("(?s)SmolVLM.*The third panel");

    find("[name=text]").sendKeys("SHAWSHANK, even");
    assertThat(find(".clue").getText()).contains("Shawshank, eventually", "i1402");
    find(".clue summary").click();
    assertThat(find(".clue").getText())
        .contains("Target 11", "model-x: ", "third model-i calibrated");
    assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
        .isLessThanOrEqualTo(360);
  }

  @Test
  void thePublicDataHaveNoThirdPartyTextOrBoardAndTheForecastIsThePapers() {
    List<Clues.Entry> entries = Clues.of(BuiltIn.folder(), false).entries();
    assertThat(entries)
        .filteredOn(entry -> entry.source().matches("human.*|arena|caption"))
        .hasSize(1_048)
        .allMatch(entry -> entry.text().isEmpty() && entry.words() > 0);
    assertThat(entries).allMatch(entry -> entry.board().size() == 1);
    var moved = entries.stream().filter(entry -> entry.source().equals("human-moved"));
    // From an independent computation in Python.
    assertThat(moved.mapToDouble(entry -> entry.forecast().getFirst()).average().orElseThrow())
        .isCloseTo(0.164975, within(1e-5));
  }

  @Test
  void theCluesCanBeSortedByTheirForecast() {
    open(false);
    choose("sort", "everybody");
    List<Integer> chances =
        browser.findElements(By.cssSelector(".forecast")).stream()
            .map(line -> Integer.parseInt(line.getText().replaceAll(".*everybody |%", "")))
            .toList();
    assertThat(chances).hasSize(24).isSortedAccordingTo((a, b) -> b - a);
    assertThat(chances.getFirst()).isGreaterThan(chances.getLast());
  }

  @Test
  void anAddedSourceAppearsIsFoundByItsModelAndItsTextStaysText(@TempDir Path study) {
    Site.read(Project.file("data/raw/dixit"))
        .forEach((name, bytes) -> TextFiles.write(study.resolve(name), bytes));
    String text = "</script><!--<script>document.title='x'</script><b>it’s 50% & $5</b>";
    TextFiles.write(
        study.resolve("clues/simulated.csv"),
        "id,source,card,clue,model\ns1,simulated,1,%s,Maker/Tiny-9\n".formatted(text));
    TextFiles.write(
        study.resolve("codes/model-sim.csv"), "id,coder,calibration\ns1,model-sim,over\n");
    open(Clues.of(StudyFolder.read(study), false));
    choose("source", "simulated");
    assertThat(find(".clue q").getText()).isEqualTo(text);
    assertThat(find(".clue").getText()).contains("over-specified", "No forecast");
    assertThat(browser.getTitle()).startsWith("The Dixit clues");
    for (String search : List.of("tiny-9", "IT'S 50%", "it‘s 50%")) {
      find("[type=reset]").click();
      find("[name=text]").sendKeys(search);
      assertThat(count()).as(search).isEqualTo("1 of 2,057 clues");
    }
  }
}
