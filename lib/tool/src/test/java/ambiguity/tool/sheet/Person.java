package ambiguity.tool.sheet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.By;
import org.openqa.selenium.Point;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** What someone does with a sheet's page, in any browser. */
final class Person {
  private final WebDriver browser;
  private final Path downloads;
  private Point last = new Point(0, 0);

  Person(WebDriver browser, Path downloads) {
    this.browser = browser;
    this.downloads = downloads;
  }

  Path open(Path page) {
    browser.get(page.toUri().toString());
    click(find("#help").isDisplayed() ? "#help-close" : "#skip");
    return page;
  }

  WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  String text(String selector) {
    return find(selector).getText();
  }

  void click(String... selectors) {
    for (String selector : selectors) {
      // The page takes two quick taps on one spot for one.
      var box = find(selector).getRect();
      Point spot = new Point(box.x + box.width / 2, box.y + box.height / 2);
      if (Math.hypot(spot.x - last.x, spot.y - last.y) < 40) {
        new Actions(browser).pause(Duration.ofMillis(550)).perform();
      }
      last = spot;
      find(selector).click();
    }
  }

  void press(CharSequence... keys) {
    new Actions(browser).sendKeys(keys).perform();
  }

  /** Downloads the answers, and moves the file to a folder. */
  Path download(String name, Path folder) throws IOException, InterruptedException {
    click("#download");
    return collect(name, folder);
  }

  Path collect(String name, Path folder) throws IOException, InterruptedException {
    Path file = downloads.resolve(name);
    await(() -> file.toFile().length() > 0);
    return Files.move(file, Files.createDirectories(folder).resolve(name));
  }

  /** Returns what the page says about the file. */
  String load(Path file) throws InterruptedException {
    find("#file").sendKeys(file.toString());
    await(() -> find("#loaded").isDisplayed());
    return text("#loaded-text");
  }

  private static void await(BooleanSupplier done) throws InterruptedException {
    for (int waited = 0; waited < 1500 && !done.getAsBoolean(); waited++) {
      Thread.sleep(Duration.ofMillis(20));
    }
  }
}
