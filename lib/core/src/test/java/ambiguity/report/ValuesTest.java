package ambiguity.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.data.TextFiles;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tablesaw would answer for a column of text with the positions of its words, not with numbers. */
class ValuesTest {
  @TempDir Path folder;

  @Test
  void anInfiniteValueLeavesTheOthersAsTheyAre() {
    Exhibits out = new Exhibits(folder, (_, _) -> {}, false);
    out.value("ratio", Double.NEGATIVE_INFINITY, 3);
    out.value("share", 0.25, 4);
    var values = Values.read(folder.resolve("values.csv"));
    assertThat(values.get("ratio").value()).isEqualTo(Double.NEGATIVE_INFINITY);
    assertThat(values.get("share").value()).isEqualTo(0.25);
  }

  @Test
  void textAmongTheValuesIsRefused() {
    Path file = folder.resolve("values.csv");
    TextFiles.write(file, "id,value,low,high,n,notebook\na,0.25,,,4,\nb,many,,,4,\n");
    assertThatThrownBy(() -> Values.read(file)).hasMessageContaining("value holds text");
  }
}
