package ambiguity.tool.ambient;

import ambiguity.ambient.ByExample;
import ambiguity.ambient.PaperModels;
import ambiguity.ambient.Template;
import ambiguity.tool.ambient.release.Example;
import ambiguity.tool.model.Model;
import ambiguity.tool.model.Request;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import tech.tablesaw.api.QuerySupport;
import tech.tablesaw.api.Table;

/** Four statements about each reading of each ambiguous sentence. */
final class TrueFalseBenchmark implements Benchmark {
  private static final Scoreboard.Measure ACCURACY =
      new Scoreboard.Measure("tf.acc", "True/False accuracy");

  private record Question(String id, String reading, Template template) {
    ScoredItem item(TrueFalseAnswer answer) {
      boolean right = template.answer() == (answer.truth() > 0.5);
      return new ScoredItem(id, reading + " " + template.column(), answer.outcome(), right ? 1 : 0);
    }
  }

  private final List<Question> questions = new ArrayList<>();
  private final List<Request> requests = new ArrayList<>();

  TrueFalseBenchmark(List<Example> examples, PromptStyle style) {
    for (Example example : examples) {
      for (Example.Side side : example.flagged()) {
        List<String> readings = example.readings(side);
        for (int i = 0; i < readings.size(); i++) {
          for (Template template : Template.ALL) {
            questions.add(new Question(example.id(), side + " " + (i + 1), template));
            String prompt =
                "Q: %s This %s: %s True or False?\nA:"
                    .formatted(example.pair().on(side), template.relation(), readings.get(i));
            requests.add(style.trueOrFalse(prompt));
          }
        }
      }
    }
  }

  @Override
  public String plan(Model model) {
    return model.plan(requests, 0);
  }

  @Override
  public void run(Model model, Scoreboard board) {
    List<TrueFalseAnswer> answers = model.ask(requests).stream().map(TrueFalseAnswer::of).toList();
    List<ScoredItem> items =
        Streams.zip(questions.stream(), answers.stream(), Question::item).toList();
    board.notes.replies(
        "True/False",
        items.stream().map(ScoredItem::outcome).toList(),
        TrueFalseAnswer.describe(answers));
    Table stored = Template.answers();
    board.beside(
        ACCURACY, items, PaperModels.ALL, stored, rows -> ByExample.sample(rows, "right", "asked"));
    List<ScoredItem> readings = new ArrayList<>();
    for (int i = 0; i < items.size(); i += Template.ALL.size()) {
      List<ScoredItem> four = items.subList(i, i + Template.ALL.size());
      readings.add(
          new ScoredItem(
              questions.get(i).id(),
              questions.get(i).reading(),
              ScoredItem.worst(four.stream().map(ScoredItem::outcome).toList()),
              four.stream().allMatch(item -> item.score() == 1) ? 1 : 0));
    }
    board.beside(
        new Scoreboard.Measure("tf.all4", "True/False, all four right"),
        readings,
        PaperModels.ALL,
        stored,
        rows ->
            ByExample.sample(
                rows, QuerySupport.numberColumn("right").isEqualTo(Template.ALL.size())));
  }
}
