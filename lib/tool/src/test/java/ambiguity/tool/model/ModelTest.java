package ambiguity.tool.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.data.InputException;
import ambiguity.tool.model.StubServer.Response;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModelTest {
  private static final String KEY = "sk-made/up-0123456789";
  private static final Request HELLO = Request.chat("hello");

  @TempDir Path folder;

  private Path log() {
    return folder.resolve("replies/log.jsonl");
  }

  private static List<Request> numbered(int count) {
    return IntStream.range(0, count).mapToObj(n -> Request.chat("é" + n)).toList();
  }

  private Model model(StubServer stub, int parallel, Duration timeout, List<String> shown) {
    Server server = new Server(stub.url(), KEY, timeout, 0, shown::add);
    return new Model(
        "stub", log(), Map.of(), new Connection(server, "stub", parallel, shown::add), shown::add);
  }

  private static void await(CountDownLatch latch) {
    try {
      latch.await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Test
  void sendsPicturesButLogsOnlyTheirHashes() throws IOException {
    Picture picture = NamedPictures.picture("door");
    try (var stub = new StubServer(_ -> Response.chat("A door"));
        Model model = stub.model(log())) {
      var replies = model.ask(List.of(Request.chat("Clue?", List.of(picture)).temperature(0.5)));
      assertThat(replies.getFirst().text()).isEqualTo("A door");
      var call = stub.calls().getFirst();
      assertThat(call.protocol()).isEqualTo("HTTP/1.1");
      assertThat(call.pictures()).map(NamedPictures::name).containsExactly("door");
      assertThat(call.prompt()).isEqualTo("Clue?");
      assertThat(call.body().path("temperature").asDouble()).isEqualTo(0.5);
    }
    assertThat(Files.readString(log()))
        .contains(picture.sha256(), "A door")
        .doesNotContain("base64");
  }

  @Test
  void asksAgainOnlyIfModelPromptPictureSettingsOrRepetitionDiffer() {
    List<Request> requests =
        List.of(
            HELLO,
            HELLO,
            Request.chat("hullo"),
            Request.completion("hello"),
            Request.chat("hello", List.of(NamedPictures.picture("a"))),
            Request.chat("hello", List.of(NamedPictures.picture("b"))),
            HELLO.temperature(0),
            HELLO.repeated(2));
    try (var stub =
        new StubServer(
            call -> call.isChat() ? Response.chat("hi") : Response.completion("hi", "stop"))) {
      for (int run = 0; run < 2; run++) {
        try (Model model = stub.model(log())) {
          assertThat(model.ask(requests)).hasSize(8);
        }
        assertThat(stub.calls()).hasSize(7);
      }
    }
    assertThat(StubServer.offline("stub", log()).unanswered(requests)).isZero();
    assertThat(StubServer.offline("other", log()).unanswered(requests)).isEqualTo(7);
  }

  @Test
  void resumesWhereverTheLastLineWasCut() throws IOException {
    try (var stub = new StubServer(call -> Response.chat(call.prompt()))) {
      try (Model model = stub.model(log())) {
        model.ask(numbered(2));
      }
      byte[] whole = Files.readAllBytes(log());
      String latin = new String(whole, StandardCharsets.ISO_8859_1);
      int insideCharacter = latin.lastIndexOf('Ã') + 1;
      for (int cut :
          List.of(latin.indexOf('\n') + 2, insideCharacter, whole.length - 2, whole.length - 1)) {
        Files.write(log(), Arrays.copyOf(whole, cut));
        int lost = cut == whole.length - 1 ? 0 : 1;
        assertThat(StubServer.offline("stub", log()).unanswered(numbered(2))).isEqualTo(lost);
        int before = stub.calls().size();
        try (Model model = stub.model(log())) {
          model.ask(numbered(3));
        }
        assertThat(stub.calls()).hasSize(before + lost + 1);
        assertThat(StubServer.offline("stub", log()).ask(numbered(3)))
            .extracting(Reply::text)
            .containsExactly("é0", "é1", "é2");
      }
    }
  }

  @Test
  void refusesADamagedLogAndLeavesItAlone() throws IOException {
    Files.createDirectories(log().getParent());
    Files.writeString(log(), "\n{\"note\":1}\n");
    try (var stub = new StubServer(_ -> Response.chat("hi"))) {
      assertThatThrownBy(() -> stub.model(log())).hasMessageContaining("log.jsonl, line 2");
    }
    assertThat(log()).hasContent("\n{\"note\":1}\n");
  }

  @Test
  void twoRunsCannotShareALog() {
    try (var stub = new StubServer(_ -> Response.chat("hi"));
        var _ = stub.model(log())) {
      assertThatThrownBy(() -> stub.model(log())).hasMessageContaining("another run");
    }
  }

  @Test
  void anOfflineModelWritesNothing() {
    Model model = StubServer.offline("stub", log());
    assertThat(model.plan(numbered(3), 0)).startsWith("Requests to make: 3.");
    assertThat(model.ask(List.of(HELLO)).getFirst().outcome()).isEqualTo(Outcome.NOT_ASKED);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void stopsWhenTheServerKeepsFailingAndKeepsWhatArrived() {
    try (var stub =
            new StubServer(
                call ->
                    call.prompt().equals("é0")
                        ? Response.chat("hi")
                        : Response.error(500, "down"));
        Model model = stub.model(log())) {
      assertThatThrownBy(() -> model.ask(numbered(50))).hasMessageContaining("HTTP 500: down");
      assertThat(stub.calls()).hasSize(1 + 4 * 3);
      assertThat(model.unanswered(numbered(50))).isEqualTo(49);
    }
  }

  @Test
  void rejectedRequestsDoNotStopTheOthers() {
    try (var stub =
            new StubServer(
                call ->
                    call.prompt().equals("é9")
                        ? Response.chat("hi")
                        : Response.error(400, "too long"));
        Model model = stub.model(log())) {
      var outcomes = model.ask(numbered(10)).stream().map(Reply::outcome).toList();
      assertThat(Outcome.tally(outcomes)).isEqualTo("1 answered, 9 failed");
      assertThatThrownBy(() -> model.ask(List.of(HELLO))).hasMessageContaining("too long");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"<html>Sign in</html>", "{\"error\":\"quota\"}", "null", " "})
  void aBodyThatIsNoReplyIsAskedAgain(String body) {
    try (var stub = new StubServer(_ -> new Response(200, body));
        Model model = stub.model(log())) {
      assertThatThrownBy(() -> model.ask(List.of(HELLO))).hasMessageContaining("OpenAI format");
    }
    assertThat(StubServer.offline("stub", log()).unanswered(List.of(HELLO))).isOne();
  }

  @Test
  void aSettingThatIsAlwaysRejectedStopsTheRun() {
    try (var stub = new StubServer(_ -> Response.error(400, "Unsupported: temperature"));
        Model model = stub.model(log())) {
      assertThatThrownBy(
              () -> model.ask(numbered(500).stream().map(r -> r.temperature(0)).toList()))
          .hasMessageContainingAll("Unsupported: temperature", "--set temperature=null");
      assertThat(stub.calls()).hasSize(12);
    }
  }

  @Test
  void aRunOfModeratedRequestsIsCountedAsRefusedAndNotSentAgain() {
    try (var stub = new StubServer(_ -> Response.error(403, "Your input was flagged"));
        Model model = stub.model(log())) {
      model.ask(numbered(20));
      assertThat(model.ask(numbered(20))).extracting(Reply::outcome).containsOnly(Outcome.REFUSED);
      assertThat(stub.calls()).hasSize(20);
    }
  }

  @Test
  void anErrorInAnOldLogIsAskedAgainAndTheUserIsToldWhatWasNot() throws IOException {
    List<String> shown = new ArrayList<>();
    try (var stub = new StubServer(call -> Response.chat(call.prompt()))) {
      try (Model model = stub.model(log())) {
        model.ask(numbered(3));
      }
      Files.writeString(log(), Files.readString(log()).replaceFirst("\"stop\"", "\"error\""));
      try (Model model = model(stub, 1, Duration.ofSeconds(60), shown)) {
        model.ask(numbered(3));
        model.ask(numbered(3));
      }
      assertThat(stub.calls()).map(StubServer.Call::prompt).containsExactly("é0", "é1", "é2", "é0");
    }
    assertThat(shown.getLast()).matches("Replies from the server: 1\\. From the log .*: 2\\.");
  }

  @Test
  void aServerThatRunsAnotherModelUnderTheSameNameIsStopped() throws IOException {
    String body = "{\"model\":\"%s.gguf\",\"choices\":[{\"message\":{\"content\":\"hi\"}}]}";
    try (var stub = new StubServer(call -> new Response(200, body.formatted(call.prompt())))) {
      try (Model model = stub.model(log())) {
        model.ask(List.of(Request.chat("small")));
      }
      try (Model model = stub.model(log())) {
        model.ask(List.of(Request.chat("small").repeated(2)));
        assertThatThrownBy(() -> model.ask(List.of(Request.chat("large"))))
            .hasMessageContainingAll("large.gguf", "small.gguf");
      }
    }
    assertThat(Files.readAllLines(log())).hasSize(2);
  }

  @Test
  @Timeout(60)
  void runsAFewAtATimeAndKeepsTheOrder() {
    CountDownLatch three = new CountDownLatch(3);
    AtomicInteger underWay = new AtomicInteger();
    AtomicInteger most = new AtomicInteger();
    try (var stub =
            new StubServer(
                call -> {
                  most.accumulateAndGet(underWay.incrementAndGet(), Math::max);
                  three.countDown();
                  await(three);
                  underWay.decrementAndGet();
                  return Response.chat(call.prompt());
                });
        Model model = model(stub, 3, Duration.ofSeconds(30), new ArrayList<>())) {
      assertThat(model.ask(numbered(20)).stream().map(Reply::text))
          .containsExactlyElementsOf(numbered(20).stream().map(Request::prompt).toList());
      assertThat(most).hasValue(3);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {200, 400, 401, 403, 500})
  void aKeyThatTheServerEchoesReachesNoLogOrMessage(int status) throws IOException {
    List<String> shown = new ArrayList<>();
    try (var stub =
            new StubServer(
                call -> {
                  Response echo =
                      status == 200
                          ? Response.chat(call.authorization())
                          : Response.error(status, call.authorization());
                  return new Response(status, echo.body().replace("/", "\\/"));
                });
        Model model = model(stub, 1, Duration.ofSeconds(60), shown)) {
      try {
        shown.add(model.ask(List.of(HELLO)).toString());
      } catch (InputException e) {
        shown.add(e.getMessage());
        assertThat(e).hasNoCause();
      }
      assertThat(stub.calls().getFirst().authorization()).isEqualTo("Bearer " + KEY);
    }
    assertThat(shown + Files.readString(log()))
        .doesNotContain("0123456789")
        .contains(status == 401 ? "OPENAI_API_KEY" : "[key]");
  }

  @Test
  void scoringIsRefusedUntilAServerCanDoIt() {
    try (var stub = new StubServer(_ -> Response.completion(" It", "length"));
        Model model = stub.model(log())) {
      assertThatThrownBy(model::requireScoring).hasMessageContaining("scores given text");
    }
    try (var stub = new StubServer(_ -> Response.scored(-1, -2.5));
        Model model = stub.model(log())) {
      model.requireScoring();
      assertThat(model.ask(List.of(Request.scoring("a b"))).getFirst().logprob()).isEqualTo(-3.5);
      assertThat(stub.calls().getLast().body().path("echo").asBoolean()).isTrue();
    }
  }
}
