package ambiguity.tool.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.data.Json;
import ambiguity.data.Tables;
import ambiguity.data.TextFiles;
import ambiguity.dixit.BuiltIn;
import ambiguity.dixit.Coding;
import ambiguity.dixit.Vote;
import ambiguity.dixit.folder.Clue;
import ambiguity.tool.cli.Main;
import ambiguity.tool.files.Directories;
import ambiguity.tool.model.NamedPictures;
import ambiguity.tool.model.Outcome;
import ambiguity.tool.model.StubServer;
import ambiguity.tool.model.StubServer.Response;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgesTest extends PlayersFixture {
  private static final String NAME = "model-maker-stub";
  private static final String OVER =
      "{\"calibration\":\"over\",\"literalness\":\"literal\",\"reference\":\"none\"}";

  private void ownStudy(String rows) {
    addCards("sun", "moon", "star");
    TextFiles.write(dir.resolve("clues.csv"), "id,source,card,clue,others\n" + rows);
  }

  private Player.Result code(StubServer stub) {
    return code(stub, 9, false);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Here: ```{"Calibration":" OVER","literalness":"mixed","reference":"none"}```          | 3
          {"calibration":"over","literalness":"mixed","reference":"none","domain":"n/a"}        | 3
          {"calibration":"over","literalness":"mixed","reference":"cultural","domain":"myth"}   | 4
          {"calibration":"over","literalness":"mixed","reference":"cultural","domain":null}     | 0
          {"calibration":"over","literalness":"mixed"}                                          | 0
          {"calibration":"vague","literalness":"mixed","reference":"none"}                      | 0
          {"calibration":"over","calibration":"under","literalness":"mixed","reference":"none"} | 0
          {"calibration":"over","literalness":"mixed","reference":"none"} or {"calibration":""} | 0
          {"calibration":"over","literalness":"mixed","reference":"none","why":"{x} or }"}      | 3
          {"why":{"reference":"b"},"calibration":"over","literalness":"mixed","reference":"none"} | 3
          {"codes":{"calibration":"over","literalness":"mixed","reference":"none"}}             | 3
          over, mixed, none                                                                     | 0
          """)
  void onlyAWholeValidAnswerBecomesCodes(String reply, int codes) {
    ownStudy("c1,class,sun,Icarus,moon star\n");
    try (var stub = new StubServer(_ -> Response.chat(reply))) {
      assertThat(code(stub).outcomes())
          .containsExactly(Map.entry("c1", codes == 0 ? Outcome.UNPARSEABLE : Outcome.ANSWERED));
    }
    assertThat(study().codings().stream().mapToInt(c -> c.codes().size()).sum()).isEqualTo(codes);
  }

  @Test
  void aCoderIsBlindAndJudgesOnlyWhatItIsShown() {
    ownStudy(
        "id-1,year-9,sun,Too CLOSE.,moon star\nid-2,year-9,moon,Tide,\nid-3,year-9,comet,Tail,sun\n");
    try (var stub = new StubServer(_ -> Response.chat(OVER))) {
      code(stub);
      assertThat(stub.calls())
          .allSatisfy(call -> assertThat(call.prompt()).doesNotContain("id-", "year-9", "moon"))
          .filteredOn(call -> call.prompt().contains("\"too close\""))
          .singleElement()
          .satisfies(call -> assertThat(shown(call)).hasSize(3).startsWith("sun"));
    }
    assertThat(study().codings())
        .containsExactlyInAnyOrder(
            new Coding(
                "id-1",
                NAME,
                Map.of("calibration", "over", "literalness", "literal", "reference", "none")),
            new Coding("id-2", NAME, Map.of("literalness", "literal", "reference", "none")),
            new Coding("id-3", NAME, Map.of("reference", "none")));
  }

  @Test
  void aCoderFollowsTheFoldersCodebook() {
    ownStudy("c1,class,sun,Icarus,\n");
    TextFiles.write(
        dir.resolve("codebook.csv"),
        """
        dimension,scale,code,meaning,needs,only_if
        cause,nominal,loss,Of someone,,mood=sad
        cause,nominal,fear,Of something,,
        mood,nominal,sad,Tearful,,
        mood,nominal,glad,Sunny,,
        fit,nominal,tight,One card,board,
        fit,nominal,loose,Many cards,,
        """);
    try (var stub = new StubServer(_ -> Response.chat("{\"mood\":\"sad\",\"cause\":\"loss\"}"))) {
      code(stub);
      assertThat(stub.calls().getFirst().prompt())
          .contains("Tearful", "unless mood is sad")
          .doesNotContain("literal", "\"fit\"");
    }
    assertThat(study().codings().getFirst().codes())
        .isEqualTo(Map.of("mood", "sad", "cause", "loss"));
  }

  @Test
  void questionsThatFollowEachOtherAreRefused() {
    TextFiles.write(
        dir.resolve("codebook.csv"),
        "dimension,scale,code,only_if\na,nominal,p,b=r\na,nominal,q,\nb,nominal,r,a=p\nb,nominal,s,\n");
    assertThatThrownBy(this::study).hasMessageContaining("circle");
  }

  @Test
  void codesUnderTwoCodebooksNeverShareAName() throws Exception {
    ownStudy("c1,class,sun,Icarus,\n");
    Path codebook = dir.resolve("codebook.csv");
    String first =
        "dimension,scale,code,meaning\nmood,nominal,sad,Tearful\nmood,nominal,glad,Sunny\n";
    try (var stub =
        new StubServer(
            call ->
                Response.chat(
                    call.prompt().contains("Bored")
                        ? "{\"mood\":\"glad\"}"
                        : "{\"mood\":\"sad\"}"))) {
      TextFiles.write(codebook, first);
      code(stub);
      TextFiles.write(codebook, first.replace("Tearful", "Bored"));
      assertThatThrownBy(() -> code(stub))
          .hasMessageContainingAll("another codebook", NAME + ".csv");
      Directories.delete(dir.resolve("codes"));
      code(stub);
      assertThat(code(stub).outcomes()).isEmpty();
      TextFiles.write(codebook, first);
      assertThatThrownBy(() -> code(stub)).hasMessageContaining("another codebook");
      assertThat(stub.calls()).hasSize(2);
    }
    assertThat(study().codings().getFirst().codes()).isEqualTo(Map.of("mood", "glad"));
  }

  @Test
  void withoutTheLogNoAnswerJoinsTheEarlierOnes() throws Exception {
    ownStudy("c1,class,sun,Icarus,moon star\nc2,class,moon,Tides,sun star\n");
    try (var stub = new StubServer(_ -> Response.chat("{\"1\":10}"))) {
      assertThat(run(stub, "listen", "--mix", "0", "--limit", "1")).isZero();
      Directories.delete(dir.resolve("replies"));
      assertThat(run(stub, "listen", "--mix", "0", "--limit", "1")).isZero();
      assertThat(run(stub, "listen", "--mix", "0")).isEqualTo(3);
      assertThat(printed).contains("Put that log back", "--name");
      assertThat(stub.calls()).hasSize(1);
    }
  }

  @Test
  void aChangedPictureOrALookAlikeModelNeedsAnotherName() {
    ownStudy("c1,class,sun,Icarus,moon star\n");
    try (var stub = new StubServer(_ -> Response.chat("{\"1\":10,\"why\":\"wax\"}"))) {
      model = "llama3:8b";
      assertThat(run(stub, "listen", "--mix", "0")).isZero();
      model = "llama3-8b";
      assertThat(run(stub, "listen", "--mix", "0")).isEqualTo(3);
      assertThat(printed).contains("llama3:8b", "--name");
      assertThat(run(stub, "listen", "--mix", "0", "--name", "other")).isZero();
      TextFiles.write(dir.resolve("cards/moon.png"), NamedPictures.png("comet"));
      assertThat(run(stub, "listen", "--mix", "0", "--name", "other")).isEqualTo(3);
      assertThat(printed).contains("other pictures");
      assertThat(stub.calls())
          .map(call -> call.body().path("model").asText())
          .containsExactly("llama3:8b", "llama3-8b");
    }
    assertThat(study().votes())
        .map(Vote::listener)
        .containsExactly("model-llama3-8b", "model-other");
  }

  @Test
  void theTrainedListenerTakesNoServer() {
    try (var stub = new StubServer(_ -> Response.chat(OVER))) {
      assertThat(run(stub, "listen", "--trained")).isEqualTo(2);
    }
    assertThat(printed).contains("--trained takes no other option");
  }

  @Test
  void aBoardOfSixGetsTheProtocolsInstructions() {
    assertThat(BuiltIn.FOLDER.resolve("listener.md")).hasContent(Listener.instructions(6));
  }

  @Test
  void votesGoBackToTheCardsShownAndTheTargetHasNoFixedPlace() {
    StringBuilder rows = new StringBuilder();
    IntStream.range(0, 20).forEach(n -> rows.append(n + ",class,sun,clue " + n + ",moon star\n"));
    ownStudy(rows.toString());
    try (var stub =
        new StubServer(
            call ->
                Response.chat(
                    Json.write(
                        Map.of(
                            shown(call).indexOf("moon") + 1,
                            7,
                            shown(call).indexOf("sun") + 1,
                            3))))) {
      assertThat(run(stub, "listen", "--mix", "0")).isZero();
      assertThat(stub.calls().stream().map(call -> shown(call).indexOf("sun"))).contains(0, 1, 2);
      run(stub, "listen", "--mix", "0", "--constrain");
      assertThat(stub.calls()).hasSize(20);
    }
    assertThat(study().votes())
        .hasSize(40)
        .contains(new Vote("7", NAME, "moon", 7), new Vote("7", NAME, "sun", 3));
    assertThat(study().study().items().doubleColumn("listener").asList()).containsOnly(0.3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"1":5,"2":4}
          {"1":5,"4":5}
          {"0":0,"1":10,"2":0}
          {"1":11,"2":-1}
          {"1":5.5,"2":4.5}
          The first card.
          """)
  void otherBallotsAreCountedAndNotUsed(String reply) {
    ownStudy("c1,class,sun,Icarus,moon star\n");
    try (var stub = new StubServer(_ -> Response.chat(reply))) {
      assertThat(run(stub, "listen", "--mix", "0")).isEqualTo(3);
    }
    assertThat(printed).contains("1 unparseable");
    assertThat(study().votes()).isEmpty();
  }

  @Test
  void codeMixesInBuiltInItems() throws Exception {
    assumeFetched();
    ownStudy("c1,human,sun,Icarus,moon star\n");
    try (var stub = new StubServer(_ -> Response.chat(OVER))) {
      assertThat(run(stub, "code", "--mix", "99")).isEqualTo(2);
      run(stub, "code", "--dry-run", "--limit", "20");
      assertThat(dir.toFile().list()).containsOnly("cards", "clues.csv");
      String plan = printed;
      assertThat(run(stub, "code", "--limit", "20")).isZero();
      assertThat(plan).contains("Requests to make: " + stub.calls().size() + ".");
    }
    assertThat(study().clues()).hasSize(121);
    assertThat(study().clues()).filteredOn(c -> c.source().equals("human")).hasSize(1);
    assertThat(study().sources()).contains("human-built-in", "arena");
    assertThat(visibleToGit())
        .contains("clues.csv", "clues/built-in.csv")
        .noneMatch(f -> f.matches("replies/.*|cards/dixit.*"));
  }

  @Test
  void analyseContrastsANewModelWithPeopleWhoseCluesCoverEveryCard() {
    assumeFetched();
    try (var stub =
        new StubServer(
            call -> Response.chat(call.pictures().size() == 1 ? "CLUE: A clue" : OVER))) {
      run(stub, "clues", "--prompt", "minimal");
      run(stub, "code", "--limit", "60");
    }
    assertThat(Main.commandLine().execute("analyse", dir.toString())).isZero();
    var values = Tables.read(dir.resolve("results/values.csv"), "id");
    var contrast = Tables.where(values, "id", "diff.over.maker-stub-minimal.vs.human").row(0);
    // One coder gave both the same code; the stored coders' codes for people's clues must not
    // enter.
    assertThat(contrast.getDouble("value")).isZero();
    assertThat(
            study().clues().stream()
                .filter(c -> c.source().equals("human"))
                .map(Clue::card)
                .distinct())
        .hasSize(84);
  }
}
