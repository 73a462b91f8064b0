package ambiguity.tool.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import ambiguity.dixit.folder.StudyFolder;
import ambiguity.testing.Browser;
import ambiguity.tool.folder.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;

/** A listener's page on a small phone. */
class PhoneTest {
  /** The narrowest card, or 0 if a card or the clue is cut off, covered, or out of the window. */
  private static final String IN_SIGHT =
      """
      const clue = document.getElementById('clue');
      const cards = [...document.querySelectorAll('#board .card')];
      const whole = (part) => {
        const box = part.getBoundingClientRect(), x = (box.left + box.right) / 2, y = (box.top + box.bottom) / 2;
        return [[x, box.top + 1], [x, box.bottom - 1], [box.left + 1, y], [box.right - 1, y]]
          .every((spot) => part.contains(document.elementFromPoint(...spot)));
      };
      return [clue, ...cards].every(whole) && clue.scrollHeight <= clue.clientHeight + 1
        && document.documentElement.scrollHeight <= innerHeight
        ? Math.min(...cards.map((card) => card.offsetWidth)) : 0""";

  @TempDir static Path downloads;
  private static ChromeDriver browser;
  private static Person person;

  @TempDir Path dir;

  @BeforeAll
  static void start() {
    browser = Browser.start(downloads);
    person = new Person(browser, downloads);
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
    }
  }

  @BeforeEach
  void usePhone() throws IOException {
    screen(360, 640);
    Folders.draw(dir, IntStream.rangeClosed(1, 30).toArray());
  }

  private static void screen(int width, int height) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Three boards of so many cards. */
  private Path page(int cards, String clue) {
    String others =
        IntStream.range(4, 3 + cards).mapToObj(String::valueOf).collect(Collectors.joining(" "));
    String rows =
        IntStream.of(1, 2, 3)
            .mapToObj(i -> "c%d,human,%d,%s,%s\n".formatted(i, i, clue, others))
            .collect(Collectors.joining());
    StudyFolder study = Folders.with(dir, "clues.csv", "id,source,card,clue,others\n" + rows);
    return Sheets.make(study, new SheetRequest("bo", true, false, false, List.of()))
        .files()
        .getFirst();
  }

  @ParameterizedTest
  @CsvSource({
    "360,640,6,2,105",
    "360,640,6,60,90",
    "360,520,6,8,90",
    "640,360,6,2,90",
    "360,640,20,2,55",
    "1280,800,6,2,190"
  })
  void everyCardIsInSightWithTheClue(int width, int height, int cards, int words, long least) {
    screen(width, height);
    browser.get(page(cards, "word ".repeat(words).strip()).toUri().toString());
    assertThat((Long) browser.executeScript(IN_SIGHT)).as("on the first screen").isGreaterThan(55);
    person.click("#skip");
    assertThat((Long) browser.executeScript(IN_SIGHT)).isGreaterThanOrEqualTo(least);
  }

  @Test
  void theFirstScreenExplainsAndItsVoteIsNotKept() {
    browser.get(page(6, "x").toUri().toString());
    assertThat(person.text("#intro p").split("\\. ", -1)).hasSize(2);
    assertThat(person.text("#intro"))
        .contains("voluntary", "your votes and the name bo are stored");
    person.click("#board .card", "#vote");
    assertThat(person.text("#count")).isEqualTo("clue 1 of 3 · 0 answered");
    assertThat(person.find("#intro").isDisplayed()).isFalse();
  }

  /** As on phones that count each tap as a first. The events carry their own times. */
  private static void tapTwice(String selector) {
    var box = person.find(selector).getRect();
    double now = System.currentTimeMillis() / 1000.0 + 1;
    for (int event = 0; event < 4; event++) {
      browser.executeCdpCommand(
          "Input.dispatchMouseEvent",
          Map.of(
              "type",
              event % 2 == 0 ? "mousePressed" : "mouseReleased",
              "x",
              box.x + box.width / 2,
              "y",
              box.y + box.height / 2,
              "button",
              "left",
              "clickCount",
              1,
              "timestamp",
              now + event * 0.08));
    }
  }

  @Test
  void aDoubleTapCastsOneVoteAndPressesNothingElse() {
    person.open(page(6, "x"));
    tapTwice("#board .card:nth-child(2)");
    assertThat(person.find("#zoom").isDisplayed()).isTrue();
    tapTwice("#vote");
    assertThat(person.find("#zoom").isDisplayed()).isFalse();
    assertThat(person.text("#count")).isEqualTo("clue 2 of 3 · 1 answered");
    tapTwice("#skip");
    assertThat(person.text("#count")).isEqualTo("clue 3 of 3 · 1 answered");
  }

  @Test
  void undoLeavesAnotherTabsAnswer() throws Exception {
    Path page = person.open(page(6, "x"));
    person.click("#board .card", "#vote", "#board .card", "#vote");
    String first = browser.getWindowHandle();
    browser.switchTo().newWindow(WindowType.TAB).get(page.toUri().toString());
    person.click("#back", "#board .card:nth-child(3)");
    String chosen = person.find("#zoom img").getDomProperty("naturalWidth");
    person.click("#vote");
    browser.close();
    browser.switchTo().window(first);
    person.press("zzz");
    person.download("bo-votes.csv", dir.resolve("votes"));
    assertThat(StudyFolder.read(dir).votes()).singleElement().matches(v -> v.card().equals(chosen));
  }

  /** Headless browsers have no share sheet, so this one stands in for it. */
  @Test
  void handingInSharesTheFileOrElseDownloadsIt() throws Exception {
    person.open(page(6, "x"));
    person.click("#board .card", "#vote", "#skip", "#skip");
    String share = "navigator.canShare = () => true; navigator.share = async (what) => { %s }";
    browser.executeScript(share.formatted("window.shared = what.files[0]"));
    person.click("#finish");
    assertThat((String) browser.executeScript("return shared.text()"))
        .matches("id,listener,card,votes\n[a-z]{16},bo,\\d+,1\n");
    browser.executeScript(share.formatted("throw new DOMException('', 'AbortError')"));
    person.click("#finish");
    assertThat(person.text("#last")).startsWith("Not sent");
    assertThat(downloads).isEmptyDirectory();
    browser.executeScript(share.formatted("throw new DOMException('', 'NotAllowedError')"));
    person.click("#finish");
    person.collect("bo-votes.csv", dir.resolve("votes"));
    assertThat(StudyFolder.read(dir).votes()).hasSize(1);
  }

  @Test
  void withoutScriptsThePageSaysWhatToDoAndNothingElse() {
    browser.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", true));
    try {
      browser.get(page(6, "x").toUri().toString());
      assertThat(person.text("body"))
          .startsWith("Open this page in a browser")
          .endsWith("web address instead.");
    } finally {
      browser.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", false));
    }
  }
}
