package ambiguity.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;

/** Headless browsers for tests of pages. Without one a test is skipped, but in CI it fails. */
public final class Browser {
  private Browser() {}

  /** Starts Chromium, saving downloads in a folder. */
  public static ChromeDriver start(Path downloads) {
    var options =
        new ChromeOptions().setBinary(onPath("chromium", "chromium-browser", "google-chrome"));
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setExperimentalOption(
        "prefs", Map.of("download.default_directory", downloads.toString()));
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
    var service = new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver"));
    return new ChromeDriver(service.build(), options);
  }

  /** Starts Firefox, saving downloads in a folder. */
  public static FirefoxDriver firefox(Path downloads) {
    var options = new FirefoxOptions().setBinary(onPath("firefox-esr", "firefox").toPath());
    options.addArguments("--headless");
    options.addPreference("browser.download.folderList", 2);
    options.addPreference("browser.download.dir", downloads.toString());
    options.addPreference("browser.download.alwaysOpenPanel", false);
    // The driver turns off updates and telemetry; this stops whatever else would look for a host.
    options.addPreference("network.dns.disabled", true);
    options.addPreference("network.proxy.type", 0);
    var service = new GeckoDriverService.Builder().usingDriverExecutable(onPath("geckodriver"));
    return new FirefoxDriver(service.build(), options);
  }

  /** Makes the page as wide as a phone's. */
  public static void asPhone(ChromeDriver driver) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", false));
  }

  private static File onPath(String... names) {
    Optional<File> program =
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
            .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
            .filter(File::canExecute)
            .findFirst();
    if (System.getenv("CI") != null) {
      assertThat(program).as("%s on PATH", names[0]).isPresent();
    }
    assumeTrue(program.isPresent(), "needs " + names[0] + " on PATH");
    return program.orElseThrow();
  }
}
