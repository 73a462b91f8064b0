package ambiguity.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ambiguity.dixit.ThirdParty;
import ambiguity.testing.Browser;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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

  private void open(ClueBrowser clues, List<ClueBrowser.Entry> entries) {
    browser = Browser.start(folder);
    Site site = new Site();
    clues.addTo(site, entries);
    site.page("index.html", "<h1>Elsewhere</h1>");
    site.write(folder);
    browser.get(folder.resolve("clues.html").toUri().toString());
  }

  private void open(boolean fetched) {
    var clues = new ClueBrowser(fetched);
    open(clues, clues.entries());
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
  }

  @Test
  void theOwnCluesNeedNoThirdPartyFilesAndWorkByKeyboardOnAPhone() {
    open(false);
    Browser.asPhone(browser);
    // Claude's 840 and SmolVLM's 168.
    assertThat(count()).isEqualTo("1,008 of 1,008 clues");
    assertThat(folder.resolve("cards")).doesNotExist();
    find("#more").sendKeys(Keys.ENTER);
    assertThat(browser.switchTo().activeElement()).isEqualTo(find(".clue:nth-child(25)"));

    find("#picker summary").sendKeys(Keys.ENTER);
    find("#picker button:nth-child(12)").sendKeys(Keys.ENTER);
    assertThat(browser.switchTo().activeElement().getText()).startsWith("Card 11.");
    assertThat(browser.findElements(By.cssSelector("#clues section"))).hasSize(4);

    find("[name=text]").sendKeys("SHAWSHANK, even");
    assertThat(find(".clue").getText()).contains("Shawshank, eventually", "i1402");
    find(".clue summary").click();
    assertThat(find(".clue").getText()).contains("Target 11", "model-x: ", "model-i");
    assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
        .isLessThanOrEqualTo(360);
  }

  @Test
  void aCluesTextStaysText() {
    String text = "</script><!--<script>document.title='x'</script><b>50% & $5</b>";
    var simulated =
        new ClueBrowser.Entry(
            "i1", "human", "1", text, true, List.of("1"), "", Map.of(), List.of(), List.of());
    open(new ClueBrowser(false), List.of(simulated));
    assertThat(find(".clue q").getText()).isEqualTo(text);
    assertThat(browser.getTitle()).startsWith("The Dixit clues");
  }
}
