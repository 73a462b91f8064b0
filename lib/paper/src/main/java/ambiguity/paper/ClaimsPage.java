package ambiguity.paper;

import ambiguity.dixit.Verdicts;
import ambiguity.report.Prose;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Both papers' claims in one table, with what does not hold at the top. */
final class ClaimsPage {
  private static final List<String> ORDER =
      List.of(
          "unexplained",
          "differs",
          "does not replicate",
          "inconclusive",
          "replicates",
          "not checkable",
          "matches");

  private ClaimsPage() {}

  static String html(Results results) {
    List<Map<String, String>> claims = new ArrayList<>();
    for (NamedCsvRecord row : results.rows(Results.DIXIT_CLAIMS)) {
      Map<String, String> claim = claim("Dixit", row, results);
      claim.put("group", Prose.plain(row.getField("group")));
      claim.put("ours", Prose.percent(Double.parseDouble(row.getField("share"))));
      claim.put("people", Prose.percent(Double.parseDouble(row.getField("people"))));
      String outcome = Verdicts.outcome(row.getField("id").split("\\.", 3)[1]);
      claim.put("verdictCell", results.cell(row.getField("id")));
      claim.put("cell", results.cell("third.share." + row.getField("group") + "." + outcome));
      claim.put("peopleCell", results.cell("third.share.human." + outcome));
      claims.add(claim);
    }
    results.rows(Results.AMBIENT_CLAIMS).forEach(row -> claims.add(claim("AmbiEnt", row, results)));
    claims.sort(Comparator.comparingInt(claim -> ORDER.indexOf(claim.get("verdict"))));
    var verdicts = claims.stream().map(claim -> claim.get("verdict")).distinct().toList();
    return Site.fill("claims.html", Map.of("claims", claims, "verdicts", verdicts));
  }

  private static Map<String, String> claim(String paper, NamedCsvRecord row, Results results) {
    Map<String, String> claim = new HashMap<>(row.getFieldsAsMap());
    claim.put("paper", paper);
    claim.put("cell", results.cell(row.getField("id")));
    return claim;
  }
}
