package ambiguity.dixit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ambiguity.data.TextFiles;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.stats.Estimate;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Simulated people. The clues a, b and c have the targets 1, 2 and 3, beside the card 9. */
class PeoplesVotesTest {
  @TempDir Path dir;

  @BeforeEach
  void writeClues() {
    TextFiles.write(
        dir.resolve("clues.csv"),
        "id,source,card,clue,others\na,s,1,x,9\nb,s,2,y,9\nc,s,3,z,9\nd,t,1,w,9\n");
  }

  /** Each vote as "id,listener,card". */
  private PeoplesVotes cast(String... votes) {
    TextFiles.write(
        dir.resolve("votes/all.csv"),
        "id,listener,card,votes\n" + String.join(",1\n", votes) + ",1\n");
    return new PeoplesVotes(StudyFolder.read(dir));
  }

  private void deal(String name, String replacedBy) {
    StringBuilder rows = new StringBuilder("key,id,fingerprint,name,deal,replaced_by\n");
    for (String id : List.of("a", "b", "c")) {
      rows.append("%1$s%2$s,%2$s,f0,%1$s,first,%3$s\n".formatted(name, id, replacedBy));
    }
    TextFiles.write(dir.resolve("keys/" + name + "-votes.csv"), rows.toString());
  }

  private static double[] column(PeoplesVotes votes, String name) {
    return votes.outcomes("s").doubleColumn(name).asDoubleArray();
  }

  @Test
  void withoutKeysTheCommonestNumberOfPeopleIsThePlan() {
    var votes = cast("a,p,1", "a,q,1", "a,model-m,9", "b,p,2", "b,q,9", "c,p,9");
    assertThat(votes.voters()).containsExactly("p", "q");
    assertThat(votes.sources()).containsExactly("s");
    assertThat(votes.share("s").value()).isEqualTo((1 + 0.5 + 0) / 3);
    assertThat(column(votes, "everybody")).containsExactly(1, 0, Double.NaN);
    assertThat(column(votes, "some")).containsExactly(0, 1, Double.NaN);
  }

  @Test
  void noClueHasAnOutcomeWhileItsSheetIsOut() {
    List.of("p", "q", "r").forEach(name -> deal(name, ""));
    var votes = cast("a,P,1", "a,q,1", "b,P,9", "b,q,9");
    assertThat(votes.awaited()).containsExactly("r");
    assertThat(column(votes, "planned")).containsExactly(3, 3, 3);
    assertThat(ByCard.share(votes.outcomes("s"), "nobody").isDefined()).isFalse();
  }

  @Test
  void aSheetThatComesBackAfterItWasTakenOverCountsInTheShareAlone() {
    deal("p", "");
    deal("late", "r");
    deal("r", "");
    var votes = cast("a,p,1", "a,r,1", "a,late,9");
    assertThat(votes.awaited()).isEmpty();
    assertThat(column(votes, "everybody")).containsExactly(1, Double.NaN, Double.NaN);
    assertThat(votes.share("s").value()).isCloseTo(2.0 / 3, within(1e-12));
  }

  @Test
  void oneVoterGivesNoOutcomeAndAnIntervalByCard() {
    var votes = cast("a,p,1", "b,p,2", "c,p,9");
    assertThat(column(votes, "everybody")).containsOnly(Double.NaN);
    Estimate share = votes.share("s");
    assertThat(share.note()).contains("by card");
    // Clopper and Pearson's upper bound for two in three.
    assertThat(share.high()).isCloseTo(Math.cbrt(0.975), within(1e-9));
  }

  @Test
  void aGapUsesOnlyThoseWhoVotedOnBothSources() {
    var votes = cast("a,p,1", "a,q,9", "d,p,9");
    assertThat(votes.compare("s", "t").difference().value()).isEqualTo(1);
    assertThat(cast("a,p,1", "d,q,9").compare("s", "t").difference().isDefined()).isFalse();
  }
}
