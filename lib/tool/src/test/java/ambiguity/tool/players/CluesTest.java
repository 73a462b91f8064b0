package ambiguity.tool.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ambiguity.data.TextFiles;
import ambiguity.dixit.folder.Clue;
import ambiguity.tool.files.Directories;
import ambiguity.tool.folder.BuiltInClues;
import ambiguity.tool.model.StubServer;
import ambiguity.tool.model.StubServer.Response;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CluesTest extends PlayersFixture {
  private static final String[] MINIMAL = {"--prompt", "minimal"};

  private static Response echo(StubServer.Call call) {
    return Response.chat("CLUE: About " + shown(call).getFirst());
  }

  @Test
  void onlyAWholeReplyBecomesAClue() {
    addCards("a", "b", "c", "d", "e", "f", "g");
    try (var stub =
        new StubServer(
            call ->
                switch (shown(call).getFirst()) {
                  case "a" -> Response.chat("\n CLUE: “A  way out”<|im_end|>\nI chose it because…");
                  case "b" -> Response.chat("CLUE: A way", "length");
                  case "c" -> Response.chat("Rate limit exceeded. Please try again later.");
                  case "d" -> Response.refusal();
                  case "e" -> Response.chat("<think>");
                  case "f" -> Response.chat("CLUE: I can't see the picture in my mind [/INST]");
                  default -> Response.chat("CLUE: =1+1");
                })) {
      assertThat(run(stub, "clues", MINIMAL)).isZero();
      assertThat(stub.calls()).allSatisfy(call -> assertThat(call.pictures()).hasSize(1));
    }
    assertThat(printed)
        .contains(
            "3 answered, 1 refused, 1 empty, 1 cut off, 1 unparseable",
            "cut off: card b",
            "--set max_tokens=16384");
    assertThat(study().clues())
        .extracting(Clue::card, Clue::text, Clue::source, Clue::model)
        .containsExactly(
            tuple("a", "A way out", "maker-stub-minimal", "Maker/Stub"),
            tuple("f", "I can't see the picture in my mind", "maker-stub-minimal", "Maker/Stub"),
            tuple("g", "=1+1", "maker-stub-minimal", "Maker/Stub"));
  }

  @Test
  void bareSendsThePromptUnchangedAndNeverMixesWithMarkedClues() {
    addCards("a", "b");
    try (var stub = new StubServer(_ -> Response.chat("Borrowed light [/INST]"))) {
      assertThat(run(stub, "clues", "--prompt", "minimal", "--cards", "B")).isEqualTo(3);
      assertThat(printed).contains("1 unparseable", "--bare");
      assertThat(run(stub, "clues", "--prompt", "minimal", "--cards", "b", "--bare")).isZero();
      assertThat(stub.calls().getLast().prompt()).endsWith("Reply with the clue only.");
      assertThat(run(stub, "clues", MINIMAL)).isEqualTo(3);
      assertThat(printed).contains("give --bare");
      assertThat(run(stub, "clues", "--prompt", "minimal", "--cards", "c")).isEqualTo(3);
      assertThat(printed).contains("--cards names c, but there are only: a, b.");
      assertThat(stub.calls()).hasSize(2);
    }
    assertThat(study().clues())
        .extracting(Clue::card, Clue::text)
        .containsExactly(tuple("b", "Borrowed light"));
  }

  @Test
  void aSourceHasOnePromptHoweverItsFileIsSaved() {
    addCards("a", "b");
    Path file = dir.resolve("prompt.txt");
    String[] options = {"--prompt-file", file.toString(), "--source", "mine", "--limit", "1"};
    try (var stub = new StubServer(CluesTest::echo)) {
      TextFiles.write(file, "Be vague. \t\r\nBe short.\r\n");
      assertThat(run(stub, "clues", options)).isZero();
      assertThat(stub.calls().getFirst().prompt())
          .isEqualTo("Be vague.\nBe short." + ToldClue.FORM);
      TextFiles.write(file, "Be vague.\nBe short.");
      assertThat(run(stub, "clues", options)).isZero();
      assertThat(run(stub, "clues", "--prompt", "minimal", "--source", "mine")).isEqualTo(3);
      assertThat(printed).contains("clues from another prompt");
      assertThat(stub.calls()).hasSize(1);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "temperature=0.2, 3",
    "temperature=null, 3",
    "top_p=0.5, 3",
    "temperature=1, 0",
    "max_tokens=9000, 0"
  })
  void aSourceIsSampledInOneWay(String setting, int exit) {
    addCards("a", "b");
    try (var stub = new StubServer(CluesTest::echo)) {
      assertThat(run(stub, "clues", "--prompt", "minimal", "--limit", "1")).isZero();
      assertThat(run(stub, "clues", "--prompt", "minimal", "--set", setting)).isEqualTo(exit);
      assertThat(printed).contains(exit == 0 ? "Clues added" : "other settings");
      assertThat(stub.calls()).hasSize(exit == 0 ? 2 : 1);
    }
  }

  @Test
  void withoutTheLogNoClueJoinsTheEarlierOnes() throws Exception {
    addCards("a", "b");
    try (var stub = new StubServer(CluesTest::echo)) {
      assertThat(run(stub, "clues", "--prompt", "allusive", "--source", "mine", "--limit", "1"))
          .isZero();
      Directories.delete(dir.resolve("replies"));
      assertThat(run(stub, "clues", "--prompt", "minimal", "--source", "mine")).isEqualTo(3);
      assertThat(printed).contains("only their log");
      assertThat(stub.calls()).hasSize(1);
    }
  }

  @Test
  void aFailedRunResumesWithWhatIsLeft() {
    addCards("a", "b");
    AtomicBoolean down = new AtomicBoolean(true);
    try (var stub =
        new StubServer(
            call ->
                down.get() && shown(call).contains("b")
                    ? Response.error(503, "down")
                    : echo(call))) {
      assertThat(run(stub, "clues", MINIMAL)).isEqualTo(3);
      assertThat(printed).contains("1 answered, 1 failed", "HTTP 503: down");
      down.set(false);
      assertThat(run(stub, "clues", MINIMAL)).isZero();
      assertThat(stub.calls()).hasSize(3);
    }
    assertThat(study().clues()).extracting(Clue::text).containsExactly("About a", "About b");
  }

  @Test
  void cluesCanBeRebuiltOfflineButAreNeverOverwritten() throws Exception {
    addCards("a");
    Path file = dir.resolve("clues/maker-stub-minimal.csv");
    try (var stub = new StubServer(CluesTest::echo)) {
      run(stub, "clues", MINIMAL);
      TextFiles.write(file, TextFiles.read(file).replace("About a", "Edited"));
      run(stub, "clues", "--prompt", "minimal", "--set", "temperature=0");
      assertThat(study().clues()).extracting(Clue::text).containsExactly("Edited");
      Directories.delete(file);
      assertThat(run(stub, "clues", "--prompt", "minimal", "--offline")).isZero();
      assertThat(study().clues()).extracting(Clue::text).containsExactly("About a");
      assertThat(stub.calls()).hasSize(1);
    }
  }

  @Test
  void aSecondServerUnderAStandInNameWritesItsOwnClues() throws Exception {
    addCards("a");
    model = "default";
    try (var first = new StubServer(_ -> Response.chat("CLUE: One"));
        var second = new StubServer(_ -> Response.chat("CLUE: Two"))) {
      run(first, "clues", "--prompt", "minimal", "--source", "x");
      assertThat(run(second, "clues", "--prompt", "minimal", "--source", "y")).isZero();
      assertThat(run(second, "clues", "--prompt", "allusive")).isEqualTo(3);
      assertThat(printed).contains("another server", "--name");
      Directories.delete(dir.resolve("clues"));
      run(second, "clues", "--prompt", "minimal", "--source", "y", "--offline");
      run(second, "clues", "--prompt", "minimal", "--source", "x", "--offline");
      assertThat(second.calls()).hasSize(1);
    }
    assertThat(study().clues())
        .extracting(Clue::source, Clue::text)
        .containsExactly(tuple("x", "One"), tuple("y", "Two"));
  }

  @Test
  void aFileThatIsNoPictureIsNamedBeforeAnythingIsSent() {
    addCards("a");
    TextFiles.write(dir.resolve("cards/z.jpg"), "<html>");
    try (var stub = new StubServer(CluesTest::echo)) {
      assertThat(run(stub, "clues", MINIMAL)).isEqualTo(3);
      assertThat(stub.calls()).isEmpty();
    }
    assertThat(printed).contains("z.jpg");
  }

  @Test
  void aCardIsNotAskedAgainUnderItsFilesName() {
    addCards("a");
    try (var stub = new StubServer(CluesTest::echo)) {
      run(stub, "clues", MINIMAL);
      TextFiles.write(dir.resolve("clues.csv"), "id,source,card,clue\n1,class,A.PNG,Mine\n");
      assertThat(run(stub, "clues", MINIMAL)).isZero();
      assertThat(stub.calls()).hasSize(1);
    }
    assertThat(study().clues()).hasSize(2);
  }

  @Test
  void aDryRunCountsAndWritesNothing() {
    addCards("a", "b", "c");
    try (var stub = new StubServer(CluesTest::echo)) {
      assertThat(run(stub, "clues", "--prompt", "allusive", "--dry-run")).isZero();
      assertThat(stub.calls()).isEmpty();
    }
    assertThat(printed).contains("Requests to make: 3.");
    assertThat(dir.toFile().list()).containsExactly("cards");
  }

  @Test
  void aFurtherTryIsARepetitionWithAnotherSeed() {
    addCards("a");
    AtomicInteger calls = new AtomicInteger();
    try (var stub =
        new StubServer(
            _ ->
                Response.chat(
                    "CLUE: Try " + calls.incrementAndGet(),
                    calls.get() == 1 ? "length" : "stop"))) {
      run(stub, "clues", MINIMAL);
      run(stub, "clues", "--prompt", "minimal", "--tries", "3", "--dry-run");
      assertThat(printed).contains("Requests to make: 1.");
      run(stub, "clues", "--prompt", "minimal", "--tries", "3");
      assertThat(stub.calls().stream().map(call -> call.body().get("seed")))
          .hasSize(2)
          .doesNotHaveDuplicates();
    }
    assertThat(study().clues()).extracting(Clue::text).containsExactly("Try 2");
  }

  @Test
  void takesTheUsersPromptSettingsAndBoards() {
    addCards("a");
    String own = "id,source,card,clue,others\n1,human,a,x,b c\n2,human,a,y,d e\n";
    TextFiles.write(dir.resolve("clues.csv"), own);
    Path prompt = dir.resolve("prompt.txt");
    TextFiles.write(prompt, "\uFEFFUn indice,\r\nvite.\r\n");
    try (var stub = new StubServer(CluesTest::echo)) {
      run(
          stub,
          "clues",
          "--prompt-file",
          prompt.toString(),
          "--run",
          "2",
          "--set",
          "max_tokens=null",
          "--set",
          "max_completion_tokens=50");
      var call = stub.calls().getFirst();
      assertThat(call.prompt()).isEqualTo("Un indice,\nvite." + ToldClue.FORM);
      assertThat(call.body().has("max_tokens")).isFalse();
      assertThat(call.body().path("max_completion_tokens").intValue()).isEqualTo(50);
      assertThat(run(stub, "clues", "--prompt", "minimal", "--source", "Human")).isEqualTo(3);
      assertThat(run(stub, "clues", "--prompt", "terse")).isEqualTo(2);
      assertThat(stub.calls()).hasSize(1);
    }
    assertThat(study().clues().getLast().others()).containsExactly("d", "e");
    assertThat(dir.resolve("clues.csv")).hasContent(own);
  }

  @Test
  void theFetchedDeckGoesOnTheStudysBoardsAndTheyStayOutOfGit() throws Exception {
    assumeFetched();
    try (var stub = new StubServer(_ -> Response.chat("CLUE: A clue"))) {
      run(stub, "clues", MINIMAL);
      run(stub, "clues", "--prompt", "minimal", "--run", "2", "--limit", "1");
    }
    assertThat(study().clues()).hasSize(85);
    List<String> board =
        BuiltInClues.all().stream()
            .filter(c -> c.origin().board().equals("c01-2"))
            .findAny()
            .orElseThrow()
            .board();
    assertThat(study().clues().getLast().board()).isEqualTo(board);
    assertThat(visibleToGit())
        .containsOnly(
            ".gitignore", "replies/maker-stub.clues.jsonl", "clues/maker-stub-minimal.csv");
    assertThat(dir.resolve("clues/maker-stub-minimal.csv"))
        .content()
        .doesNotContain(String.join(" ", study().clues().getLast().others()));
  }
}
