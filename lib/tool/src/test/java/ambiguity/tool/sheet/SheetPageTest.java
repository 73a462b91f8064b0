package ambiguity.tool.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import ambiguity.data.TextFiles;
import ambiguity.dixit.Coding;
import ambiguity.dixit.Vote;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.testing.Browser;
import ambiguity.tool.files.Directories;
import ambiguity.tool.folder.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/** From a sheet, through a real browser, back into the study. */
class SheetPageTest {
  @TempDir static Path downloads;
  private static ChromeDriver browser;
  private static Person person;

  @TempDir Path dir;
  private StudyFolder study;

  @BeforeAll
  static void start() {
    browser = Browser.start(downloads);
    browser.manage().window().setSize(new Dimension(1280, 900));
    person = new Person(browser, downloads);
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
    }
  }

  @BeforeEach
  void makeStudy() throws IOException {
    browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    Folders.draw(dir, 1, 2, 3, 4, 5, 6, 7, 8);
    study = Folders.with(dir, "clues.csv", Folders.CLUES);
  }

  @AfterEach
  void noErrorsAndNoClueRan() {
    assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
    assertThat(browser.getTitle()).startsWith("Dixit sheet");
  }

  private Path open(String name, boolean listening) {
    var request = new SheetRequest(name, listening, false, false, List.of());
    return person.open(Sheets.make(study, request).files().getFirst());
  }

  private Clue shown() {
    String text = person.find("#clue").getDomProperty("textContent");
    return study.clues().stream()
        .filter(clue -> clue.text().equals(text))
        .findFirst()
        .orElseThrow();
  }

  /** The cards as the pictures themselves tell them. */
  private static List<String> board() {
    return browser.findElements(By.cssSelector("#board img")).stream()
        .map(picture -> picture.getDomProperty("naturalWidth"))
        .toList();
  }

  private StudyFolder handIn(String name, String folder) throws IOException, InterruptedException {
    person.download(name, dir.resolve(folder));
    return StudyFolder.read(dir);
  }

  private void useCodebook(String rows) {
    study = Folders.with(dir, "codebook.csv", "dimension,scale,code,meaning\n" + rows);
  }

  @Test
  void codingByKeyboardSurvivesAReloadAndReachesTheStudy() throws Exception {
    open("ann", false);
    Clue skipped = shown();
    person.press(Keys.ARROW_RIGHT);
    List<Coding> expected = new ArrayList<>();
    for (int i = 1; i < 6; i++) {
      Clue clue = shown();
      assertThat(board()).startsWith(clue.card()).hasSameElementsAs(clue.board());
      assertThat(person.text("#questions"))
          .contains(clue.hasBoard() ? "narrow this board?" : "calibration (the clue has no board)");
      person.press(clue.hasBoard() ? "32" : "2");
      browser.navigate().refresh();
      assertThat(person.text("#count")).isEqualTo("clue %d of 6 · %d answered", i + 1, i - 1);
      person.press("34");
      var codes =
          new HashMap<>(Map.of("literalness", "mixed", "reference", "cultural", "domain", "myth"));
      if (clue.hasBoard()) {
        codes.put("calibration", "over");
      }
      expected.add(new Coding(clue.id(), "ann", codes));
    }
    assertThat(person.text("#end-title")).isEqualTo("1 of 6 still unanswered");

    // Taking back "cultural" takes the domain with it.
    person.press(Keys.ARROW_LEFT);
    browser.findElement(By.xpath("//button[b='idiom']")).click();
    expected.getLast().codes().put("reference", "idiom");
    expected.getLast().codes().remove("domain");
    person.click("#skip", "#resume");
    assertThat(shown()).isEqualTo(skipped);
    person.press("1", Keys.BACK_SPACE);
    assertThat(handIn("ann-codes.csv", "codes").codings()).hasSameElementsAs(expected);
  }

  @Test
  void clearingAndAnsweringCanBeUndoneAndNothingIsNotDownloaded() throws Exception {
    useCodebook("mood,nominal,sad,\nmood,nominal,glad,\n");
    open("ann", false);
    assertThat(person.find("#download").isEnabled()).isFalse();
    Clue first = shown();
    person.press("21", "z", Keys.ARROW_LEFT, Keys.BACK_SPACE);
    assertThat(person.find("#download").isEnabled()).isFalse();
    person.click("#undo");
    assertThat(handIn("ann-codes.csv", "codes").codings())
        .containsExactly(new Coding(first.id(), "ann", Map.of("mood", "glad")));
  }

  @Test
  void aPartlyAnsweredClueComesAgainWithWhatItLacks() throws Exception {
    study = Folders.with(dir, "clues.csv", "id,source,card,clue,others\na,human,1,x,2 3\n");
    open("ann", false);
    person.press("123", Keys.ARROW_RIGHT);
    assertThat(person.text("#end-title")).isEqualTo("1 of 1 still unanswered, 1 of them in part");
    study = handIn("ann-codes.csv", "codes");

    browser.executeScript("localStorage.clear()");
    open("ann", false);
    assertThat(browser.findElements(By.className("question"))).hasSize(1);
    person.press("2");
    assertThat(handIn("ann-codes-2.csv", "codes").codings().getFirst().codes().values())
        .containsExactlyInAnyOrder("under", "mixed", "cultural", "music");
  }

  @Test
  void aLoadedFileFillsGapsAndReplacesOnlyWhenAsked() throws Exception {
    useCodebook("mood,nominal,sad,\nmood,nominal,glad,\n");
    Path page = open("ann", false);
    List<String> ids =
        Folders.rows(page.resolveSibling("ann-codes-sheet.csv")).stream()
            .map(row -> row.get("id"))
            .toList();
    person.press("1");
    // As a spreadsheet saves it.
    Path file = dir.resolve("sheets/saved.csv");
    TextFiles.write(
        file,
        "\uFEFFMy codes\r\nMood;ID;clue\r\nGlad ;%s;\"a;\r\nb\"\r\nglad;%s\r\nmad;%s\r\nsad;other\r\n"
            .formatted(ids.get(0), ids.get(1), ids.get(2)));
    assertThat(person.load(file))
        .contains("1 new answer loaded", "on this page: 1", "this sheet: 1", "the choices: 1");
    person.click("#loaded-close");
    assertThat(person.text("#count")).isEqualTo("clue 3 of 6 · 2 answered");
    assertThat(person.download("ann-codes.csv", dir)).content().containsSubsequence("sad", "glad");

    assertThat(person.load(file)).contains("0 new answers");
    person.click("#prefer-file");
    assertThat(handIn("ann-codes.csv", "codes").codings())
        .extracting(coding -> coding.codes().get("mood"))
        .containsExactly("glad", "glad");
    assertThat(person.load(dir.resolve("cards/1.png"))).contains("not a CSV file of answers");
  }

  @Test
  void workBegunInChromiumIsFinishedInFirefox() throws Exception {
    useCodebook("тон,nominal,\"=a,b\",\nтон,nominal,é,\n");
    Path page = open("ann", false);
    person.press("11");
    Path begun = person.download("ann-codes.csv", dir.resolve("codes/"));
    Files.move(begun, begun.resolveSibling("ann-codes (1).csv"));
    var firefox = Browser.firefox(downloads);
    try {
      Person elsewhere = new Person(firefox, downloads);
      elsewhere.open(page);
      assertThat(elsewhere.load(begun.resolveSibling("ann-codes (1).csv")))
          .contains("2 new answers");
      elsewhere.click("#loaded-close");
      elsewhere.press("22");
      firefox.navigate().refresh();
      elsewhere.press("21z2");
      elsewhere.download("ann-codes.csv", dir.resolve("codes"));

      elsewhere.open(open("bo", true));
      elsewhere.press("1", Keys.ENTER);
      elsewhere.click("#board .card", "#vote");
      elsewhere.download("bo-votes.csv", dir.resolve("votes"));
    } finally {
      firefox.quit();
    }
    assertThat(StudyFolder.read(dir).votes()).hasSize(2);
    assertThat(StudyFolder.read(dir).codings())
        .extracting(coding -> coding.codes().get("тон"))
        .containsExactlyInAnyOrder("=a,b", "=a,b", "é", "é", "é", "é");
  }

  @Test
  void keysAndStoredAnswersOfFormat1StillCount() throws Exception {
    study =
        Folders.with(
            dir,
            "clues.csv",
            "id,source,card,clue\na,human,1,x\n",
            "keys/ann-codes.csv",
            "key,id,fingerprint,name\nbcdfghjkmnpqrstv,a,ffdf47ec21a8f,ann\n");
    open("ann", false);
    browser.executeScript(
        "localStorage.setItem('dixit-sheet:bcdfghjkmnpqrstv', '[[\"reference\",\"idiom\"]]')");
    browser.navigate().refresh();
    assertThat(handIn("ann-codes.csv", "codes").codings())
        .containsExactly(new Coding("a", "ann", Map.of("reference", "idiom")));
  }

  @Test
  void onAPhoneATapEnlargesAndOnlyTheButtonVotes() throws Exception {
    Browser.asPhone(browser);
    open("bo", true);
    assertThat(browser.findElements(By.className("target"))).isEmpty();
    new Actions(browser).doubleClick(person.find("#board .card:last-child")).perform();
    assertThat(person.find("#zoom img").getSize().width).isGreaterThan(300);
    person.click("#zoom-close");
    assertThat(person.text("#count")).endsWith("0 answered");

    List<Vote> expected = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      expected.add(new Vote(shown().id(), "bo", board().get((i + 1) % 3), 1));
      person.click("#board .card:nth-child(%d)".formatted(i % 3 + 1), "#next", "#vote");
    }
    assertThat(person.text("#end-title")).startsWith("All answered");
    assertThat(handIn("bo-votes.csv", "votes").votes()).hasSameElementsAs(expected);
  }

  @Test
  void aNumberKeyNeverChoosesAnotherNumber() throws Exception {
    useCodebook("fun,ordinal,0,\nfun,ordinal,1,\nage,ordinal,2 to 9,\nage,ordinal,10+,\n");
    Directories.delete(dir.resolve("cards"));
    study = Folders.with(dir, "clues.csv", "id,source,card,clue,others\na,human,1,x,2 30\n");
    open("ann", false);
    person.press("12a");
    assertThat(handIn("ann-codes.csv", "codes").codings().getFirst().codes())
        .isEqualTo(Map.of("fun", "1", "age", "2 to 9"));

    open("bo", true);
    String second = person.text("#board .card:nth-child(2) .name").replace("Card ", "");
    person.press("1");
    assertThat(person.find("#zoom").isDisplayed()).isFalse();
    person.press("b", Keys.ENTER);
    assertThat(handIn("bo-votes.csv", "votes").votes())
        .containsExactly(new Vote("a", "bo", second, 1));
  }

  @Test
  void onAPhoneTheTargetStaysInViewBesideACodebookOfOnesOwn() throws Exception {
    useCodebook("тон,nominal,-1,<img src=x>%s\nтон,nominal,2,\n".formatted(" long".repeat(200)));
    Browser.asPhone(browser);
    open("Zoë, 2nd", false);
    assertThat(person.text("#questions")).contains("best for “тон”?", "<img src=x>");
    String inView =
        """
        scrollTo(0, 9999);
        const box = document.querySelector('#target img').getBoundingClientRect();
        return scrollY > 100 && box.top >= 0 && box.width > 60
          && document.documentElement.scrollWidth <= innerWidth""";
    assertThat(browser.executeScript(inView)).isEqualTo(true);
    String clue = shown().id();
    person.press("a");
    assertThat(handIn("zoë-2nd-codes.csv", "codes").codings())
        .containsExactly(new Coding(clue, "Zoë, 2nd", Map.of("тон", "-1")));
  }
}
