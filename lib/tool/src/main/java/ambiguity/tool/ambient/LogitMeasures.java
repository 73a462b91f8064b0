package ambiguity.tool.ambient;

import ambiguity.data.Measures;
import ambiguity.tool.ambient.release.Release;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Stores a classifier's logits as measures. The arguments are its folder, the measure for AmbiEnt's
 * pairs and, if wanted, the one for the political claims.
 */
public final class LogitMeasures {
  /** Processors round differently, by a hundredth of this. */
  private static final double TOLERANCE = 1e-3;

  private LogitMeasures() {}

  @SuppressWarnings("SystemOut")
  public static void main(String[] arguments) {
    Consumer<String> say = System.out::println;
    Labeller classifier = new LocalClassifier(Path.of(arguments[0]), say);
    Release release = Release.fetched();
    var examples =
        NamedPair.of(release.examples("dev").values(), release.examples("test").values());
    var scores = LabelScores.table(classifier.label(examples, "AmbiEnt", new RunNotes()));
    say.accept(Measures.save(arguments[1], scores, TOLERANCE, "id", "split", "labels"));
    if (arguments.length == 2) {
      return;
    }

    List<NamedPair> claims = new ArrayList<>();
    for (JsonNode row : release.lines("political-claims/results.jsonl")) {
      var claim =
          new UserClaim(row.get("example_id").asText(), row.get("claim").asText(), List.of());
      claim
          .pairs(row.get("paraphrases").valueStream().map(p -> p.get(0).asText()).toList())
          .forEach(p -> claims.add(new NamedPair(claim.id(), 0, p.split(), Set.of(), p.text())));
    }
    scores = LabelScores.table(classifier.label(claims, "Political claims", new RunNotes()));
    scores.removeColumns("rewrite", "split", "labels");
    say.accept(Measures.save(arguments[2], scores, TOLERANCE, "id"));
  }
}
