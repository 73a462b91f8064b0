package ambiguity.tool.folder;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ambiguity.data.Tables;
import ambiguity.data.TextFiles;
import ambiguity.dixit.BuiltIn;
import ambiguity.dixit.Study;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NewStudyTest {
  private static final String NEEDS_SOURCES = "needs 'make fetch'";

  @TempDir Path dir;

  private static void assertSameAsBuiltIn(Study study) {
    String[] ids = Tables.labels(study.items(), "id");
    var builtIn = Tables.where(BuiltIn.study().items(), "id", ids).sortOn("id");
    for (String column : List.of("source", "card", "words", "calibration", "domain", "listener")) {
      assertThat(Tables.labels(study.items(), column)).isEqualTo(Tables.labels(builtIn, column));
    }
  }

  @Test
  void theExampleIsTheProjectsOwnData() {
    StudyFolder example = NewStudy.example(dir);
    assertThat(example.clues()).hasSize(80).noneMatch(Clue::hasBoard);
    assertThat(BuiltIn.folder().clues().stream().map(Clue::text))
        .containsAll(example.clues().stream().map(Clue::text).toList());
    assertThat(Baseline.of(example, "").source()).isEqualTo("claude-minimal");
    assertThat(BuiltInClues.hasSample(example)).isFalse();
    assertSameAsBuiltIn(example.study());
  }

  @Test
  void leavesAFolderThatIsInUseAlone() {
    var _ = Folders.with(dir, "clues.csv", Folders.CLUES);
    assertThatThrownBy(() -> NewStudy.example(dir)).hasMessageContaining("is not empty");
    assertThat(dir.toFile().list()).containsExactly("clues.csv");
  }

  @Test
  void aFailureLeavesNothingBehindSoThatASecondTryWorks() {
    TextFiles.write(dir.resolve(".gitignore"), "mine\n");
    Consumer<Path> failing =
        stage -> {
          Sharing.prepare(stage);
          throw new IllegalStateException("disk full");
        };
    for (Path target : List.of(dir.resolve("new/study"), dir)) {
      assertThatThrownBy(() -> NewStudy.create(target, "example.md", failing))
          .hasMessage("disk full");
      assertThat(dir.toFile().list()).containsExactly(".gitignore");
    }
    assertThat(NewStudy.example(dir).clues()).hasSize(80);
    assertThat(dir.resolve(".gitignore")).hasContent("mine");
  }

  @Test
  void aSampleNeedsTheSources() {
    assertThatThrownBy(() -> Folders.unfetched(() -> NewStudy.sample(dir.resolve("s"), 12)))
        .hasMessageContaining("make fetch");
    assertThat(dir.resolve("s")).doesNotExist();
  }

  @Test
  void aSampleIsBalancedAndCanBeCommitted() throws GitAPIException {
    assumeTrue(ThirdParty.isFetched(), NEEDS_SOURCES);
    StudyFolder sample = NewStudy.sample(dir, 60);
    assertThat(sample.clues().stream().collect(groupingBy(Clue::source, counting())).values())
        .hasSize(6)
        .containsOnly(10L);
    assertThat(sample.clues().stream().map(Clue::card).distinct()).hasSize(10);
    assertThat(BuiltInClues.hasSample(sample)).isTrue();
    assertSameAsBuiltIn(sample.study());
    assertThat(Folders.visibleToGit(dir))
        .containsOnly(
            ".gitignore",
            "README.md",
            "clues.csv",
            "codebook.csv",
            "codes/built-in.csv",
            "votes/built-in.csv");
  }

  @Test
  void builtInItemsKeepApartFromAnotherDeck() throws IOException {
    assumeTrue(ThirdParty.isFetched(), NEEDS_SOURCES);
    Folders.draw(dir, 1, 2);
    byte[] own = Files.readAllBytes(dir.resolve("cards/1.png"));
    var items = BuiltInClues.sample(BuiltInClues.all(), 12);
    StudyFolder once = BuiltInClues.add(Folders.with(dir, "clues.csv", Folders.CLUES), items);
    assertThat(once.clues().subList(6, 18)).allMatch(clue -> clue.card().startsWith("dixit-"));
    assertThat(dir.resolve("cards/1.png")).hasBinaryContent(own);
    assertThat(BuiltInClues.add(once, items).clues()).isEqualTo(once.clues());
  }
}
