package ambiguity.tool.ambient;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ambiguity.data.Tables;
import ambiguity.data.TextFiles;
import ambiguity.report.Values;
import ambiguity.tool.model.StubServer;
import ambiguity.tool.model.StubServer.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Table;

/** The commands with a classifier in place of a language model. */
class ClassifierTest extends CommandFixture {
  private static final String FLAG = "flag FILE --classifier FILE --threshold 1";
  private static final List<String> OUTPUTS = List.of("NEUTRAL", "Contradiction", "entailment");
  private static final Map<String, float[]> WEIGHTS =
      Map.of(
          "duck", new float[] {0, -1, 2},
          "bird", new float[] {3, 0, 0},
          "not", new float[] {0, 4, -1});
  private static final String CLAIMS =
      """
      id,claim,paraphrase
      a,I saw her duck.,She bent down.
      b,It rains.,It is wet.
      a,I saw her duck.,She has a bird.
      c,It snows.,
      """;

  private Path tiny() {
    return TinyClassifier.write(folder.resolve("tiny"), OUTPUTS, WEIGHTS);
  }

  private Table flags() {
    return Tables.read(folder.resolve("run/claims-flags.csv"), "id");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        CLAIMS,
        "claim,paraphrase\nI saw her duck.,She bent down.\nI saw her duck. ,She has a bird.\n"
            + "It rains.,It is wet.\nIt snows.,It snows.\n",
        "Claim;Paraphrase 1;paraphrase_2\nI saw her duck.;She bent down.;She has a bird.\n"
            + "It rains.;It is wet.;It is wet.\nIt snows.;;\n"
      })
  void flagNeedsNoServerAndTakesTheLabelOrderFromTheConfiguration(String claims) {
    assertThat(run(0, FLAG, file("claims.csv", claims), tiny()))
        .contains("entailment + neutral for: She has a bird.");
    assertThat(flags().stringColumn("verdict"))
        .containsExactly("flagged", "not flagged", "undecided");
    assertThat(flags().doubleColumn("paraphrases")).containsExactly(2.0, 1.0, 0.0);
    assertThat(flags().doubleColumn("score").get(0)).isEqualTo(2);
  }

  @Test
  void serverOnlyWritesTheParaphrasesThatTheFileLacks() {
    try (StubServer server = new StubServer(_ -> Response.chat("A bird, and not a bird."))) {
      String command = FLAG + " --model stub --url " + server.url();
      assertThat(run(0, command + " --dry-run", file("claims.csv", CLAIMS), tiny()))
          .contains("make: 5.")
          .doesNotContain("more");
      assertThat(run(0, command, file("claims.csv", CLAIMS), tiny()))
          .contains("contradiction + neutral for: A bird", "2 flagged, 1 not flagged");
      assertThat(server.calls()).hasSize(5).allMatch(call -> call.prompt().contains("It snows."));
    }
    assertThat(run(2, FLAG, file("claims.txt", "It rains."), tiny())).contains("named paraphrase");
  }

  @Test
  void scoresFollowTheirPairsWhenTheClaimsChange() {
    run(0, "flag FILE --pairs --threshold 1", file("claims.csv", CLAIMS));
    StringBuilder csv = new StringBuilder("id,entailment,neutral,contradiction\n");
    for (var pair : Tables.read(folder.resolve("run/texts/claims-pairs.csv"), "id")) {
      boolean wet = pair.getString("hypothesis").equals("It is wet.");
      csv.append(pair.getString("id")).append(wet ? ",5,3,0\n" : ",5,0,0\n");
    }
    Path scores = file("scores.csv", csv.toString());
    String command = "flag FILE --scores FILE --threshold 1";
    run(0, command, file("claims.csv", CLAIMS.replaceFirst("a,I saw.*\n", "")), scores);
    assertThat(flags().stringColumn("id")).containsExactly("b", "a", "c");
    assertThat(flags().stringColumn("verdict"))
        .containsExactly("flagged", "not flagged", "undecided");
    assertThat(run(3, command, file("claims.csv", CLAIMS.replace("wet", "dry")), scores))
        .contains("no scores for 1 of the 3 pairs");
  }

  @Test
  void flagTunesOnTheDevelopmentSetAndOffersStricterThreshold() {
    long several =
        release().examples("dev").values().stream().filter(e -> e.labels().size() > 1).count();
    Path claims = file("claims.csv", CLAIMS);
    run(0, "flag FILE --pairs", claims);
    // Every pair gets entailment and neutral; the ambiguous ones score highest on both.
    StringBuilder csv = new StringBuilder("id,contradiction,entailment,neutral\n");
    for (var pair : Tables.read(folder.resolve("run/texts/claims-pairs.csv"), "id")) {
      boolean ambiguous = pair.getString("labels").contains("+");
      csv.append(pair.getString("id")).append(ambiguous ? ",0,3,3\n" : ",0,2,2\n");
    }
    assertThat(run(0, "flag FILE --scores FILE", claims, file("scores.csv", csv.toString())))
        .contains(
            "threshold is 0, tuned on 100",
            "100 of them; " + several + " truly",
            "--threshold 2",
            "2 flagged");
  }

  @Test
  void accentCountsTheSameHoweverItIsTyped() {
    Path model =
        TinyClassifier.write(
            folder.resolve("tiny"), OUTPUTS, Map.of("caf\u00e9", new float[] {2, 0, 2}));
    Path claims = file("claims.csv", "claim,paraphrase\nThe cafe\u0301 is shut.,It is closed.\n");
    assertThat(run(0, FLAG, claims, model)).contains("1 flagged");
  }

  @Test
  void pairThatTheModelCannotReadWholeIsRefused() {
    String start = "claim,paraphrase\nIt rains.,It is wet.\nI saw her duck.,";
    Path tooLong = file("claims.csv", start + "a ".repeat(600) + "bird.\n");
    assertThat(run(3, FLAG, tooLong, tiny())).contains("I saw her duck.", "512 tokens");
    Path fitting = file("claims.csv", start + "a ".repeat(400) + "bird.\n");
    assertThat(run(0, FLAG, fitting, tiny())).contains("1 flagged");
  }

  @Test
  void oneIdForTwoClaimsIsRefused() {
    assertThat(run(3, FLAG, file("claims.csv", CLAIMS.replace("c,It", "b,It")), tiny()))
        .contains("line 5: duplicate id b");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{}",
        "{\"id2label\": {\"0\": \"LABEL_0\", \"1\": \"LABEL_1\", \"2\": \"LABEL_2\"}}",
        "{\"id2label\": {\"0\": \"entailment\", \"1\": \"not_entailment\"}}",
        "{\"id2label\": {\"1\": \"entailment\", \"2\": \"neutral\", \"3\": \"contradiction\"}}"
      })
  void modelThatDoesNotNameItsThreeLabelsIsRefused(String config) {
    Path model = tiny();
    TextFiles.write(model.resolve("config.json"), config);
    assertThat(run(3, FLAG, file("claims.csv", CLAIMS), model)).contains("id2label must say");
  }

  @ParameterizedTest
  @ValueSource(strings = {"config.json", "tokenizer.json", "model.onnx"})
  void damagedOrMissingFileIsNamed(String name) throws IOException {
    Path model = tiny();
    Path claims = file("claims.csv", CLAIMS);
    byte[] whole = Files.readAllBytes(model.resolve(name));
    for (int kept : new int[] {whole.length / 2, 0}) {
      Files.write(model.resolve(name), Arrays.copyOf(whole, kept));
      assertThat(run(3, FLAG, claims, model)).contains(name);
    }
    Files.delete(model.resolve(name));
    assertThat(run(3, FLAG, claims, model)).contains("has no " + name);
    assertThat(folder.resolve("run")).doesNotExist();
  }

  @Test
  void modelWithoutThreeFiniteScoresIsRefused() {
    for (float[] weights : List.of(new float[] {1, 2}, new float[] {1, Float.NaN, 2})) {
      Path model = TinyClassifier.write(folder.resolve("odd"), OUTPUTS, Map.of("duck", weights));
      assertThat(run(3, FLAG, file("claims.csv", CLAIMS), model)).contains("three finite scores");
    }
  }

  @Test
  void ambientScoresClassifierAsItScoresTheSameNumbersInFile() {
    var _ = release();
    assertThat(run(0, "ambient --limit 40 --classifier FILE", tiny())).contains("tiny (this run)");
    Path values = folder.resolve("run/scores/values.csv");
    var direct = Values.read(values);
    Table scores = Tables.read(folder.resolve("run/scores/label-scores.csv"), "id");

    run(0, "ambient --limit 40 --pairs");
    Table pairs = Tables.read(folder.resolve("run/texts/pairs.csv"), "id");
    Table dev = Tables.where(pairs, "split", "dev");
    assertThat(dev.stringColumn("labels")).hasSize(100).doesNotContain("");
    assertThat(Tables.where(pairs, "split", "test").stringColumn("labels")).containsOnly("");
    for (var pair : pairs) {
      String text = pair.getString("premise") + " " + pair.getString("hypothesis");
      long nots = Pattern.compile("\\bnot\\b").matcher(text).results().count();
      long ducks = Pattern.compile("\\bduck\\b").matcher(text).results().count();
      assertThat(scores.doubleColumn("contradiction").get(pair.getRowNumber()))
          .isCloseTo(4.0 * nots - ducks, within(1e-6));
    }
    scores.replaceColumn("id", pairs.column("id"));
    run(0, "ambient --limit 40 --scores FILE", file("scores.csv", Tables.csv(scores)));
    assertThat(Values.read(values)).isEqualTo(direct).containsKey("ml.group_em.new");
  }
}
