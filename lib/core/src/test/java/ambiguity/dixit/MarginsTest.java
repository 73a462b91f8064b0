package ambiguity.dixit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ambiguity.data.Tables;
import ambiguity.data.TextFiles;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.stats.Estimate;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tech.tablesaw.api.Table;

class MarginsTest {
  @TempDir Path dir;

  private StudyFolder clues(String edited) {
    TextFiles.write(
        dir.resolve("clues.csv"),
        """
        id,source,card,clue,others
        i0001,s,1,six,2 3 4 5 6
        none,s,dixit-2,no board,
        small,s,3,two,4
        edited,s,4,%s,
        """
            .formatted(edited));
    return StudyFolder.read(dir);
  }

  @Test
  void onlyUneditedCluesOnSixCardsOrNoBoardHaveMarginsAndEachCountsOnce() {
    StringBuilder rows = new StringBuilder("id,margin,fingerprint\n");
    for (Clue clue : clues("before").clues()) {
      rows.append(clue.id() + ",0.1," + clue.fingerprint() + "\n");
      rows.append(clue.hasBoard() ? "" : clue.id() + ",-0.1," + clue.fingerprint() + "\n");
    }
    TextFiles.write(dir.resolve(Margins.FILE), rows.toString());
    Table margins = Margins.of(clues("after"));
    assertThat(margins.stringColumn("id").asList()).containsExactly("i0001", "none", "none");
    assertThat(margins.stringColumn("card").asList()).containsExactly("1", "2", "2");

    Forecast forecast = Forecast.trained();
    Estimate mean = forecast.mean(margins).get("everybody");
    assertThat(mean.n()).isEqualTo(2);
    assertThat(mean.value())
        .isCloseTo(
            0.75 * forecast.at(0.1).everybody() + 0.25 * forecast.at(-0.1).everybody(),
            within(1e-12));
  }

  /** The expected chance is from an independent computation in Python. */
  @Test
  void theBuiltInStudysMarginsAreItsMeasures() {
    Forecast forecast = Forecast.trained();
    Table moved = Tables.where(Margins.of(BuiltIn.folder()), "source", "human-moved");
    assertThat(moved.doubleColumn("margin").map(x -> forecast.at(x).nobody()).mean())
        .isCloseTo(0.164975, within(1e-6));
  }
}
