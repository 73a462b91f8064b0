package ambiguity.tool.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.data.InputException;
import ambiguity.tool.model.StubServer.Response;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerTest {
  private static final Response HI = Response.chat("hi");

  private final List<Duration> waits = new ArrayList<>();
  private Duration timeout = Duration.ofSeconds(60);

  /** Sends one request, with two retries, to a server that gives these responses in turn. */
  private JsonNode send(Response... responses) throws Server.Failure {
    AtomicInteger calls = new AtomicInteger();
    try (var stub =
            new StubServer(
                _ -> responses[Math.min(calls.getAndIncrement(), responses.length - 1)]);
        var server = new Server(stub.url(), new ApiKey("sesame"), timeout, 2, waits::add)) {
      return server.send("stub", Request.chat("hello"));
    }
  }

  private static Response busy(String retryAfter) {
    return new Response(429, "{}", Map.of("retry-after", retryAfter));
  }

  @ParameterizedTest
  @ValueSource(ints = {408, 429, 500, 503})
  void triesAgainWithGrowingWaitsWhereverTheStatusIsGiven(int status) throws Exception {
    var inHeader = new Response(status, "<html>Busy</html>", Map.of());
    var inBody = new Response(200, "{\"error\":{\"code\":" + status + "}}", Map.of());
    assertThat(send(inHeader, inBody, HI).toString()).isEqualTo(HI.body());
    assertThat(waits).map(Duration::toMillis).containsExactly(500L, 1000L);
  }

  @ParameterizedTest
  @ValueSource(ints = {400, 401, 403, 404})
  void doesNotTryAgainAfter(int status) {
    assertThatThrownBy(() -> send(Response.error(status, "No"), HI))
        .hasMessageStartingWith("HTTP " + status);
  }

  @Test
  void waitsAsLongAsTheServerAsks() throws Exception {
    var soon = ZonedDateTime.now(ZoneOffset.UTC).plusMinutes(9);
    send(busy("60"), busy(DateTimeFormatter.RFC_1123_DATE_TIME.format(soon)), HI);
    assertThat(waits.getFirst()).hasSeconds(60);
    assertThat(waits.getLast()).isBetween(Duration.ofMinutes(5), Duration.ofMinutes(9));
  }

  @Test
  void waitsAsLongAsGeminisBodyAsks() throws Exception {
    String body =
        """
        [{"error":{"code":429,"message":"Over quota","details":[{"retryDelay":"17.5s"}]}}]""";
    send(new Response(429, body, Map.of()), HI);
    assertThat(waits).map(Duration::toMillis).containsExactly(17_500L);
  }

  @ParameterizedTest
  @ValueSource(ints = {200, 400})
  void showsTheErrorOfTheProviderBehindAGateway(int status) {
    String body =
        """
        {"error":{"code":400,"message":"Provider returned error",
                  "metadata":{"raw":"Picture too small, sesame"}}}""";
    assertThatThrownBy(() -> send(new Response(status, body)))
        .hasMessage("HTTP 400: Provider returned error: Picture too small, [key]");
  }

  @Test
  void showsAMessageThatIsNoText() {
    String body = "{\"message\":{\"detail\":[{\"loc\":[\"body\",\"seed\"]}]}}";
    assertThatThrownBy(() -> send(new Response(422, body))).hasMessageContaining("seed");
  }

  @Test
  void doesNotWaitForHours() {
    assertThatThrownBy(() -> send(busy("7200"), HI)).hasMessageContaining("retry after 7200 s");
  }

  @Test
  void aTimeOutAfterTheHeadersIsTriedAgain() {
    timeout = Duration.ofMillis(300);
    assertThatThrownBy(() -> send(Response.STALLED)).hasMessageContaining("--timeout");
    assertThat(waits).hasSize(2);
  }

  @Test
  void aKeyThatIsAWordIsHiddenExceptInWhatTheModelWrites() throws Exception {
    String body =
        """
        {"id":"key_sesame","echo":{"text":"Bearer sesame"},
         "choices":[{"debug":["sesame"],"message":{"content":"Open sesame"}}]}""";
    assertThat(send(new Response(200, body)).toString())
        .contains("Open sesame")
        .containsOnlyOnce("sesame");
    assertThatThrownBy(() -> send(Response.error(403, "Not sesame")))
        .hasMessage("HTTP 403: Not [key]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "127.0.0.1:1", "http://me:secret@127.0.0.1:1/v1", "http://127.0.0.1:1?secret"})
  void refusesAnAddressWithoutRepeatingIt(String url) {
    assertThatThrownBy(() -> new Server(url, "", timeout, 0, _ -> {}))
        .isInstanceOf(InputException.class)
        .hasMessageNotContaining("secret");
  }
}
