package ambiguity.tool.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.tool.model.StubServer.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProbesTest {
  private static final int TEXT = 900;

  @TempDir Path folder;

  /**
   * Ollama's two steps: it drops pictures while they would not fit at 768 tokens each, and then
   * cuts what is left to the context.
   */
  private static StubServer ollama(int context, int tokensOfPicture) {
    return ollama(context, tokensOfPicture, "fp_ollama");
  }

  private static StubServer ollama(int context, int tokensOfPicture, String fingerprint) {
    String body =
        """
        {"system_fingerprint":"%s","usage":{"prompt_tokens":%d},
         "choices":[{"finish_reason":"stop","message":{"content":"{}"}}]}""";
    return new StubServer(
        call -> {
          int kept = Math.min(call.pictures().size(), (context - TEXT) / 768);
          return new Response(
              200, body.formatted(fingerprint, Math.min(context, TEXT + kept * tokensOfPicture)));
        });
  }

  private static List<Request> boards(int cards) {
    var pictures = IntStream.range(0, cards).mapToObj(n -> NamedPictures.picture("c" + n)).toList();
    return IntStream.rangeClosed(1, 5)
        .mapToObj(n -> Request.chat("word".repeat(TEXT), pictures).repeated(n))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"4096, 256, 6", "4096, 1300, 3", "8192, 1300, 6", "16384, 0, 6"})
  void noReplyIsKeptIfAPictureWasDropped(int context, int tokensOfPicture, int cards) {
    Path log = folder.resolve("log.jsonl");
    try (var stub = ollama(context, tokensOfPicture);
        Model model = stub.model(log)) {
      assertThatThrownBy(() -> model.ask(boards(cards)))
          .hasMessageContaining("OLLAMA_CONTEXT_LENGTH");
    }
    assertThat(log).isEmptyFile();
  }

  @ParameterizedTest
  @CsvSource({"8192, 256, 6, 6", "16384, 1300, 6, 6", "4096, 256, 3, 6", "4096, 1300, 1, 5"})
  void withRoomItCostsAtMostOneRequest(int context, int tokensOfPicture, int cards, int calls) {
    try (var stub = ollama(context, tokensOfPicture);
        Model model = stub.model(folder.resolve("log.jsonl"))) {
      assertThat(model.ask(boards(cards))).extracting(Reply::text).containsOnly("{}");
      assertThat(stub.calls()).hasSize(calls);
    }
  }

  @Test
  void aGatewayThatHidesTheFingerprintHidesNoDroppedPicture() {
    Path log = folder.resolve("log.jsonl");
    try (var stub = ollama(4096, 256, "");
        Model model = stub.model(log)) {
      assertThatThrownBy(() -> model.ask(boards(6))).hasMessageContaining("drops some");
    }
    assertThat(log).isEmptyFile();
  }

  @ParameterizedTest
  @CsvSource({"256, 6", "0, 7"})
  void anotherServerWithRoomIsBelievedWhetherOrNotItCountsPictures(int tokensOfPicture, int calls) {
    try (var stub = ollama(16384, tokensOfPicture, "other");
        Model model = stub.model(folder.resolve("log.jsonl"))) {
      assertThat(model.ask(boards(6))).extracting(Reply::text).containsOnly("{}");
      assertThat(stub.calls()).hasSize(calls);
    }
  }

  /** The probe gets an error, or goes to a provider that counts a picture otherwise. */
  @ParameterizedTest
  @ValueSource(ints = {400, 404, 503, 200})
  void aProbeCarriesEverySettingAndStopsNoGoodRun(int status) {
    String body =
        """
        {"usage":{"prompt_tokens":%d},"choices":[{"message":{"content":"{}"}}]}""";
    Response probed =
        status == 200 ? new Response(200, body.formatted(2700)) : Response.error(status, "No");
    Map<String, Object> settings =
        Map.of("provider", Map.of("zdr", true), "max_completion_tokens", 500);
    try (var stub =
            new StubServer(
                call ->
                    call.pictures().size() > 6 ? probed : new Response(200, body.formatted(7000)));
        Model model = stub.model("stub", folder.resolve("log.jsonl"), settings, _ -> {})) {
      assertThat(model.ask(boards(6))).extracting(Reply::text).containsOnly("{}");
      assertThat(stub.calls())
          .anyMatch(call -> call.pictures().size() == 7)
          .allMatch(call -> call.body().at("/provider/zdr").asBoolean())
          .noneMatch(call -> call.body().has("max_tokens"));
    }
  }

  @ParameterizedTest
  @CsvSource({"1, true", "26, false"})
  void textIsContinuedOnlyIfOllamaAddsNoTemplate(int added, boolean plain) {
    String body =
        """
        {"system_fingerprint":"fp_ollama","usage":{"prompt_tokens":%d},"choices":[{"text":"on"}]}""";
    List<Request> requests = List.of(Request.completion("Once up"), Request.completion("Go"));
    try (var stub =
            new StubServer(
                call -> new Response(200, body.formatted(added + call.prompt().length() / 3)));
        Model model = stub.model(folder.resolve("log.jsonl"))) {
      if (plain) {
        assertThat(model.ask(requests)).extracting(Reply::text).containsOnly("on");
        assertThat(stub.calls()).hasSize(3);
      } else {
        assertThatThrownBy(() -> model.ask(requests))
            .hasMessageContaining("--base would be a chat");
        assertThat(model.unanswered(requests)).isEqualTo(2);
      }
    }
  }

  @Test
  void aReplyThatWasLoggedWithoutTheCheckIsAskedAgain() throws IOException {
    Path log = folder.resolve("log.jsonl");
    try (var stub = ollama(8192, 256);
        Model model = stub.model(log)) {
      model.ask(boards(6));
    }
    assertThat(StubServer.offline("stub", log).unanswered(boards(6))).isZero();
    Files.writeString(log, Files.readString(log).replaceAll("\"server\":\"\\w+\",", ""));
    assertThat(StubServer.offline("stub", log).unanswered(boards(6))).isEqualTo(5);
  }
}
