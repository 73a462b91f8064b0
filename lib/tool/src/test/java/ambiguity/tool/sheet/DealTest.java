package ambiguity.tool.sheet;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import ambiguity.data.InputException;
import ambiguity.data.TextFiles;
import ambiguity.dixit.Vote;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.cli.Main;
import ambiguity.tool.files.Directories;
import ambiguity.tool.folder.Folders;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DealTest {
  @TempDir Path dir;

  private static List<String> sources(int count) {
    return IntStream.range(0, count).mapToObj(i -> "s" + i).toList();
  }

  /** Every source has a clue on each of a card's boards. */
  private static List<Clue> clues(int sources, int cards, int boards) {
    List<Clue> clues = new ArrayList<>();
    for (String source : sources(sources)) {
      for (int i = 0; i < cards * boards; i++) {
        String card = "" + (i / boards + 1);
        clues.add(
            new Clue(
                source + "-" + i,
                source,
                card,
                source + " No " + i,
                List.of("" + (900 + i % boards)),
                ""));
      }
    }
    return clues;
  }

  private static void assertFair(List<List<Clue>> hands, Deal.Size size, List<String> sources) {
    assertThat(hands).hasSize(size.people());
    for (List<Clue> hand : hands) {
      assertThat(hand).hasSize(size.each());
      assertThat(hand.stream().map(Clue::card)).doesNotHaveDuplicates();
      assertThat(hand.stream().map(Clue::board)).doesNotHaveDuplicates();
      var parts =
          sources.stream()
              .mapToLong(s -> hand.stream().filter(c -> c.source().equals(s)).count())
              .summaryStatistics();
      assertThat(parts.getMax() - parts.getMin()).isLessThanOrEqualTo(1);
    }
    var votes = hands.stream().flatMap(List::stream).collect(groupingBy(c -> c, counting()));
    assertThat(votes.values()).containsOnly((long) size.voters());
    var cards =
        votes.keySet().stream()
            .collect(groupingBy(Clue::source, groupingBy(Clue::card, counting())));
    assertThat(cards).containsOnlyKeys(sources);
    assertThat(cards.values().stream().distinct()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "2,40,42,5",
    "8,40,42,5",
    "3,45,41,5",
    "2,10,84,5",
    "3,7,9,1",
    "1,5,3,5",
    "2,50,84,5"
  })
  void everyClueHasItsVotersAndEveryPersonEvenParts(int sources, int people, int each, int voters) {
    var size = new Deal.Size(people, each, voters);
    var hands = new Deal(clues(sources, 84, 5), sources(sources)).hands(size);
    assertFair(hands, size, sources(sources));
    var onBoard =
        hands.stream()
            .flatMap(List::stream)
            .collect(groupingBy(Clue::board, mapping(Clue::source, toSet())));
    assertThat(onBoard.values()).allMatch(all -> all.size() == sources);
    assertThat(onBoard.keySet().stream().map(List::getFirst).distinct())
        .hasSize(Math.min(84, onBoard.size()));
  }

  /** Uneven studies from a small deck, in which one board often serves several targets. */
  @Test
  void anyRequestIsDealtFairlyOrGetsOneThatIs() {
    Random random = new Random(1);
    int refused = 0;
    for (int study = 0; study < 300; study++) {
      List<String> sources = sources(1 + random.nextInt(4));
      List<Clue> clues = new ArrayList<>(clues(sources.size(), 1, 1));
      for (int i = random.nextInt(200); i > 0; i--) {
        var board = random.ints(1, 9).distinct().limit(3).mapToObj(String::valueOf).toList();
        String source = sources.get(random.nextInt(sources.size()));
        clues.add(new Clue("c" + i, source, board.getFirst(), "x", board.subList(1, 3), ""));
      }
      var size =
          new Deal.Size(1 + random.nextInt(24), 1 + random.nextInt(6), 1 + random.nextInt(3));
      try {
        assertFair(new Deal(clues, sources).hands(size), size, sources);
      } catch (InputException refusal) {
        var nearest =
            Pattern.compile("is --people (\\d+) --each (\\d+) --voters (\\d+)")
                .matcher(refusal.getMessage());
        assertThat(nearest.find()).isTrue();
        int[] n = IntStream.of(1, 2, 3).map(i -> Integer.parseInt(nearest.group(i))).toArray();
        size = new Deal.Size(n[0], n[1], n[2]);
        assertFair(new Deal(clues, sources).hands(size), size, sources);
        refused++;
      }
    }
    assertThat(refused).isBetween(30, 270);
  }

  @ParameterizedTest
  @CsvSource({
    "37,42,split evenly,--people 37 --each 40 --voters 5",
    "40,100,take 3360,--people 40 --each 84 --voters 5",
    "8,42,need 10 people,--people 8 --each 42 --voters 4"
  })
  void aRefusalNamesItsCauseAndKeepsThePeople(int people, int each, String cause, String nearest) {
    Deal deal = new Deal(clues(2, 84, 5), sources(2));
    assertThat(catchThrowable(() -> deal.hands(new Deal.Size(people, each, 5))))
        .hasMessageContainingAll(cause, nearest);
  }

  @Test
  void theRuleSeesNeitherTextNorOrderAndMixesTheVoters() {
    var size = new Deal.Size(40, 42, 5);
    Function<List<Clue>, List<List<String>>> ids =
        clues ->
            new Deal(clues, sources(2))
                .hands(size).stream().map(hand -> hand.stream().map(Clue::id).toList()).toList();
    var reworded =
        clues(2, 84, 5).reversed().stream()
            .map(c -> new Clue(c.id(), c.source(), c.card(), "other", c.others(), ""))
            .toList();
    var hands = ids.apply(clues(2, 84, 5));
    assertThat(ids.apply(reworded)).isEqualTo(hands);
    // By chance two people share 42 * 4 / 39 clues, about four. Fixed panels would share all 42.
    assertThat(hands.subList(1, 40))
        .allMatch(other -> other.stream().filter(hands.getFirst()::contains).count() < 15);
  }

  @Test
  void aSourceWithBoardsOfItsOwnStillSharesThoseItCan() {
    List<Clue> clues = new ArrayList<>(clues(2, 10, 5));
    clues.removeIf(c -> c.source().equals("s1") && !c.others().contains("903"));
    clues.add(new Clue("apart", "s1", "1", "x", List.of("77"), ""));
    var hands = new Deal(clues, sources(2)).hands(new Deal.Size(4, 10, 2));
    assertThat(hands.stream().flatMap(List::stream)).allMatch(c -> c.others().contains("903"));
  }

  private String sheet(int exitCode, String options) {
    if (!Files.exists(dir.resolve("clues.csv"))) {
      var rows =
          clues(2, 8, 2).stream()
              .map(
                  c ->
                      String.join(
                          ",", c.id(), c.source(), c.card(), c.text(), c.others().getFirst()));
      TextFiles.write(
          dir.resolve("clues.csv"),
          "id,source,card,clue,others\n" + String.join("\n", rows.toList()));
    }
    var printed = new StringWriter();
    var arguments =
        Stream.concat(
            Stream.of("sheet", dir.toString(), "--listen"), Stream.of(options.split(" ")));
    var commands =
        Main.commandLine().setOut(new PrintWriter(printed)).setErr(new PrintWriter(printed));
    assertThat(commands.execute(arguments.toArray(String[]::new)))
        .as("%s", printed)
        .isEqualTo(exitCode);
    return printed.toString();
  }

  private List<String> column(String file, String name) {
    return Folders.rows(dir.resolve(file)).stream().map(row -> row.get(name)).toList();
  }

  private void answer(String name, int clues) {
    var rows =
        Folders.rows(dir.resolve("sheets/" + name + "-votes-sheet.csv")).stream()
            .limit(clues)
            .map(
                row ->
                    "%s,%s,%s,1\n"
                        .formatted(row.get("id"), name, row.get("board").split(" ", -1)[0]));
    TextFiles.write(
        dir.resolve("votes/from " + name + ".csv"),
        "id,listener,card,votes\n" + String.join("", rows.toList()));
  }

  @Test
  void aLostSheetIsWrittenAgainAsItWas() throws IOException {
    assertThat(sheet(0, "--people 6 --each 8 --voters 3"))
        .contains(
            "16 clues: 8 from each of s0 and s1, on 8 cards, 8 of them on the same boards",
            "can detect");
    Path page = dir.resolve("sheets/person-04-votes-sheet.html");
    String first = Files.readString(page);
    // Clues added since change nothing.
    TextFiles.write(
        dir.resolve("clues/more.csv"), "id,source,card,clue,others\na,s0,50,x,51\nb,s1,50,y,51\n");
    for (String again : List.of("--coder person-04", "--people 6 --each 8 --voters 3")) {
      Directories.delete(dir.resolve("sheets"));
      var _ = sheet(0, again);
      assertThat(page).hasContent(first);
    }
    assertThat(dir.resolve("keys").toFile().list()).hasSize(6);
  }

  @Test
  void aLatecomerGetsWhatHasNotComeBackAndNothingIsLost() {
    var _ = sheet(0, "--people 6 --each 8 --voters 3 --lower-case");
    answer("person-01", 8);
    answer("person-02", 3);
    assertThat(sheet(3, "--coder lee --replaces person-01")).contains("has come back");
    assertThat(sheet(3, "--coder lee --replaces nobody")).contains("No sheet was dealt");
    assertThat(sheet(3, "--coder person-03 --replaces person-02")).contains("a target twice");
    assertThat(sheet(0, "--coder lee --replaces person-02")).contains("on the sheet: 5");
    assertThat(column("sheets/lee-votes-sheet.csv", "clue"))
        .hasSameElementsAs(column("sheets/person-02-votes-sheet.csv", "clue").subList(3, 8));
    assertThat(Collections.frequency(column("keys/person-02-votes.csv", "replaced_by"), "lee"))
        .isEqualTo(5);
    assertThat(sheet(3, "--coder mo --replaces person-02")).contains("taken over by lee");
    assertThat(sheet(3, "--coder person-02")).contains("lee has taken over");
    assertThat(sheet(0, "--people 6 --each 8 --voters 3 --lower-case")).contains("sheets: 4.");

    answer("lee", 5);
    answer("person-02", 8);
    assertThat(
            StudyFolder.read(dir).votes().stream().collect(groupingBy(Vote::listener, counting())))
        .isEqualTo(Map.of("person-01", 8L, "person-02", 8L, "lee", 5L));
  }

  @Test
  void aSecondDealNeedsAnotherGroupAndGetsOtherClues() {
    var _ = sheet(0, "--people 2 --each 8 --voters 1");
    assertThat(sheet(3, "--people 4 --each 4 --voters 1"))
        .contains("--people 2 --each 8", "--group");
    var _ = sheet(0, "--people 4 --each 4 --voters 1 --group tuesday");
    assertThat(SheetKeys.ofListeners(StudyFolder.read(dir)).stream().map(row -> row.get("id")))
        .hasSize(32)
        .doesNotHaveDuplicates();
  }

  @Test
  void aWrongRequestWritesNoKey() {
    assertThat(sheet(3, "--people 2 --each 8 --sources s0,robot")).contains("It has s0 and s1");
    assertThat(sheet(3, "--people 2 --each 8 --voters 1 --group model")).contains("as models");
    assertThat(sheet(3, "--people 7 --each 3")).contains("nearest possible");
    assertThat(sheet(2, "--people 2")).contains("--each");
    assertThat(sheet(2, "--people 2 --each 8 --coder ann")).contains("either");
    assertThat(dir.resolve("keys")).doesNotExist();
    assertThatThrownBy(() -> new Deal.Size(0, 1, 1)).hasMessageContaining("from 1 to 1000");
  }
}
