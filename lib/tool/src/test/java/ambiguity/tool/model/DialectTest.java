package ambiguity.tool.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.tool.model.StubServer.Response;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The errors are worded as in public reports about OpenAI, Gemini, Claude and OpenRouter. */
class DialectTest {
  private static final Request CLUE =
      Request.chat("?").temperature(1).maxTokens(4096).with("seed", 7);

  @TempDir Path folder;

  @Test
  void theLimitsNewNameAndAMissingSeedNeedNothingOfTheUser() {
    Path log = folder.resolve("log.jsonl");
    String gemini =
        """
        [{"error":{"code":400,"message":"Invalid JSON payload received. Unknown name \\"seed\\""}}]""";
    String openAi =
        "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.";
    List<Request> requests = List.of(CLUE, CLUE.repeated(2));
    List<String> shown = new ArrayList<>();
    try (var stub =
            new StubServer(
                call ->
                    call.body().has("seed")
                        ? new Response(400, gemini)
                        : call.body().has("max_tokens")
                            ? Response.error(400, openAi)
                            : Response.chat("hi"));
        Model model = stub.model("stub", log, Map.of(), shown::add)) {
      assertThat(model.ask(requests)).extracting(Reply::text).containsExactly("hi", "hi");
      assertThat(stub.calls()).hasSize(4);
    }
    assertThat(String.join(" ", shown)).contains("no seed", "max_completion_tokens");
    assertThat(StubServer.offline("stub", log).unanswered(requests)).isZero();
    assertThat(ReplyLog.history(log))
        .map(entry -> entry.settings().toString())
        .containsOnly("{\"max_completion_tokens\":4096,\"temperature\":1.0}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          4096 | `temperature` and `top_p` cannot both be specified for this model. | Add --set top_p=null.
          4096 | `temperature` is deprecated for this model.                        | Add --set temperature=null.
          4096 | 'max_tokens' or 'max_completion_tokens' is too large: 4096         | Add --set max_tokens=2048.
          1    | Invalid 'max_output_tokens': integer below minimum value.          | Add --set max_tokens=4096.
          1    | Unsupported parameter: 'logprobs'                                  | Add --from-text.
          4096 | Provider returned error                                            | Provider returned error
          """)
  void anyOtherChangeIsNamedAndLeftToTheUser(int limit, String error, String ending) {
    Request request = CLUE.maxTokens(limit).with("top_p", 0.9).topLogprobs(20);
    Map<String, Object> privacy = Map.of("provider", Map.of("zdr", true));
    try (var stub = new StubServer(_ -> Response.error(400, error));
        Model model = stub.model("stub", folder.resolve("log.jsonl"), privacy, _ -> {})) {
      assertThatThrownBy(() -> model.ask(List.of(request)))
          .hasMessageContaining(error)
          .hasMessageEndingWith(ending);
      assertThat(stub.calls()).hasSize(1);
    }
  }
}
