package ambiguity.paper;

import ambiguity.report.Prose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;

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
    List<Map<String, Object>> claims = new ArrayList<>();
    for (Map<String, String> row : results.rows(Results.DIXIT_CLAIMS)) {
      Map<String, Object> claim = new HashMap<>(row);
      String people = String.valueOf(claim.get("people_id"));
      claim.put("paper", "Dixit");
      claim.put("group", Prose.plain(row.getOrDefault("group", "")));
      claim.put("baseline", Prose.plain(people.contains("human-moved") ? "human-moved" : "human"));
      claim.put("verdictCell", results.address(row.getOrDefault("id", "")));
      claim.put("ours", link(results, String.valueOf(claim.get("share_id")), Prose::percent));
      claim.put("people", link(results, people, Prose::percent));
      String overturn = row.getOrDefault("id", "").replaceFirst("verdict", "overturn");
      claim.put("overturn", link(results, overturn, Prose::count));
      claims.add(claim);
    }
    for (Map<String, String> row : results.rows(Results.AMBIENT_CLAIMS)) {
      Map<String, Object> claim = new HashMap<>(row);
      claim.put("paper", "AmbiEnt");
      claim.put(
          "ours", link(results, row.getOrDefault("id", ""), _ -> row.getOrDefault("ours", "")));
      claims.add(claim);
    }
    claims.sort(Comparator.comparingInt(claim -> ORDER.indexOf(claim.get("verdict"))));
    var verdicts = claims.stream().map(claim -> claim.get("verdict")).distinct().toList();
    return Site.fill("claims.html", Map.of("claims", claims, "verdicts", verdicts));
  }

  /** One link for the template, or none if the value is missing or undefined. */
  private static List<Map<String, String>> link(
      Results results, String id, DoubleFunction<String> format) {
    return results.value(id).stream()
        .map(value -> value.numbers().getFirst())
        .filter(number -> !number.isEmpty())
        .map(
            n ->
                Map.of("address", results.address(id), "text", format.apply(Double.parseDouble(n))))
        .toList();
  }
}
