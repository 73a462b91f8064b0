package ambiguity.tool.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ambiguity.data.TextFiles;
import ambiguity.dixit.ByCard;
import ambiguity.dixit.PeoplesVotes;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.stats.Estimate;
import ambiguity.testing.Browser;
import ambiguity.tool.folder.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole path, with simulated voters: a deal, 40 pages in a browser, and the results. */
class ClassroomTest {
  /** Each voter's chance of finding the card. */
  private static final Map<String, Double> RATES = Map.of("hard", 0.4, "easy", 0.8);

  /** Presses the page's own buttons. A card is known by its picture's width, a clue by its text. */
  private static final String VOTER =
      """
      const [finds, done] = arguments, part = (id) => document.getElementById(id);
      (async () => {
        document.querySelector('#board .card').click();
        part('vote').click();
        while (part('end').hidden) {
          const clue = part('clue').textContent, pictures = [...document.querySelectorAll('#board img')];
          await Promise.all(pictures.map((picture) => picture.decode()));
          pictures.find((picture) => (picture.naturalWidth === +clue.split(' ')[1]) === finds[clue]).click();
          part('vote').click();
        }
      })().then(done)""";

  @TempDir Path dir;
  @TempDir Path downloads;

  @Test
  void theResultsRecoverTheVotersTrueRates() throws Exception {
    Folders.draw(dir, IntStream.rangeClosed(1, 45).toArray());
    StringBuilder clues = new StringBuilder("id,source,card,clue,others\n");
    for (int card = 1; card <= 40; card++) {
      for (String source : RATES.keySet()) {
        clues.append("%1$s%2$d,%1$s,%2$d,%1$s %2$d,41 42 43 44 45\n".formatted(source, card));
      }
    }
    TextFiles.write(dir.resolve("clues.csv"), clues.toString());
    StudyFolder study = StudyFolder.read(dir);
    var group = new SheetRequest("person", true, false, false, List.of());
    var sheets = Dealer.deal(study, group, new Deal.Size(40, 10, 5), List.of()).sheets();
    assertThat(new PeoplesVotes(study).awaited()).hasSize(40);

    Random random = new Random(1);
    Map<String, Integer> finders = new HashMap<>();
    var browser = Browser.start(downloads);
    try {
      Browser.asPhone(browser);
      Person person = new Person(browser, downloads);
      for (int i = 1; i <= sheets.size(); i++) {
        Map<String, Boolean> finds = new HashMap<>();
        for (var clue : new SheetKeys(study, group.named("person-%02d".formatted(i))).clues()) {
          finds.put(clue.text(), random.nextDouble() < RATES.get(clue.source()));
          finders.merge(clue.text(), finds.get(clue.text()) ? 1 : 0, Integer::sum);
        }
        browser.get(sheets.get(i - 1).files().getFirst().toUri().toString());
        browser.executeAsyncScript(VOTER, finds);
        browser.executeScript("document.getElementById('finish').click()");
        Path file = person.collect("person-%02d-votes.csv".formatted(i), dir.resolve("votes"));
        Files.move(file, file.resolveSibling("Attachment (" + i + ").csv"));
      }
    } finally {
      browser.quit();
    }

    PeoplesVotes votes = new PeoplesVotes(StudyFolder.read(dir));
    assertThat(votes.voters()).hasSize(40);
    assertThat(votes.awaited()).isEmpty();
    RATES.forEach(
        (source, rate) -> {
          var cast =
              IntStream.rangeClosed(1, 40)
                  .mapToObj(card -> finders.get(source + " " + card))
                  .toList();
          assertRecovers(votes.share(source), cast.stream().mapToInt(n -> n).sum() / 200.0, rate);
          assertRecovers(
              ByCard.share(votes.outcomes(source), "everybody"),
              cast.stream().filter(n -> n == 5).count() / 40.0,
              Math.pow(rate, 5));
        });
  }

  private static void assertRecovers(Estimate estimate, double cast, double truth) {
    assertThat(estimate.value()).isCloseTo(cast, within(1e-9));
    assertThat(truth).isBetween(estimate.low(), estimate.high());
  }
}
