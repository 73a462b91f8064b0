package ambiguity.report;

import ambiguity.stats.Contrast;
import ambiguity.stats.Estimate;
import ambiguity.stats.Family;
import java.util.List;

/** Families of contrasts as a table. */
public final class Contrasts {
  private Contrasts() {}

  /** Shows the differences in percentage points if all are of shares, and else as they are. */
  public static Rows table(List<Family> families) {
    Rows rows = new Rows("outcome", "group", "baseline", "difference", "n", "p", "Holm p");
    var all = families.stream().flatMap(family -> family.contrasts().stream()).toList();
    for (Contrast c : all) {
      Estimate gap = c.difference();
      rows.add(c.outcome(), c.group(), c.baseline(), gap, gap.n(), c.p(), c.holm());
    }
    boolean shares = all.stream().allMatch(Contrast::ofShares);
    return (shares ? rows.points("difference") : rows.decimals(2)).pValues("p", "Holm p");
  }

  /** The same for families that are not in a list. */
  public static Rows table(Family... families) {
    return table(List.of(families));
  }
}
