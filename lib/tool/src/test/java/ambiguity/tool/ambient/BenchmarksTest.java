package ambiguity.tool.ambient;

import static ambiguity.tool.ambient.Invented.DUCK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ambiguity.ambient.Label;
import ambiguity.data.InputException;
import ambiguity.data.TextFiles;
import ambiguity.stats.Estimate;
import ambiguity.tool.ambient.release.Example;
import ambiguity.tool.model.Model;
import ambiguity.tool.model.StubServer;
import ambiguity.tool.model.StubServer.Call;
import ambiguity.tool.model.StubServer.Response;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each test of the paper on invented examples, against a server with made-up replies. */
class BenchmarksTest {
  private static final PromptStyle CHAT = new PromptStyle(false, false);
  private static final String RIGHT =
      "1. I saw her pet duck. Then the claim is true.\n2. I saw her bend down. Then the claim is inconclusive.";
  private static final List<NamedPair> PAIRS =
      NamedPair.of(
          List.of(
              Invented.plain("1", Label.CONTRADICTION),
              Invented.plain("2", Label.ENTAILMENT),
              Invented.plain("3", Label.NEUTRAL)),
          List.of(DUCK, Invented.plain("4", Label.CONTRADICTION)));
  private static final String SCORES =
      """
      id,entailment,neutral,contradiction
      1,-3,-2,4
      2,3,-1,-4
      3,-5,2,-6
      duck,-0.5,1,-1
      duck_r1,5,-2,-2
      duck_r2,0,5,-2
      4,-2,-2,1
      """;

  @TempDir Path folder;

  private Scoreboard run(Benchmark benchmark, Function<Call, Response> answer) {
    Scoreboard board = new Scoreboard("stub");
    try (StubServer server = new StubServer(answer);
        Model model = server.model(folder.resolve("replies.jsonl"))) {
      benchmark.run(model, board);
    }
    return board;
  }

  private static Estimate score(Scoreboard board, String id) {
    return board.lines.stream()
        .filter(line -> id.equals(line.measure().id() + "." + line.key()))
        .findFirst()
        .orElseThrow()
        .score();
  }

  private static GenerationBenchmark generation(String... prompts) {
    List<Example> examples =
        List.of(prompts).stream()
            .map(id -> new Example(id, DUCK.pair(), DUCK.labels(), DUCK.flagged(), DUCK.rewrites()))
            .toList();
    return new GenerationBenchmark(
        examples, examples.stream().map(e -> CHAT.writing(e.id())).toList());
  }

  @Test
  void faultsOfTheModelEarnNothingAndThoseOfTheServerAreLeftOut() {
    Map<String, Response> replies =
        Map.of(
            "a", Response.chat(RIGHT),
            "b", Response.refusal(),
            "c", Response.chat(""),
            "d", Response.chat(RIGHT, "length"),
            "e", Response.chat("It is ambiguous."),
            "f", Response.error(400, "too long"));
    Benchmark benchmark = generation("a", "b", "c", "d", "e", "f");
    Scoreboard board = run(benchmark, call -> replies.get(call.prompt()));
    assertThat(board.notes.lines())
        .containsExactly(
            "Generation: 1 answered, 1 refused, 1 empty, 1 cut off, 1 unparseable, 1 failed.");
    assertThat(board.notes.isPending()).isTrue();
    assertThat(score(board, "gen.f1.new").value()).isEqualTo(1.0 / 5);
    assertThat(score(board, "gen.f1.new-answered").value()).isEqualTo(1);

    Scoreboard resumed = run(benchmark, _ -> Response.chat(RIGHT));
    assertThat(resumed.notes.isPending()).isFalse();
    assertThat(score(resumed, "gen.f1.new").value()).isEqualTo(2.0 / 6);
  }

  @Test
  void chattyListIsScoredByBothParsers() {
    String chatty =
        "Two readings:\n\n"
            + RIGHT.replace("\n", "\n\n").replace("true", "**true**")
            + "\n\nHope this helps.";
    Scoreboard board = run(generation("a"), _ -> Response.chat(chatty));
    assertThat(score(board, "gen.f1.new").value()).isZero();
    assertThat(score(board, "gen.f1.new-tolerant").value()).isEqualTo(1);
  }

  @Test
  void trueFalseUsesLogProbabilitiesThenTextAndSaysWhich() {
    Scoreboard board =
        run(
            new TrueFalseBenchmark(List.of(DUCK), CHAT),
            call -> {
              if (call.prompt().contains("may mean")) {
                return Response.chat(
                    "\n", Map.of("\n", -1.0, " True", Math.log(0.3), "False", Math.log(0.1)));
              }
              if (call.prompt().contains("necessarily")) {
                return Response.chat("True", Map.of("True", Math.log(0.4), "False", Math.log(0.4)));
              }
              return Response.chat(call.prompt().contains("cannot") ? " False" : "Falsehood");
            });
    assertThat(board.notes.lines())
        .containsExactly(
            "True/False: 6 answered, 2 unparseable; 4 read from log-probabilities (on average 60.0% on True and False), 2 from text.");
    // A tie is False, which is wrong for "does not necessarily mean".
    assertThat(score(board, "tf.acc.new").value()).isEqualTo(4.0 / 8);
    assertThat(score(board, "tf.all4.new").value()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <think>   | content           | <think>                     | length | 8 cut off; 0 read
          <channel> | content           | ''                          | length | 8 cut off; 0 read
          Okay      | reasoning_content | Okay                        | length | 8 cut off; 0 read
          Okay      | reasoning         | Okay                        | length | 8 cut off; 0 read
          Okay      | content           | Okay.</think> **False**     | stop   | 8 from text
          Okay      | content           | Okay.</think>True or False? | stop   | 8 unparseable
          """)
  void firstTokenOfReasoningIsNotTakenForTheAnswer(
      String token, String field, String text, String finish, String note) {
    var top =
        List.of(Map.of("token", token, "logprob", 0), Map.of("token", "True", "logprob", -20));
    var logprobs = Map.of("content", List.of(Map.of("token", token, "top_logprobs", top)));
    var choice =
        Map.of("message", Map.of(field, text), "finish_reason", finish, "logprobs", logprobs);
    Scoreboard board =
        run(new TrueFalseBenchmark(List.of(DUCK), CHAT), _ -> Response.choice(choice));
    assertThat(board.notes.lines()).singleElement().asString().contains(note);
  }

  /** The stub's score of a text adds up a part for the context and one for what follows it. */
  @ParameterizedTest
  @CsvSource({"-4, 1", "-2.5, 0"})
  void distractorMustDivergeMostWhateverTheContextsOwnScores(double surprise, double right) {
    Map<String, Double> contexts = Map.of("A.", -7.0, "R.", -1.0, "D.", -50.0);
    Map<String, Double> following =
        Map.of("R. r.", -1.0, "A. r.", -3.0, "D. d.", -1.0, "A. d.", surprise);
    var benchmark =
        new ContinuationBenchmark(
            List.of(new ContinuationBenchmark.Sentence("x", "premise", "A.", List.of("R.", "D."))),
            3);
    assertThat(benchmark.plan(StubServer.offline("stub", folder.resolve("none"))))
        .endsWith("at most 15 more.");
    Scoreboard board =
        run(
            benchmark,
            call -> {
              String text = call.prompt();
              if (call.body().has("echo")) {
                return Response.scored(
                    contexts.get(text.substring(0, 2)),
                    text.length() == 2 ? 0 : following.get(text));
              }
              boolean empty = text.equals("R.") && call.body().get("seed").asInt() % 3 == 0;
              return Response.completion(
                  empty ? "" : text.equals("R.") ? " r. More" : " d", "stop");
            });
    assertThat(board.notes.lines())
        .startsWith("Continuations: 5 answered, 1 empty.", "Scores of continuations: 16 answered.");
    assertThat(score(board, "kl.new").value()).isEqualTo(right);
  }

  private Scoreboard scoreFile(String text) {
    Path file = folder.resolve("scores.csv");
    TextFiles.write(file, text);
    Scoreboard board = new Scoreboard("classifier");
    MultilabelBenchmark.score(
        PAIRS,
        new ScoresFile(file, PAIRS.stream().map(NamedPair::name).toList()::contains, _ -> {}),
        board);
    return board;
  }

  @Test
  void thresholdComesFromDevAndGroupNeedsEveryRewrite() {
    Scoreboard board = scoreFile(SCORES);
    // −1 is the highest score of a wrong label in dev. Above it, duck_r2 gets two labels.
    assertThat(board.notes.lines())
        .singleElement()
        .asString()
        .startsWith("The multilabel threshold is -1, tuned on 3 development examples.");
    assertThat(score(board, "ml.em.new").value()).isEqualTo(1);
    assertThat(score(board, "ml.f1.new").value()).isCloseTo(1, within(1e-12));
    assertThat(score(board, "ml.group_em.new").value()).isEqualTo(0.5);
  }

  @Test
  void spreadsheetFileScoresTheSame() {
    String saved =
        "My scores\r\n\r\n"
            + SCORES
                .replace(',', ';')
                .replace('.', ',')
                .replace("\n4;", "\n4,0;")
                .replace("duck", "DUCK");
    assertThat(ScoreReport.text(scoreFile(saved))).isEqualTo(ScoreReport.text(scoreFile(SCORES)));
  }

  @Test
  void damagedScoresAreRefusedWithEveryCause() {
    assertThatThrownBy(() -> scoreFile(SCORES.replace("3,-5", "3,") + "1,0,0,0\n9,0,0,0\n"))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(
            "line 4: entailment is \"\"", "line 9: duplicate id 1", "line 10: unknown id \"9\"");
    assertThatThrownBy(() -> scoreFile(SCORES.replace("duck_r2,0,5,-2\n", "")))
        .hasMessageContaining("no scores for 1 of the 7 pairs, such as duck_r2");
  }

  @Test
  void modelThatNeverAnswersGetsNoThresholdAndNoScore() {
    Scoreboard board = run(new MultilabelBenchmark(PAIRS, CHAT), _ -> Response.chat("Maybe"));
    assertThat(board.lines).isEmpty();
    assertThat(board.notes.lines())
        .anyMatch(note -> note.contains("21 unparseable"))
        .anyMatch(note -> note.contains("No threshold"));
  }
}
