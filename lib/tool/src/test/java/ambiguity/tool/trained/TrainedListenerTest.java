package ambiguity.tool.trained;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ambiguity.data.InputException;
import ambiguity.data.Measures;
import ambiguity.data.TextFiles;
import ambiguity.dixit.BuiltIn;
import ambiguity.dixit.Forecast;
import ambiguity.dixit.Margins;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.Vote;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.report.Values;
import ambiguity.tool.folder.FolderWriter;
import ambiguity.tool.folder.Folders;
import ambiguity.tool.trained.TrainedListener.Scores;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tech.tablesaw.api.Table;

class TrainedListenerTest {
  @TempDir Path dir;

  /** A simulated listener, which scores a card by how near it is to the number in the clue. */
  private static List<Scores> nearest(List<String> clues) {
    return clues.stream()
        .map(Integer::parseInt)
        .map(n -> ThirdParty.CARDS.stream().mapToDouble(c -> -Math.abs(Integer.parseInt(c) - n)))
        .map(scores -> new Scores(new ArrayRealVector(scores.toArray())))
        .toList();
  }

  private StudyFolder listen(String rows) {
    TextFiles.write(dir.resolve("clues.csv"), "id,source,card,clue,others\n" + rows);
    TrainedVotes.write(dir, true, TrainedListenerTest::nearest);
    return StudyFolder.read(dir);
  }

  private static void assumeFetched() {
    assumeTrue(ThirdParty.isFetched(), "needs make fetch");
  }

  private static void assumeEncoder() {
    assumeFetched();
    assumeTrue(Encoder.PIN.isIn(Encoder.PIN.folder()), "needs make encoder");
  }

  /** From Python, to six decimals. How a few tied margins rank moves the correlation's last one. */
  @ParameterizedTest
  @CsvSource({
    "played.items.claude-minimal, 66",
    "played.found.claude-minimal, 0.77263",
    "trained.heldout.n, 2208",
    "trained.heldout.spearman, 0.440025",
    "trained.picks.human, 0.369048",
    "trained.picks.claude-minimal, 0.692857"
  })
  void agreesWithTheReference(String id, double expected) {
    assertThat(Values.read().get(id).value()).isCloseTo(expected, within(2e-6));
  }

  @Test
  void votesForTheBestCardOnTheBoardAsAModel() {
    StudyFolder folder = listen("a,ann,10,12,20 30\nb,ann,10,84,20 30\nc,ann,dixit-5,1,dixit-9\n");
    assertThat(folder.votes())
        .containsExactly(
            new Vote("a", "model-trained", "10", 1),
            new Vote("b", "model-trained", "30", 1),
            new Vote("c", "model-trained", "dixit-5", 1));
    assertThat(folder.study().participant("model-trained").isModel()).isTrue();
  }

  @Test
  void storesTheTargetsLeadOverTheBestOtherCard() {
    // The clue 12 scores the cards 10, 17 and 20 at -2, -5 and -8.
    StudyFolder folder = listen("a,ann,10,12,17 20 30 40 50\nb,ann,20,12,10 17 30 40 50\n");
    assertThat(folder.notes()).isEmpty();
    assertThat(Margins.of(folder).doubleColumn("margin").asList()).containsExactly(3.0, -6.0);
  }

  @Test
  void withoutPicturesTheDeckMustBeNamedOnce() {
    TextFiles.write(dir.resolve("clues.csv"), "id,source,card,clue,others\na,ann,1,1,2\n");
    assertThatThrownBy(() -> TrainedVotes.write(dir, false, TrainedListenerTest::nearest))
        .hasMessageContaining("--deck standard");
    assertThat(dir.resolve("votes")).doesNotExist();
    TrainedVotes.write(dir, true, TrainedListenerTest::nearest);
    assertThat(TrainedVotes.write(dir, false, TrainedListenerTest::nearest)).isNotEmpty();
  }

  @Test
  void theDecksOwnPicturesNeedNoSuchWord() {
    assumeFetched();
    TextFiles.write(dir.resolve("clues.csv"), "id,source,card,clue,others\na,ann,1,1,2\n");
    List.of("1", "2")
        .forEach(c -> TextFiles.write(dir.resolve("cards/" + c + ".png"), ThirdParty.picture(c)));
    TrainedVotes.write(dir, false, TrainedListenerTest::nearest);
    assertThat(StudyFolder.read(dir).votes()).hasSize(1);
  }

  @Test
  void votesAnewAfterCluesWereEditedOrRemoved() {
    listen("a,ann,10,12,20\nb,ann,10,12,20\n");
    assertThat(listen("a,ann,10,19,20\n").votes())
        .containsExactly(new Vote("a", "model-trained", "20", 1));
  }

  @Test
  void namesWhatItDidNotReadAndWarnsOfOtherBoardSizes() {
    TextFiles.write(dir.resolve("clues.csv"), "id,source,card,clue,others,mood\na,ann,1,1,2,ok\n");
    assertThat(String.join("\n", TrainedVotes.write(dir, true, TrainedListenerTest::nearest)))
        .contains("mood", "six cards");
  }

  @Test
  void borrowsFiveBoardsUntilTheClueHasItsOwn() {
    assumeFetched();
    assertThat(listen("a,ann,10,10,\n").votes())
        .containsExactly(new Vote("a", "model-trained", "10", 5));

    TextFiles.write(dir.resolve("clues.csv"), "id,source,card,clue,others\na,ann,10,10,11 12\n");
    assertThatThrownBy(() -> StudyFolder.read(dir)).hasMessageContaining("model-trained.csv");
  }

  @ParameterizedTest
  @CsvSource({"85, 2, 85", "cat, 2, cat", "0, '', 0"})
  void refusesOtherCards(String card, String others, String named) {
    assertThatThrownBy(() -> listen("a,ann,%s,1,%s\n".formatted(card, others)))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("standard Dixit deck", ": " + named + ".");
    assertThat(dir.resolve("votes")).doesNotExist();
    assertThat(dir.resolve("deck.txt")).doesNotExist();
  }

  @Test
  void refusesOwnPicturesUnderTheDecksNumbers() throws IOException {
    assumeFetched();
    TextFiles.write(dir.resolve("cards/1.png"), ThirdParty.picture("1"));
    assertThat(listen("a,ann,1,1,2\n").votes()).hasSize(1);

    Folders.draw(dir, 7);
    assertThatThrownBy(() -> listen("a,ann,1,1,2\n"))
        .hasMessageContaining("7.png is not that deck's picture");
  }

  @Test
  void theStoredWeightsGiveTheStudysPicks() {
    assumeEncoder();
    List<Clue> some =
        BuiltIn.fetched().cluesById().stream().filter(c -> !c.isThirdParty()).limit(60).toList();
    FolderWriter.addClues(dir, "copied", some);
    TrainedVotes.write(dir, true);

    Table both =
        StudyFolder.read(dir)
            .study()
            .items()
            .joinOn("id")
            .with(Measures.read("dixit-trained", "id"))
            .join();
    assertThat(both.numberColumn("listener").asDoubleArray())
        .hasSize(60)
        .containsExactly(both.numberColumn("picked").asDoubleArray());
    assertThat(Margins.of(StudyFolder.read(dir)).doubleColumn("margin").asDoubleArray())
        .containsExactly(both.sortOn("id").doubleColumn("margin").asDoubleArray(), within(1e-5));
  }

  @Test
  void theForecastOfOneClueIsThatOfAFolderWithOnlyThatClue() {
    assumeEncoder();
    TextFiles.write(dir.resolve("clues.csv"), "id,source,card,clue\na,ann,12,time flies\n");
    TrainedVotes.write(dir, true);
    var folder = Forecast.trained().mean(Margins.of(StudyFolder.read(dir)));
    assertThat(TrainedListener.forecast("time flies", "12").nobody())
        .isCloseTo(folder.get("nobody").value(), within(1e-5));
  }

  @Test
  void hearsAClueAlikeHoweverItIsTyped() {
    assumeEncoder();
    List<String> links = TrainedListener.links("time flies").cards();
    assertThat(TrainedListener.links("“Time\nflies” ").cards()).isEqualTo(links);
    assertThat(TrainedListener.links("time").cards()).isNotEqualTo(links);
  }
}
