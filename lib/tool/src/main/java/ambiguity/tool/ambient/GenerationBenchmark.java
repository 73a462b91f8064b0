package ambiguity.tool.ambient;

import ambiguity.ambient.PaperModels;
import ambiguity.data.Measures;
import ambiguity.data.Tables;
import ambiguity.stats.Sample;
import ambiguity.tool.ambient.release.Example;
import ambiguity.tool.ambient.release.Generation;
import ambiguity.tool.ambient.release.Release;
import ambiguity.tool.model.Model;
import ambiguity.tool.model.Outcome;
import ambiguity.tool.model.Reply;
import ambiguity.tool.model.Request;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writing disambiguations, scored by Edit-F1. */
record GenerationBenchmark(List<Example> examples, List<Request> requests) implements Benchmark {
  private static final Scoreboard.Measure EDIT_F1 = new Scoreboard.Measure("gen.f1", "Edit-F1");
  private static final double STORED_SCALE = 1e10;

  /** Each of the paper's models saw other solved examples; a new one sees those of GPT-4. */
  static GenerationBenchmark of(Release release, List<Example> examples, PromptStyle style) {
    Map<String, String> prompts =
        release.generations("gpt-4").stream()
            .collect(Collectors.toMap(r -> r.path("id").asText(), r -> r.path("prompt").asText()));
    return new GenerationBenchmark(
        examples,
        examples.stream()
            .map(Example::id)
            .map(prompts::get)
            .map(prompt -> style.writing(prompt).temperature(0))
            .toList());
  }

  @Override
  public String plan(Model model) {
    return model.plan(requests, 0);
  }

  @Override
  public void run(Model model, Scoreboard board) {
    List<Reply> replies = model.ask(requests);
    List<ScoredItem> items = items(replies, Generation::parse);
    board.notes.replies("Generation", items.stream().map(ScoredItem::outcome).toList(), "");
    board.beside(
        EDIT_F1,
        items,
        PaperModels.ALL,
        Measures.read("ambient-edit-f1", "model", "id"),
        rows -> Tables.sample(rows, "edit_f1", "id"));
    Sample found = ScoredItem.sample(ScoredItem.complete(items(replies, Generation::findIn)));
    if (found.sum() > ScoredItem.sample(ScoredItem.complete(items)).sum()) {
      board.variant(EDIT_F1, "new-tolerant", "this run, tolerant parser", found);
    }
  }

  private static ScoredItem item(
      Example example, Reply reply, Function<String, Generation> parser) {
    // The paper's models were stopped at a blank line, so running on after one is no fault.
    boolean whole =
        reply.outcome() == Outcome.ANSWERED
            || (reply.outcome() == Outcome.CUT_OFF && reply.text().strip().contains("\n\n"));
    Generation parsed = parser.apply(reply.text());
    Outcome outcome = parsed.rewrites().isEmpty() ? Outcome.UNPARSEABLE : Outcome.ANSWERED;
    // Rounded as the paper's models' scores are, or a test would take the last digits for a lead.
    double score = Math.round(parsed.editF1(example) * STORED_SCALE) / STORED_SCALE;
    return new ScoredItem(example.id(), "", whole ? outcome : reply.outcome(), score);
  }

  private List<ScoredItem> items(List<Reply> replies, Function<String, Generation> parser) {
    return Streams.zip(examples.stream(), replies.stream(), (e, reply) -> item(e, reply, parser))
        .toList();
  }
}
