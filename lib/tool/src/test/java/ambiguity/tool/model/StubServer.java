package ambiguity.tool.model;

import ambiguity.data.Json;
import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;

/** An OpenAI-compatible server on loopback, whose replies the test makes up. */
public final class StubServer implements AutoCloseable {
  /** A request as it arrived. */
  public record Call(String path, String protocol, String authorization, JsonNode body) {
    public boolean isChat() {
      return path.endsWith("/chat/completions");
    }

    /** The text of the user's message, or the prompt of a completion. */
    public String prompt() {
      JsonNode content = isChat() ? body.at("/messages/0/content") : body.path("prompt");
      return content.isArray()
          ? String.join("", content.findValuesAsText("text"))
          : content.asText();
    }

    /** The pictures, as data URLs. */
    public List<String> pictures() {
      return body.findValuesAsText("url");
    }
  }

  /** A response; the factories give the shapes of the OpenAI API. */
  public record Response(int status, String body, Map<String, String> headers) {
    /** The headers, and then silence. */
    static final Response STALLED = new Response(200, "{}");

    public Response(int status, String body) {
      this(status, body, Map.of("Retry-After-Ms", "20"));
    }

    public static Response chat(String text) {
      return chat(text, "stop");
    }

    public static Response chat(String text, String finishReason) {
      return choice(Map.of("message", Map.of("content", text), "finish_reason", finishReason));
    }

    /** A one-token chat reply with the likeliest first tokens. */
    public static Response chat(String text, Map<String, Double> logprobs) {
      var top =
          logprobs.entrySet().stream()
              .map(token -> Map.of("token", token.getKey(), "logprob", token.getValue()))
              .toList();
      var tokens = Map.of("content", List.of(Map.of("token", text, "top_logprobs", top)));
      return choice(
          Map.of(
              "message", Map.of("content", text), "finish_reason", "length", "logprobs", tokens));
    }

    public static Response refusal() {
      return choice(Map.of("message", Map.of("refusal", "No."), "finish_reason", "stop"));
    }

    public static Response completion(String text, String finishReason) {
      return choice(Map.of("text", text, "finish_reason", finishReason));
    }

    /** An echo as vLLM gives it: no score for the start token, then these, then one new token. */
    public static Response scored(double... logprobs) {
      List<Double> tokens = new ArrayList<>(Collections.singletonList(null));
      for (double logprob : logprobs) {
        tokens.add(logprob);
      }
      tokens.add(-99.0);
      var choice = Map.of("text", "", "logprobs", Map.of("token_logprobs", tokens));
      var usage = Map.of("prompt_tokens", logprobs.length + 1);
      return new Response(200, Json.write(Map.of("choices", List.of(choice), "usage", usage)));
    }

    public static Response choice(Map<String, ?> choice) {
      return new Response(200, Json.write(Map.of("choices", List.of(choice))));
    }

    public static Response error(int status, String message) {
      return new Response(status, Json.write(Map.of("error", Map.of("message", message))));
    }
  }

  private final List<Call> calls = new CopyOnWriteArrayList<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private final HttpServer server;

  public StubServer(Function<Call, Response> answer) {
    // Otherwise each reply waits 40 ms for an acknowledgement.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/v1/", exchange -> handle(exchange, answer));
    server.setExecutor(threads);
    server.start();
  }

  private void handle(HttpExchange exchange, Function<Call, Response> answer) throws IOException {
    try (exchange) {
      Call call =
          new Call(
              exchange.getRequestURI().getPath(),
              exchange.getProtocol(),
              exchange.getRequestHeaders().getFirst("Authorization"),
              Json.MAPPER.readTree(exchange.getRequestBody()));
      calls.add(call);
      Response response = answer.apply(call);
      byte[] body = response.body().getBytes(StandardCharsets.UTF_8);
      exchange.getResponseHeaders().add("Content-Type", "application/json");
      response.headers().forEach(exchange.getResponseHeaders()::add);
      exchange.sendResponseHeaders(response.status(), body.length);
      if (response.equals(Response.STALLED)) {
        exchange.getResponseBody().flush();
        closed.join();
      }
      exchange.getResponseBody().write(body);
    }
  }

  /** What {@code --url} takes. */
  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
  }

  public List<Call> calls() {
    return List.copyOf(calls);
  }

  /** A model named {@code stub} on this server, asked one request at a time. */
  public Model model(Path log) {
    return model("stub", log);
  }

  public Model model(String name, Path log) {
    return model(name, log, Map.of(), _ -> {});
  }

  Model model(String name, Path log, Map<String, Object> settings, Consumer<String> progress) {
    Server client = new Server(url(), "", Duration.ofSeconds(60), 2, progress);
    return new Model(name, log, settings, new Connection(client, name, 1, progress), progress);
  }

  /** A model as far as this log has it. */
  public static Model offline(String name, Path log) {
    return new Model(name, log, Map.of(), null, _ -> {});
  }

  @Override
  public void close() {
    closed.complete(true);
    server.stop(0);
    threads.shutdownNow();
  }
}
