package ambiguity.tool.ambient;

import ambiguity.ambient.Multilabel;
import ambiguity.data.Measures;
import ambiguity.data.Tables;
import ambiguity.report.Prose;
import ambiguity.stats.Estimate;
import ambiguity.tool.ambient.Scoreboard.Line;
import ambiguity.tool.ambient.Scoreboard.Measure;
import ambiguity.tool.ambient.Scoreboard.Rival;
import ambiguity.tool.model.Model;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tech.tablesaw.api.Table;

/** Predicting each example's set of labels, with a threshold tuned on the development set. */
record MultilabelBenchmark(List<NamedPair> pairs, PromptStyle style) implements Benchmark {
  private static final List<String> RELEASED = List.of("wanli-multilabel", "wanli-set");
  private static final Measure EM = new Measure("ml.em", "Multilabel EM");
  private static final Measure MACRO_F1 = new Measure("ml.f1", "Multilabel macro F1");
  private static final Measure GROUP_EM = new Measure("ml.group_em", "Multilabel group EM");

  /** A bootstrap interval needs at least this many examples. */
  private static final int FEWEST = 30;

  @Override
  public String plan(Model model) {
    return model.plan(AskedLabels.questions(pairs, style), 0);
  }

  @Override
  public void run(Model model, Scoreboard board) {
    score(pairs, new AskedLabels(model, style), board);
  }

  static void score(List<NamedPair> pairs, Labeller labeller, Scoreboard board) {
    board.labelScores.addAll(labeller.label(pairs, "Multilabel", board.notes));
    List<LabelScores> dev = board.labelScores.stream().filter(s -> s.pair().isDev()).toList();
    double threshold = LabelScores.tune(dev, board.notes);
    List<LabelScores> test = board.labelScores.stream().filter(s -> !s.pair().isDev()).toList();
    List<LabelScores> examples = test.stream().filter(s -> s.pair().rewrite() == 0).toList();
    List<LabelScores> replied = examples.stream().filter(s -> !s.isPending()).toList();
    if (Double.isNaN(threshold) || replied.isEmpty()) {
      return;
    }
    Table own = Multilabel.predict(LabelScores.table(replied), threshold);
    Table stored = Measures.read("ambient-classifier-predictions", "model", "id", "predicted");
    List<Rival> rivals = new ArrayList<>();
    List<Line> f1 = new ArrayList<>();
    for (String name : RELEASED) {
      Map<String, String> initials = new HashMap<>();
      Tables.where(stored, "model", name)
          .forEach(r -> initials.put(r.getString("id"), r.getString("predicted")));
      Table theirs = Multilabel.predict(own, r -> initials.getOrDefault(r.getString("id"), ""));
      // The paper's table has the mean of five training runs; only this one's predictions exist.
      String title = Prose.plain(name) + " (seed 42)";
      rivals.add(new Rival(name, title, Multilabel.exact(theirs)));
      Estimate lead = sound(Multilabel.macroF1Difference(own, theirs));
      f1.add(new Line(MACRO_F1, name, title, sound(Multilabel.macroF1(theirs)), lead, Double.NaN));
    }
    // An example whose set is {neutral} has no rewrites, so this is its group EM too.
    Rival constant =
        new Rival("neutral", "always neutral", Multilabel.exact(Multilabel.predict(own, _ -> "n")));
    rivals.add(constant);
    board.beside(EM, exact(examples, threshold), rivals);
    board.own(MACRO_F1, sound(Multilabel.macroF1(own)));
    board.lines.addAll(f1);
    board.beside(GROUP_EM, exact(test, threshold), List.of(constant));
  }

  /** For each example, whether all its pairs among these get exactly their true labels. */
  private static List<ScoredItem> exact(List<LabelScores> scores, double threshold) {
    List<ScoredItem> items = new ArrayList<>();
    for (var own : Multimaps.asMap(Multimaps.index(scores, s -> s.pair().id())).values()) {
      boolean all = own.stream().allMatch(s -> s.above(threshold).equals(s.pair().labels()));
      var outcome = ScoredItem.worst(own.stream().map(LabelScores::outcome).toList());
      items.add(new ScoredItem(own.getFirst().pair().id(), "", outcome, all ? 1 : 0));
    }
    return items;
  }

  private static Estimate sound(Estimate resampled) {
    return resampled.isDefined() && resampled.n() < FEWEST
        ? Estimate.withoutInterval(resampled.value(), resampled.n(), "too few examples")
        : resampled;
  }
}
