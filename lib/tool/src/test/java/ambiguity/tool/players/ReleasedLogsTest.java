package ambiguity.tool.players;

import static org.assertj.core.api.Assertions.assertThat;

import ambiguity.data.Project;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.files.Directories;
import ambiguity.tool.model.Outcome;
import ambiguity.tool.model.StubServer;
import ambiguity.tool.model.StubServer.Response;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * On made-up pictures, commits 96c93db ({@code released}) and 6923546 ({@code released-2}) asked a
 * stub server; their files are the expectation. In the second, one card got a refusal.
 */
class ReleasedLogsTest extends PlayersFixture {
  private final StubServer stub = new StubServer(_ -> Response.chat("A new clue"));

  @AfterEach
  void stop() {
    stub.close();
  }

  private void copy(String fixture) throws IOException {
    Path all = Project.file("lib/tool/src/test/resources/ambiguity/tool/players");
    copy(all.resolve("released/cards"), dir.resolve("cards"));
    copy(all.resolve(fixture), dir);
  }

  @Test
  void cluesCodesAndVotesAreRebuiltWithoutARequest() throws IOException {
    copy("released");
    StudyFolder released = study();
    for (String folder : new String[] {"clues", "codes", "votes"}) {
      Directories.delete(dir.resolve(folder));
    }
    assertThat(run(stub, "listen", "--mix", "0")).isZero();
    code(stub, 9, false);
    assertThat(run(stub, "clues", "--prompt", "minimal", "--bare")).isZero();

    assertThat(stub.calls()).isEmpty();
    assertThat(printed).containsPattern("from the server: 0\\. From the log .*: 6\\.");
    assertThat(study().clues()).hasSize(10).isEqualTo(released.clues());
    assertThat(study().codings()).hasSameElementsAs(released.codings());
    assertThat(study().votes()).hasSameElementsAs(released.votes());
  }

  @ParameterizedTest
  @ValueSource(strings = {"released", "released-2"})
  void aFinishedCommandAsksNothingAndOnlyBareAddsToItsSource(String fixture) throws IOException {
    copy(fixture);
    var released = study().clues();
    assertThat(run(stub, "clues", "--prompt", "minimal")).isZero();
    assertThat(run(stub, "clues", "--prompt", "minimal", "--run", "2")).isEqualTo(3);
    assertThat(printed).contains("--bare");
    assertThat(stub.calls()).isEmpty();
    assertThat(study().clues()).isEqualTo(released);

    assertThat(run(stub, "clues", "--prompt", "minimal", "--run", "2", "--bare")).isZero();
    assertThat(study().clues()).hasSize(released.size() + 6).containsAll(released);
  }

  @Test
  void theSecondReleasesCodesAndVotesAreRebuiltWithoutARequest() throws IOException {
    copy("released-2");
    StudyFolder released = study();
    Directories.delete(dir.resolve("codes"));
    Directories.delete(dir.resolve("votes"));
    assertThat(run(stub, "listen", "--mix", "0")).isZero();
    code(stub, 99, false);
    assertThat(stub.calls()).isEmpty();
    assertThat(study().codings()).isNotEmpty().hasSameElementsAs(released.codings());
    assertThat(study().votes()).isNotEmpty().hasSameElementsAs(released.votes());
  }

  @Test
  void storedAnswersCountAsCurrent() throws IOException {
    copy("released");
    Directories.delete(dir.resolve("clues"));
    assertThat(run(stub, "listen", "--mix", "0")).isZero();
    assertThat(code(stub, 9, false).answers()).isEqualTo(4);
    assertThat(stub.calls()).isEmpty();
  }

  @Test
  void anOwnCodebookAndASchemaGiveTheSameRequest() throws IOException {
    copy("released");
    copy("released-own-codebook");
    Directories.delete(dir.resolve("clues"));
    var released = study().codings();
    Directories.delete(dir.resolve("codes"));
    assertThat(code(stub, 1, true).outcomes().values()).containsExactly(Outcome.ANSWERED);
    assertThat(stub.calls()).isEmpty();
    assertThat(study().codings()).isEqualTo(released);
  }

  @Test
  void aNewSourceDoesNotCopyTheLoggedClues() throws IOException {
    copy("released");
    run(stub, "clues", "--prompt", "minimal", "--source", "second", "--bare");
    assertThat(study().clues())
        .filteredOn(clue -> clue.source().equals("second"))
        .hasSize(6)
        .allMatch(clue -> clue.text().equals("A new clue"));
  }
}
