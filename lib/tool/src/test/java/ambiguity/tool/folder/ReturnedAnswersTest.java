package ambiguity.tool.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.data.TextFiles;
import ambiguity.dixit.Vote;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Simulated answers to a sheet of one board, on which the card 5 had no picture. */
class ReturnedAnswersTest {
  private static final String ANSWER = "id,listener,card,votes\r\nkk,bo,4,1\r\n";
  private static final Vote VOTE = new Vote("clue-h1", "bo", "4", 1);

  @TempDir Path dir;

  @BeforeEach
  void oneSheet() throws IOException {
    Folders.draw(dir, 1, 4, 7);
    StudyFolder folder = Folders.with(dir, "clues.csv", Folders.CLUES);
    Clue clue = folder.clues().getFirst();
    TextFiles.write(
        dir.resolve("keys/bo-votes.csv"),
        "key,id,fingerprint,name,pictures,deal\nkk,clue-h1,%s,bo,%s,d1\n"
            .formatted(clue.fingerprint(), folder.seen(clue)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "votes/votes (3).csv",
        "votes/bo.csv.txt",
        "votes/Attachment",
        "votes/BO.CSV",
        "votes/ATT00001.bin",
        "codes/bo.csv"
      })
  void aFileCountsOnceUnderAnyName(String name) {
    assertThat(Folders.with(dir, name, ANSWER).votes()).containsExactly(VOTE);
    StudyFolder twice = Folders.with(dir, "votes/copy", "\uFEFF" + ANSWER);
    assertThat(twice.votes()).containsExactly(VOTE);
    assertThat(twice.notes()).isEmpty();
  }

  @Test
  void aWorkbookIsKnownWithoutItsEnding() {
    Folders.copy("faults/merged-codes", dir.resolve("s"));
    assertThat(
            dir.resolve("s/codes/ann.xlsx").toFile().renameTo(dir.resolve("s/codes/ann").toFile()))
        .isTrue();
    assertThat(StudyFolder.read(dir.resolve("s")).codings()).hasSize(3);
  }

  @Test
  void whatIsNoAnswerIsNamed() throws IOException {
    Files.copy(
        dir.resolve("cards/1.png"), Files.createDirectory(dir.resolve("votes")).resolve("a.png"));
    StudyFolder folder = Folders.with(dir, "votes/b.csv.bak", ANSWER, "votes/c.html", "<html>");
    assertThat(folder.votes()).isEmpty();
    assertThat(folder.notes()).hasSize(3).allMatch(note -> note.contains("was not read"));
  }

  @Test
  void aReplacedPictureIsRefusedUntilItIsAccepted() throws IOException {
    var _ = Folders.with(dir, "votes/bo.csv", ANSWER);
    replace(1);
    replace(4);
    assertThatThrownBy(() -> StudyFolder.read(dir))
        .hasMessageContainingAll("1.png: people answered", "4.png", "ambiguity accept DIR '4'");
    Folders.run("accept", dir, "cards/4.png");
    assertThatThrownBy(() -> StudyFolder.read(dir))
        .hasMessageContaining("1.png")
        .hasMessageNotContaining("4.png");
    Folders.run("accept", dir, "1");
    assertThat(StudyFolder.read(dir).votes()).containsExactly(VOTE);
    assertThat(dir.resolve("keys/bo-votes.csv")).content().contains(",d1");
  }

  @Test
  void aPictureMayBeAddedOrRemoved() throws IOException {
    Folders.draw(dir, 5);
    Files.delete(dir.resolve("cards/1.png"));
    assertThat(Folders.with(dir, "votes/bo.csv", ANSWER).votes()).containsExactly(VOTE);
  }

  private void replace(int card) throws IOException {
    Path file = dir.resolve("cards/" + card + ".png");
    Files.copy(dir.resolve("cards/7.png"), file, StandardCopyOption.REPLACE_EXISTING);
  }
}
