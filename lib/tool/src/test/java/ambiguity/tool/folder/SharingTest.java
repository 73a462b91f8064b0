package ambiguity.tool.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ambiguity.data.Tables;
import ambiguity.data.TextFiles;
import ambiguity.dixit.BuiltIn;
import ambiguity.dixit.Coding;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.Vote;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Studies that refer to third-party content, as they are cloned and imported. All simulated. */
class SharingTest {
  @TempDir Path dir;
  @TempDir Path other;

  @BeforeEach
  void fetched() {
    assumeTrue(ThirdParty.isFetched(), "needs 'make fetch'");
  }

  private static Clue first(StudyFolder folder, String source) {
    return folder.cluesById().stream()
        .filter(c -> c.source().equals(source))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aCloneOfAStudyWithAnotherDeckIsWholeFetchedOrNot() throws IOException, GitAPIException {
    Folders.draw(dir, 1, 2);
    var items = BuiltInClues.sample(BuiltInClues.all(), 12);
    StudyFolder mixed = BuiltInClues.add(Folders.with(dir, "clues.csv", Folders.CLUES), items);
    Clue clue = mixed.clues().getLast();
    assertThat(mixed.pictures()).hasSize(2 + 84).containsKeys(clue.board().toArray(String[]::new));
    String vote =
        "id,listener,card,votes\n%s,bo,%s,1\n".formatted(clue.id(), clue.others().getFirst());
    StudyFolder voted = Folders.with(dir, "votes/bo.csv", vote);

    Folders.cloneInto(dir, other, voted);
    assertThat(StudyFolder.read(other).clues()).isEqualTo(voted.clues());
    assertThat(Folders.numbers(Folders.unfetched(() -> StudyFolder.read(other).study())))
        .isEqualTo(Folders.numbers(voted.study()));
  }

  @Test
  void answersThatQuoteAClueLoseTheQuoteAndKeepTheirTieToIt() throws IOException, GitAPIException {
    Clue clue = first(NewStudy.sample(dir, 6), "caption");
    String typed =
        Tables.csv(
            List.of(
                List.of("id", "coder", "clue", "reference"),
                List.of(clue.id(), "ann", clue.text(), "none")));
    StudyFolder before = Folders.with(dir, "codes/Ann [1].TXT", typed);
    assertThat(Sharing.update(before)).singleElement().asString().contains("originals");
    assertThat(dir.resolve("originals/codes/Ann [1].TXT")).hasContent(typed);
    assertThat(dir.resolve("codes/Ann [1].TXT.csv")).content().contains(clue.fingerprint());
    Folders.cloneInto(dir, other, before);
    assertThat(StudyFolder.read(other).codings()).hasSameElementsAs(before.codings());
  }

  @Test
  void anOwnPictureDoesNotPassForTheDecks() throws IOException {
    String card = first(NewStudy.sample(dir, 6), "human").card();
    Folders.draw(dir, Integer.parseInt(card));
    assertThatThrownBy(() -> StudyFolder.read(dir))
        .hasMessageContainingAll(card + ".png: is not the standard deck's", "deck.txt");
    assertThat(Folders.with(dir, "deck.txt", "standard\n").ownPictures()).containsOnlyKeys(card);
  }

  @Test
  void aStudyIsBroughtInWithoutPoolingItsNames() throws IOException, GitAPIException {
    Folders.copy(BuiltIn.FOLDER, other);
    StudyFolder paper = StudyFolder.read(other);
    Clue built = first(NewStudy.sample(dir, 6), "human");
    String board = String.join(" ", built.others());
    var _ =
        Folders.with(
            dir,
            "clues/class.csv",
            "id,source,card,clue,others\ni0001,human,%s,Simulated,%s\n"
                .formatted(built.card(), board),
            "codes/a.csv",
            "id,coder,reference\ni0001,gpt,none\n%s,gpt,idiom\n".formatted(built.id()),
            "coders.csv",
            "name,kind\ngpt,model\n",
            "votes/a.csv",
            "id,listener,card,votes\ni0001,bo,%s,1\n".formatted(built.card()),
            "keys/bo-votes.csv",
            "key,id,fingerprint,name\nkk,i0001,f0,bo\n",
            "replies/gpt.codes.jsonl",
            built.text());
    assertThat(Folders.run("import", dir, "--into", other.toString(), "--name", "class"))
        .contains("human is now human-class", "1 clues, 2 rows of codes and 1 of votes");

    StudyFolder grown = StudyFolder.read(other);
    Clue added = grown.clues().getLast();
    assertThat(List.of(added.id(), added.source())).containsExactly("class:i0001", "human-class");
    assertThat(added.board()).isEqualTo(built.board());
    assertThat(grown.study().source("human-class").role()).hasToString("control");
    assertThat(grown.described()).containsAll(paper.described());
    assertThat(other.resolve("clues/from-class.csv")).content().doesNotContain(board);
    assertThat(other.resolve("keys/from-class+bo-votes.csv")).content().contains("class:i0001");
    assertThat(grown.codings())
        .hasSize(paper.codings().size() + 2)
        .contains(new Coding(built.id(), "model-gpt", Map.of("reference", "idiom")));
    assertThat(grown.votes()).contains(new Vote("class:i0001", "bo", built.card(), 1));
    assertThat(other.resolve("replies/gpt.codes.jsonl")).exists();
    assertThat(Folders.visibleToGit(other)).doesNotContain("replies/gpt.codes.jsonl");

    assertThatThrownBy(() -> new StudyImport(dir, other, "class").run(false))
        .hasMessageContaining("--replace");
    Files.delete(dir.resolve("votes/a.csv"));
    var _ = new StudyImport(dir, other, "class").run(true);
    assertThat(StudyFolder.read(other).clues()).isEqualTo(grown.clues());
    assertThat(StudyFolder.read(other).described()).isEqualTo(grown.described());
    assertThat(StudyFolder.read(other).votes()).isEqualTo(paper.votes());
  }

  @Test
  void aRenumberedThirdPartyClueIsNotBroughtIn() {
    Clue built = first(NewStudy.sample(other, 6), "human");
    var row = List.of("1", "human", built.card(), built.text(), String.join(" ", built.others()));
    var header = List.of("id", "source", "card", "clue", "others");
    var _ =
        Folders.with(dir, "clues.csv", Tables.csv(List.of(header, row)), "deck.txt", "standard");
    assertThatThrownBy(() -> new StudyImport(dir, other, "a").run(false))
        .hasMessageContaining("third-party clue");
  }

  @Test
  void returnedPagesAndBackupsStayOutOfGit() throws IOException, GitAPIException {
    var _ = NewStudy.sample(dir, 6);
    var _ = Folders.with(dir, "votes/Person 7.HTM", "", "votes/a.html", "", "codes/a.csv.bak", "");
    assertThat(Folders.visibleToGit(dir))
        .contains("clues.csv")
        .doesNotContain("votes/Person 7.HTM", "votes/a.html", "codes/a.csv.bak");
  }

  @Test
  void numberedCardsAreNotTakenForTheDecksUnasked() {
    var _ = NewStudy.sample(other, 6);
    var _ = Folders.with(dir, "clues.csv", "id,source,card,clue\na,class,1,Simulated\n");
    assertThatThrownBy(() -> new StudyImport(dir, other, "a").run(false))
        .hasMessageContaining("deck.txt");
    assertThat(other.resolve("clues")).doesNotExist();
    TextFiles.write(dir.resolve("deck.txt"), "our own\n");
    assertThatThrownBy(() -> new StudyImport(dir, other, "a").run(false))
        .hasMessageContaining("deck.txt");
    TextFiles.write(dir.resolve("deck.txt"), "standard\n");
    var _ = new StudyImport(dir, other, "a").run(false);
    assertThat(StudyFolder.read(other).sources()).contains("class");
  }
}
