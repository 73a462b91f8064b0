package ambiguity.tool.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ambiguity.data.TextFiles;
import ambiguity.dixit.BuiltIn;
import ambiguity.dixit.ClueText;
import ambiguity.dixit.Coding;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.model.StubServer;
import ambiguity.tool.model.StubServer.Response;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The commands on a copy of {@code data/raw/dixit}, with a stub's made-up answers. */
class PapersFolderTest extends PlayersFixture {
  private final StubServer stub =
      new StubServer(
          call ->
              Response.chat(
                  call.pictures().size() == 1
                      ? "CLUE: Made up"
                      : "{\"1\":10,\"calibration\":\"over\",\"literalness\":\"mixed\",\"reference\":\"none\"}"));

  @BeforeEach
  void copyTheStudy() throws IOException {
    assumeFetched();
    copy(BuiltIn.FOLDER, dir);
  }

  @AfterEach
  void stop() {
    stub.close();
  }

  @Test
  void anAddedSourceIsJudgedBesideTheBaselinesAndGitGetsNothingThirdParty() throws Exception {
    List<String> before = visibleToGit();
    assertThat(run(stub, "clues", "--prompt", "minimal", "--source", "mine", "--cards", "7,8"))
        .isZero();
    assertThat(run(stub, "code", "--source", "mine")).isZero();
    assertThat(run(stub, "listen", "--source", "mine", "--cards", "8")).isZero();
    assertThat(stub.calls()).hasSize(2 + 6 + 3);

    StudyFolder study = study();
    var coded =
        study.codings().stream()
            .filter(c -> c.coder().equals("model-maker-stub"))
            .map(Coding::id)
            .toList();
    assertThat(study.clues())
        .filteredOn(clue -> coded.contains(clue.id()))
        .extracting(Clue::source, Clue::card)
        .containsExactlyInAnyOrder(
            tuple("mine", "7"),
            tuple("human", "7"),
            tuple("human-moved", "7"),
            tuple("mine", "8"),
            tuple("human", "8"),
            tuple("human-moved", "8"));
    List<String> added = visibleToGit().stream().filter(file -> !before.contains(file)).toList();
    assertThat(added)
        .containsOnly(
            "clues/mine.csv",
            "codes/model-maker-stub.csv",
            "votes/model-maker-stub.csv",
            "replies/maker-stub.clues.jsonl");
    String committed =
        added.stream().map(file -> TextFiles.read(dir.resolve(file))).collect(Collectors.joining());
    assertThat(study.clues())
        .filteredOn(clue -> coded.contains(clue.id()))
        .noneMatch(clue -> clue.isThirdParty() && committed.contains(ClueText.blind(clue.text())))
        .noneMatch(clue -> committed.contains(String.join(" ", clue.others())));
  }

  @Test
  void withNoSourceNamedOnlyASampleOfThePublishedCluesIsAsked() {
    assertThat(run(stub, "code", "--dry-run")).isZero();
    assertThat(printed).contains("Requests to make: 120.");
    assertThat(run(stub, "code", "--source", "mien")).isEqualTo(3);
    assertThat(printed).contains("--source names mien", "claude-minimal");
    assertThat(run(stub, "clues", "--prompt", "minimal", "--source", "arena-creative"))
        .isEqualTo(3);
    assertThat(stub.calls()).isEmpty();
  }
}
