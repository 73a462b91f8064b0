package ambiguity.tool.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ambiguity.data.TextFiles;
import ambiguity.dixit.ClueText;
import ambiguity.dixit.Coding;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.Vote;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.files.Directories;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Folders that the two released commits made, against a stub server; all answers are simulated.
 * {@code own} had the commands clues, listen, sheet and sheet --listen, and {@code sample} had new
 * --sample 6, clues --limit 2 and sheet. In the latter, {id} stands where the commit wrote that
 * built-in clue's text or board, and the copied deck and the sheets were left out.
 */
class ReleasedFoldersTest {
  @TempDir Path dir;
  @TempDir Path clone;

  @ParameterizedTest
  @ValueSource(strings = {"96c93db", "6923546"})
  void aFolderOpensWholeWithItsSheetsAndKeys(String commit) throws IOException {
    Folders.copy(commit + "/own", dir);
    StudyFolder folder = StudyFolder.read(dir);
    assertThat(folder.notes()).isEmpty();
    assertThat(folder.clues()).hasSize(9).extracting(Clue::text).contains("NA", "月亮", "1984");
    assertThat(folder.pictures()).hasSize(5);
    assertThat(folder.codings()).extracting(Coding::id).hasSize(9).doesNotHaveDuplicates();
    assertThat(folder.votes()).filteredOn(v -> v.listener().equals("simulated")).hasSize(4);
    assertThat(folder.votes().stream().mapToInt(Vote::votes).sum()).isEqualTo(4 + 8 * 10);
    assertThat(Sharing.update(folder)).isEmpty();

    Path late = dir.resolve("codes/late.csv");
    Folders.fill(
        dir.resolve("sheets/simulated-codes-sheet.csv"), late, Map.of("reference", "idiom"));
    assertThat(StudyFolder.read(dir).codings()).hasSize(9).allMatch(c -> c.codes().size() == 2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"96c93db", "6923546"})
  void theLogsGiveTheSameCluesAndVotesWithNoServer(String commit) throws IOException {
    Folders.copy(commit + "/own", dir);
    StudyFolder released = StudyFolder.read(dir);
    Files.delete(dir.resolve("votes/model-simulated.csv"));
    Folders.run("listen", dir, "--offline", "--model", "simulated", "--mix", "0");
    assertThat(StudyFolder.read(dir).votes()).hasSameElementsAs(released.votes());

    for (String made : List.of("clues", "codes", "votes")) {
      Directories.delete(dir.resolve(made));
    }
    Folders.run("clues", dir, "--offline", "--model", "simulated", "--prompt", "minimal", "--bare");
    assertThat(StudyFolder.read(dir).clues()).isEqualTo(released.clues());
  }

  @ParameterizedTest
  @ValueSource(strings = {"96c93db", "6923546"})
  void aSampleIsMigratedSoThatItsCloneIsWhole(String commit) throws IOException, GitAPIException {
    StudyFolder before = sample(commit);
    byte[] clues = TextFiles.bytes(dir.resolve("clues.csv"));
    assertThat(Sharing.update(before)).hasSize(commit.equals("96c93db") ? 3 : 2);
    assertThat(dir.resolve("originals/clues.csv")).hasBinaryContent(clues);
    assertThat(Sharing.update(StudyFolder.read(dir))).isEmpty();

    Folders.cloneInto(dir, clone, before);
    StudyFolder after = StudyFolder.read(clone);
    assertThat(after.clues().stream().map(clue -> clue.from(Clue.Origin.NONE)))
        .containsExactlyElementsOf(before.clues());
    assertThat(after.codings()).hasSize(6 * 3 + 8).isEqualTo(before.codings());
    assertThat(after.votes()).isEqualTo(before.votes());
    assertThat(Folders.numbers(Folders.unfetched(() -> StudyFolder.read(clone).study())))
        .isEqualTo(Folders.numbers(before.study()));
  }

  @Test
  void anEditedThirdPartyClueStaysOutOfGit() throws IOException, GitAPIException {
    var _ = sample("6923546");
    Directories.delete(dir.resolve("codes"));
    Directories.delete(dir.resolve("votes"));
    var rows = FolderWriter.rows(dir.resolve("clues.csv"), "id");
    rows.get(1).merge("clue", "!", String::concat);
    FolderWriter.write(dir.resolve("clues.csv"), rows);
    assertThat(Sharing.update(StudyFolder.read(dir))).anyMatch(said -> said.contains("i0217"));
    assertThat(Folders.visibleToGit(dir))
        .doesNotContain("clues.csv")
        .contains("clues/simulated-minimal.csv");
  }

  private StudyFolder sample(String commit) throws IOException {
    assumeTrue(ThirdParty.isFetched(), "needs 'make fetch'");
    Folders.copy(commit + "/sample", dir);
    Files.move(dir.resolve("gitignore"), dir.resolve(".gitignore"));
    ThirdParty.CARDS.forEach(
        c -> TextFiles.write(dir.resolve("cards/" + c + ".png"), ThirdParty.picture(c)));
    Map<String, Clue> builtIn = Maps.uniqueIndex(BuiltInClues.all(), c -> "{" + c.id() + "}");
    for (String name : List.of("clues", "clues/simulated-minimal", "codes/simulated-codes-sheet")) {
      var rows = FolderWriter.rows(dir.resolve(name + ".csv"), "id");
      for (Map<String, String> row : rows) {
        Clue clue = builtIn.get(row.get("others"));
        if (clue != null) {
          row.put("others", String.join(" ", clue.others()));
          row.replace(
              "clue",
              "{" + clue.id() + "}",
              row.containsKey("coder") ? ClueText.blind(clue.text()) : clue.text());
        }
      }
      FolderWriter.write(dir.resolve(name + ".csv"), rows);
    }
    return StudyFolder.read(dir);
  }
}
