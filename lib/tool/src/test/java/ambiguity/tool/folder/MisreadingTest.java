package ambiguity.tool.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.data.InputException;
import ambiguity.dixit.Coding;
import ambiguity.dixit.Dimension;
import ambiguity.dixit.Participant;
import ambiguity.dixit.Study;
import ambiguity.dixit.Vote;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Simulated files that could be misread. In the tables, a slash ends a line. */
class MisreadingTest {
  @TempDir Path dir;

  @BeforeEach
  void twoClues() {
    var _ = with("clues.csv", "id,source,card,clue/c1,human,1,rain/c2,human,2,A long way.");
  }

  private StudyFolder with(String file, String lines) {
    return Folders.with(dir, file, lines.replace('/', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          clues.csv | id,source,card,clue,model/c1,human,1,rain, again/c2,robot,2,sun,gpt | line 2: the clue seems to run on
          clues.csv | id;source;card;clue;note/c1;human;1;rain; again | line 2: the clue seems to run on
          clues.csv | id,source,card,clue,others/c1,human,fox,rain, again | line 2: the clue seems to run on
          clues.csv | id,source,card,clue,model/c1,human,1,sun/c2,human,2,rain,again | line 3: the source human has rows with and without a model
          clues.csv | c1,human,1,rain/id,source,card,clue,others/c2,human,2,sun,1 | line 1: a row of data above the header
          clues.csv | id,source,card,clue,others/c1,human,red fox,x,blue whale | line 2: cannot tell the cards in "blue whale" apart
          clues.csv | id,source,card,clue,others/c1,h,1,catch,22/c2,h,2,sun,1 3 | line 2: the board is "22"
          clues.csv | id,source,card,clue,others/c1,h,1,sun,102103104/c2,h,2,sun,1 3 | line 2: the board is "102103104"
          clues.csv | id,source,card,clue,others/c1,h,owl,rain,come again/c2,h,fox,sun,owl elk | line 2: the board is "come again"
          clues.csv | id,source,card,clue/c1,human,NA,rain | line 2: card is "NA", which marks a missing value
          codes/a.csv | c1,ann,under/id,coder,calibration,reference/c2,ann,over, | line 1: a row of data above the header
          codes/a.csv | id,coder,clue,reference/c1,ann,a long way,none | line 2: the clue is "a long way" here
          codes/a.csv | id,coder,card,reference/c1,ann,2,none | line 2: the card is 2 here, but 1 for id c1
          codes/a.csv | id,coder,reference,domain/c1,ann,none,/c1,ann,,myth | line 3: domain is given, but reference is none
          codes/a.csv | Timestamp,Your name,rain,A long way./today,ann,over,under | one row for each coder
          codes/a.csv | id,coder,c1,c2/1,ann,over,under | one row for each coder
          codes/a.xlsx | id,coder,reference | a.xlsx: not a workbook
          votes/a.csv | Timestamp,Your name,rain/today,bo,1 | one row for each listener
          votes/a.csv | id,listener,card,votes/c1,bo,NA,1 | line 2: the study has no card "NA"
          votes/a.csv | id,listener,card,votes/c1,bo,99,1 | line 2: the study has no card "99"
          votes/a.csv | id,listener,clue,card,votes/c2,bo,rain,1,1 | line 2: the clue is "rain" here
          coders.csv | name,kind/ann,robot | line 2: unknown kind "robot"; allowed: person, model
          codebook.csv | dimension,scale,code,meaning,question/wit,nominal,no,Dull, or worse | line 2: the meaning seems to run on
          codebook.csv | dimension,scale,code,only_if/wit,nominal,no,mood=glad | line 2: only_if must name another dimension
          codebook.csv | dimension,scale,code,counts_as/wit,nominal,no,/wit,nominal,pun,no | no names two outcomes
          """)
  void whatIsAmbiguousIsRefusedWithFileAndCause(String file, String lines, String cause) {
    assertThatThrownBy(() -> with(file, lines))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(file, cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          answers/a.csv | id,coder | answers was not read
          codes/week 2/a.csv | id,coder | codes/week 2 was not read
          codes/a.csv | id,coder,reference | codes/a.csv is empty
          votes/a.csv | id,listener,card,votes/c1,bo,,1 | votes/a.csv is empty
          codes/a.csv | Week 2/id,coder,reference/c1,ann,none | codes/a.csv has a title on line 1
          codes/a.csv | id,coder,reference,,wit/c1,ann,none,x,y | codes/a.csv has columns that were not read: number 4 (no header), wit.
          clues.csv | id,source,card,clue,board/c1,human,1,rain,1 2 | clues.csv has columns that were not read: board.
          cards/1.png | <html> | cards/1.png is not a PNG or JPEG picture
          coders.csv | name,kind/anne,model | coders.csv lists anne, who has no answers
          """)
  void whatIsNotReadIsNamed(String file, String lines, String note) {
    assertThat(with(file, lines).notes()).singleElement().asString().startsWith(note);
  }

  @Test
  void naIsEmptyUnlessItIsAClueACodeOrAName() {
    var _ = with("clues.csv", "id,source,card,clue/c1,NA,1,NA");
    var _ =
        with(
            "codebook.csv",
            "dimension,scale,code,needs,only_if,counts_as/a,nominal,na,NA,NA,NA/b,nominal,x,NA,NA,NA");
    var _ = with("coders.csv", "name,kind,panel/NA,NA,NA");
    StudyFolder folder = with("codes/a.csv", "id,coder,a,b,card,fingerprint/c1,NA,NA,NA,NA,NA");
    assertThat(folder.clues()).containsExactly(new Clue("c1", "NA", "1", "NA", List.of(), ""));
    assertThat(folder.codings()).containsExactly(new Coding("c1", "NA", Map.of("a", "na")));
    assertThat(folder.listed()).containsExactly(new Participant("NA", false, ""));
  }

  @Test
  void filesAndFoldersMayHaveCapitals() throws IOException {
    Files.move(dir.resolve("clues.csv"), dir.resolve("Clues.CSV"));
    var _ = with("Baseline.txt", "human");
    StudyFolder folder = with("Codes/a.csv", "id,coder,clue,reference/c2,ann,a long way,none");
    assertThat(folder.codings()).hasSize(1);
    assertThat(folder.baseline()).isEqualTo("human");
    assertThat(folder.notes()).isEmpty();
  }

  @Test
  void wordsThatNameACardAreOneCard() {
    String clues = "id,source,card,clue,Other cards/a,h,red fox,x,blue whale owl/b,h,blue whale,y,";
    assertThat(with("clues.csv", clues).clues().getFirst().others())
        .containsExactly("blue whale", "owl");
  }

  @Test
  void aCardMayBeNamedAsItsFileIs() throws IOException {
    Folders.draw(dir, 1);
    Path picture = Files.move(dir.resolve("cards/1.png"), dir.resolve("cards/IMG_0001.JPG"));
    var _ = with("clues.csv", "id,source,card,clue/a,h,IMG_0001.JPG,x/b,h,img_0001,y");
    StudyFolder folder = with("votes/a.csv", "id,listener,card,votes/a,bo,IMG_0001,1");
    assertThat(folder.clues().stream().map(Clue::card).distinct().map(folder.pictures()::get))
        .containsExactly(picture);
    assertThat(folder.study().items().doubleColumn("listener").getDouble(0)).isEqualTo(1);
  }

  @Test
  void anAnswerOutlastsAnotherSpellingOfItsCards() {
    String clues = "id,source,card,clue,others/a,h,fox,x,owl";
    String seen = with("clues.csv", clues).clues().getFirst().fingerprint();
    var _ = with("votes/a.csv", "id,listener,card,votes,fingerprint/a,bo,owl,1," + seen);
    assertThat(with("clues.csv", clues + "/b,h,Owl.JPG,y,fox.png").votes())
        .containsExactly(new Vote("a", "bo", "owl", 1));
  }

  @Test
  void answersOfFormatOneFitCardsThatAreNamedWithAnEnding() {
    var _ = with("clues.csv", "id,source,card,clue,others/a,h,Fox.JPG,x,owl/b,h,owl.jpg,y,fox");
    // From the keys of a sheet that format 1 made for this table.
    String votes = "id,listener,card,votes,fingerprint/a,bo,fox.jpg,1,f5038e17b6cc2-aa103576bb53";
    assertThat(with("votes/a.csv", votes).votes()).containsExactly(new Vote("a", "bo", "fox", 1));
    assertThatThrownBy(() -> with("clues.csv", "id,source,card,clue,others/a,h,Fox.JPG,x,bat"))
        .hasMessageContaining("has changed");
  }

  @Test
  void downloadsThatAgreeAreMerged() {
    var _ = with("codes/ann.csv", "id,coder,literalness,reference/c1,ann,mixed,/c2,ann,,cultural");
    var _ = with("codes/ann (1).csv", "id,coder,literalness,reference/c1,ann,mixed,none");
    var _ = with("codes/later.csv", "id,coder,domain/c2,ann,myth");
    var _ = with("votes/bo.csv", "id,listener,card,votes/c1,bo,1,1");
    StudyFolder folder = with("votes/bo (1).csv", "id,listener,card,votes/c1,bo,1,1/c2,bo,1,1");
    assertThat(folder.codings())
        .containsExactly(
            new Coding("c1", "ann", Map.of("literalness", "mixed", "reference", "none")),
            new Coding("c2", "ann", Map.of("reference", "cultural", "domain", "myth")));
    assertThat(folder.votes())
        .containsExactly(new Vote("c1", "bo", "1", 1), new Vote("c2", "bo", "1", 1));
  }

  @Test
  void theListOfCodersOverrulesTheirNames() {
    var _ =
        with("codes/a.csv", "id,coder,reference/c1,GPT,none/c1,model-ann,idiom/c1,model-z,none");
    Study study = with("coders.csv", "Name;Kind;Panel/gpt;Model;one/model-ann;person;two").study();
    assertThat(study.coders().stream().map(study::participant))
        .containsExactly(
            new Participant("GPT", true, "one"),
            new Participant("model-ann", false, "two"),
            new Participant("model-z", true, ""));
    assertThat(study.panel("one").panel("two").items().getString(0, "reference"))
        .isEqualTo("idiom");
  }

  @Test
  void rulesComeFromTheCodebook() {
    var _ =
        with(
            "codebook.csv",
            "dimension,scale,code,needs,Only if,Counts as/calibration,nominal,fine"
                + "/source,nominal,none,board/source,nominal,book,,,work/source,nominal,film,,,work"
                + "/genre,nominal,crime,,source=film");
    StudyFolder folder = with("codes/a.csv", "id,coder,source,genre/c1,a,film,crime/c2,a,none,");
    var items = folder.study().of("human");
    assertThat(items.stringColumn("source-code").asList()).containsExactly("film", "none");
    assertThat(items.doubleColumn("work").asDoubleArray()).containsExactly(1, 0);
    assertThat(items.doubleColumn("crime").asDoubleArray()).containsExactly(1, Double.NaN);
    assertThat(folder.codebook().dimension("source").needs()).isEqualTo(Dimension.Needs.BOARD);
  }

  @Test
  void aFollowUpOfAFollowUpHasNoConsensusUnlessTheFirstAnswerIsTheConsensus() {
    var _ =
        with(
            "codebook.csv",
            "dimension,scale,code,only_if/allusion,nominal,yes/allusion,nominal,no"
                + "/medium,nominal,film,allusion=yes/genre,nominal,crime,medium=film");
    String codes =
        "id,coder,allusion,medium,genre/c1,a,yes,film,crime/c1,b,no/c1,c,no/c2,a,yes,film,crime";
    var items = with("codes/a.csv", codes).study().of("human");
    assertThat(items.stringColumn("genre").asList()).containsExactly("", "crime");
  }
}
