package ambiguity.tool.ambient;

import ambiguity.ambient.Label;
import ambiguity.data.InputException;
import ambiguity.data.Numbers;
import ambiguity.tool.ambient.release.Release;
import ambiguity.tool.model.Model;
import ambiguity.tool.model.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The paper's detector: a claim is flagged if one of its paraphrases gets two or more labels. */
public final class Detector {
  private final Paraphraser paraphraser;
  private final @Nullable Double given;
  private final List<NamedPair> dev;
  private final RunNotes notes = new RunNotes();

  /** Unless a threshold is {@code given}, one is tuned on AmbiEnt's development set. */
  public Detector(Paraphraser paraphraser, @Nullable Double given) {
    this.paraphraser = paraphraser;
    this.given = given;
    dev = given == null ? NamedPair.dev(Release.fetched().examples("dev").values()) : List.of();
  }

  /** What a run would ask of the model, which may give the labels too. */
  public String plan(Model model, boolean labels) {
    List<Request> known = new ArrayList<>(paraphraser.requests());
    long dependent = labels ? (long) Label.all().size() * model.unanswered(known) : 0;
    if (labels) {
      known.addAll(AskedLabels.questions(allPairs(), paraphraser.style()));
    }
    return model.plan(known, dependent);
  }

  /** Writes the pairs that a classifier must score, under the name of the claims' file. */
  public RunNotes writePairs(RunFolder folder, String name) {
    folder.writePairs(name + "-pairs.csv", allPairs(), notes);
    return notes;
  }

  /** Writes each claim's verdict, under the name of the claims' file. */
  public RunNotes run(Labeller labeller, RunFolder folder, String name) {
    double threshold = given == null ? tune(labeller) : given;
    List<Paraphraser.Paraphrased> claims = paraphraser.run(notes);
    List<LabelScores> scores = labeller.label(pairs(claims), "Labels", notes);
    List<ClaimVerdict> verdicts = new ArrayList<>();
    int start = 0;
    for (Paraphraser.Paraphrased claim : claims) {
      verdicts.add(
          ClaimVerdict.of(claim, scores.subList(start, start + claim.pairs().size()), threshold));
      start += claim.pairs().size();
    }
    notes.add(ClaimVerdict.describe(verdicts));
    // A run with nothing to show must not replace the results of an earlier one.
    if (!notes.isPending() || verdicts.stream().anyMatch(verdict -> verdict.judged() > 0)) {
      folder.writeFlags(name, ClaimVerdict.csv(verdicts), notes);
    }
    return notes;
  }

  /**
   * The best macro F1 can come from giving nearly everything two labels, so this says how often.
   */
  private double tune(Labeller labeller) {
    List<LabelScores> scores = labeller.label(dev, "Development set", notes);
    double threshold = LabelScores.tune(scores, notes);
    if (Double.isNaN(threshold)) {
      throw new InputException(String.join("\n", notes.lines()));
    }
    List<LabelScores> usable = scores.stream().filter(LabelScores::isUsable).toList();
    List<Double> seconds =
        usable.stream().map(LabelScores::secondHighest).sorted().toList().reversed();
    long several = seconds.stream().filter(second -> second > threshold).count();
    int truly = (int) usable.stream().filter(s -> s.pair().labels().size() >= 2).count();
    notes.add(
        "It gives two or more labels to %d of them; %d truly have them.".formatted(several, truly));
    if (several > truly) {
      notes.add(
          "To flag more sparingly, at the true rate of that set, give --threshold %s"
              .formatted(Numbers.write(seconds.get(truly))));
    }
    return threshold;
  }

  private List<NamedPair> allPairs() {
    return Stream.concat(dev.stream(), pairs(paraphraser.run(notes)).stream()).toList();
  }

  private static List<NamedPair> pairs(List<Paraphraser.Paraphrased> claims) {
    return claims.stream().flatMap(claim -> claim.pairs().stream()).toList();
  }
}
