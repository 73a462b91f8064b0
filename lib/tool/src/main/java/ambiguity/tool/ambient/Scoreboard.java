package ambiguity.tool.ambient;

import ambiguity.data.Tables;
import ambiguity.report.Prose;
import ambiguity.report.Rows;
import ambiguity.stats.Contrast;
import ambiguity.stats.Estimate;
import ambiguity.stats.Family;
import ambiguity.stats.Intervals;
import ambiguity.stats.Paired;
import ambiguity.stats.Sample;
import ambiguity.tool.model.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/** A new model's scores beside the paper's models', on the same examples. */
final class Scoreboard {
  /** What is scored, from 0 to 1 for each item. */
  record Measure(String id, String title) {}

  /** Another model's scores, on at least the examples of this run. */
  record Rival(String key, String title, Sample scores) {}

  /** One score. For a rival, {@code lead} is the new model's score minus the rival's. */
  record Line(
      Measure measure,
      String key,
      String title,
      Estimate score,
      @Nullable Estimate lead,
      double p) {}

  final List<Line> lines = new ArrayList<>();
  final RunNotes notes = new RunNotes();
  final Rows items = new Rows("measure", "id", "part", "outcome", "score");
  final List<LabelScores> labelScores = new ArrayList<>();
  final String model;

  Scoreboard(String model) {
    this.model = model;
  }

  void own(Measure measure, Estimate score) {
    lines.add(new Line(measure, "new", model + " (this run)", score, null, Double.NaN));
  }

  /** Sets the items beside the paper's models, whose scores come from their rows of a measure. */
  void beside(
      Measure measure,
      List<ScoredItem> own,
      List<String> models,
      Table stored,
      Function<Table, Sample> scores) {
    beside(
        measure,
        own,
        models.stream()
            .map(m -> new Rival(m, Prose.plain(m), scores.apply(Tables.where(stored, "model", m))))
            .toList());
  }

  /** Examples that still lack a reply are left out for everyone. The tests are one Holm family. */
  void beside(Measure measure, List<ScoredItem> own, List<Rival> rivals) {
    own.forEach(i -> items.add(measure.id(), i.id(), i.part(), i.outcome().label(), i.score()));
    List<ScoredItem> complete = ScoredItem.complete(own);
    Sample sample = ScoredItem.sample(complete);
    own(measure, Intervals.share(sample));
    List<Contrast> contrasts =
        rivals.stream()
            .map(r -> Contrast.of(measure.id(), "new", r.key(), Paired.compare(sample, r.scores())))
            .toList();
    Family leads = Family.corrected(contrasts);
    for (int i = 0; i < rivals.size(); i++) {
      Rival rival = rivals.get(i);
      Contrast lead = leads.contrasts().get(i);
      Map<String, Sample.Total> shared = new TreeMap<>(rival.scores().totals());
      shared.keySet().retainAll(sample.totals().keySet());
      Estimate score = Intervals.share(new Sample(shared));
      lines.add(
          new Line(measure, rival.key(), rival.title(), score, lead.difference(), lead.holm()));
    }
    List<ScoredItem> answered =
        complete.stream().filter(i -> i.outcome() == Outcome.ANSWERED).toList();
    if (!answered.isEmpty() && answered.size() < complete.size()) {
      variant(measure, "new-answered", "this run, answers only", ScoredItem.sample(answered));
    }
  }

  /** The new model under another rule than the paper's, and so compared with nothing. */
  void variant(Measure measure, String key, String title, Sample scores) {
    lines.add(new Line(measure, key, title, Intervals.share(scores), null, Double.NaN));
  }
}
