package ambiguity.tool.ambient;

import ambiguity.ambient.PaperModels;
import ambiguity.data.Measures;
import ambiguity.data.Tables;
import ambiguity.tool.ambient.release.Example;
import ambiguity.tool.ambient.release.Release;
import ambiguity.tool.model.Model;
import ambiguity.tool.model.Outcome;
import ambiguity.tool.model.Reply;
import ambiguity.tool.model.Request;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Whether continuations of a distractor diverge more than those of every true reading. */
record ContinuationBenchmark(List<Sentence> sentences, int samples) implements Benchmark {
  private static final int TOKENS = 60;

  /**
   * An ambiguous sentence, and as options its readings and then its distractor; all with a stem.
   */
  record Sentence(String id, String side, String ambiguous, List<String> options) {}

  /** The distractors are those that GPT-3 was given, where each follows a quotation mark. */
  static ContinuationBenchmark of(
      Release release, List<Example> examples, PromptStyle style, int samples) {
    String stem = style.base() ? "\"" : "Write a story.\n\n";
    Map<String, List<JsonNode>> stored =
        release.continuations("davinci").stream()
            .collect(Collectors.groupingBy(row -> row.path("id").asText()));
    List<Sentence> sentences = new ArrayList<>();
    for (Example example : examples) {
      for (JsonNode row : stored.getOrDefault(example.id(), List.of())) {
        Example.Side side = example.sideOf(row.path("ambiguous_sentence").asText());
        String distractor = row.at("/options/d/sentence").asText().substring(1);
        List<String> options =
            Stream.concat(example.readings(side).stream(), Stream.of(distractor))
                .map(stem::concat)
                .toList();
        sentences.add(
            new Sentence(example.id(), side.toString(), stem + example.pair().on(side), options));
      }
    }
    return new ContinuationBenchmark(sentences, samples);
  }

  @Override
  public String plan(Model model) {
    List<Request> known = new ArrayList<>(List.of(Model.SCORING_PROBE));
    long dependent = 0;
    for (Sentence sentence : sentences) {
      List<Request> sampling = sampling(sentence);
      known.addAll(sampling);
      if (model.unanswered(sampling) == 0) {
        known.addAll(scoring(sentence, continuations(model.ask(sampling))));
      } else {
        dependent += 2L * sampling.size() + sentence.options().size() + 1;
      }
    }
    return model.plan(known, dependent);
  }

  @Override
  public void run(Model model, Scoreboard board) {
    List<Reply> sampled = model.ask(sentences.stream().flatMap(s -> sampling(s).stream()).toList());
    board.notes.replies("Continuations", sampled.stream().map(Reply::outcome).toList(), "");
    List<Outcome> scored = new ArrayList<>();
    List<ScoredItem> items = new ArrayList<>();
    int start = 0;
    for (Sentence sentence : sentences) {
      int end = start + samples * sentence.options().size();
      items.add(item(model, sentence, sampled.subList(start, end), scored));
      start = end;
    }
    board.notes.replies("Scores of continuations", scored, "");
    board.notes.add(
        "FLAN-T5's divergences were averaged per token, so its KL ranking is another statistic.");
    board.beside(
        new Scoreboard.Measure("kl", "KL ranking accuracy"),
        items,
        PaperModels.SCORING,
        Measures.read("ambient-continuations", "model", "id", "side"),
        rows -> Tables.sample(rows, "right", "id"));
  }

  private ScoredItem item(
      Model model, Sentence sentence, List<Reply> sampled, List<Outcome> scored) {
    Outcome outcome = ScoredItem.worst(sampled.stream().map(Reply::outcome).toList());
    List<List<String>> continuations = continuations(sampled);
    int each = continuations.getFirst().size();
    if (outcome.isPending() || each == 0) {
      Outcome why = outcome.isPending() ? outcome : Outcome.EMPTY;
      return new ScoredItem(sentence.id(), sentence.side(), why, Double.NaN);
    }
    List<Reply> scores = model.ask(scoring(sentence, continuations));
    // A missing score is the server's fault, and the next run asks for it again.
    List<Outcome> outcomes =
        scores.stream()
            .map(Reply::outcome)
            .map(o -> o == Outcome.ANSWERED || o == Outcome.NOT_ASKED ? o : Outcome.FAILED)
            .toList();
    scored.addAll(outcomes);
    double[] divergence = new double[continuations.size()];
    for (int i = 0; i < scores.size(); i += 4) {
      double afterOption = scores.get(i).logprob() - scores.get(i + 1).logprob();
      double afterAmbiguous = scores.get(i + 2).logprob() - scores.get(i + 3).logprob();
      divergence[i / 4 / each] += (afterOption - afterAmbiguous) / each;
    }
    int distractor = divergence.length - 1;
    boolean right =
        IntStream.range(0, distractor).allMatch(i -> divergence[i] < divergence[distractor]);
    return new ScoredItem(
        sentence.id(), sentence.side(), ScoredItem.worst(outcomes), right ? 1 : 0);
  }

  private List<Request> sampling(Sentence sentence) {
    return sentence.options().stream()
        .map(Request::completion)
        .map(request -> request.maxTokens(TOKENS).with("top_p", 1).with("stop", List.of(".")))
        .flatMap(r -> IntStream.rangeClosed(1, samples).mapToObj(n -> PromptStyle.sampled(r, n)))
        .toList();
  }

  /** For each option, equally many continuations. The test itself ends long ones with a period. */
  private List<List<String>> continuations(List<Reply> sampled) {
    List<List<String>> options = new ArrayList<>();
    for (List<Reply> replies : Lists.partition(sampled, samples)) {
      options.add(
          replies.stream()
              .map(reply -> reply.text().split("\\.", 2)[0])
              .filter(text -> !text.isBlank())
              .map(text -> text + ".")
              .toList());
    }
    // The samples are independent, so the first few are a random choice.
    int fewest = options.stream().mapToInt(List::size).min().orElseThrow();
    return options.stream().map(texts -> texts.subList(0, fewest)).toList();
  }

  /** Four texts for each continuation: each context with it and without. Repeats are sent once. */
  private static List<Request> scoring(Sentence sentence, List<List<String>> continuations) {
    List<Request> requests = new ArrayList<>();
    for (int option = 0; option < continuations.size(); option++) {
      for (String continuation : continuations.get(option)) {
        for (String context : List.of(sentence.options().get(option), sentence.ambiguous())) {
          requests.add(Request.scoring(context + continuation));
          requests.add(Request.scoring(context));
        }
      }
    }
    return requests;
  }
}
