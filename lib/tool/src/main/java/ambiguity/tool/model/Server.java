package ambiguity.tool.model;

import ambiguity.data.InputException;
import ambiguity.data.Json;
import ambiguity.tool.fetch.Network;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import com.google.errorprone.annotations.MustBeClosed;
import com.openai.client.OpenAIClient;
import com.openai.client.okhttp.OpenAIOkHttpClient;
import com.openai.core.JsonValue;
import com.openai.core.LogLevel;
import com.openai.core.http.Headers;
import com.openai.core.http.HttpResponse;
import com.openai.core.http.ProxyAuthenticator;
import com.openai.errors.OpenAIException;
import com.openai.errors.OpenAIServiceException;
import com.openai.models.chat.completions.ChatCompletionCreateParams;
import com.openai.models.completions.CompletionCreateParams;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** An OpenAI-compatible server. Nothing that leaves this class holds the key. */
public final class Server implements AutoCloseable {
  private static final int LONGEST_MESSAGE = 600;
  private static final Pattern RETRY_DELAY = Pattern.compile("retryDelay\\W+(\\d{1,9}(\\.\\d+)?)s");
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(10);

  /** A request that got no reply, with the HTTP status, or 0 if there was none. */
  static final class Failure extends Exception {
    private static final long serialVersionUID = 1;
    private final int status;
    private final Duration retryAfter;

    private Failure(int status, String message, Duration retryAfter) {
      super(message);
      this.status = status;
      this.retryAfter = retryAfter;
    }

    /** Whether the server objects to this request, and may well answer others. */
    boolean isRejection() {
      return status == 400 || status == 413 || status == 422;
    }

    Failure advising(String advice) {
      return new Failure(status, (getMessage() + "\n" + advice).strip(), retryAfter);
    }

    private boolean mayPass() {
      return status == 0 || status == 408 || status == 409 || status == 429 || status >= 500;
    }
  }

  private final String url;
  private final ApiKey key;
  private final int retries;
  private final Consumer<Duration> pause;
  private final OpenAIClient client;

  /**
   * Connects on first use.
   *
   * @param key empty if the server needs none
   * @param retries how often a request is sent again after 429, 5xx or a time-out
   * @param progress is told of long waits
   */
  public Server(String url, String key, Duration timeout, int retries, Consumer<String> progress) {
    this(url, new ApiKey(key.strip()), timeout, retries, wait -> sleep(wait, progress));
  }

  Server(String url, ApiKey key, Duration timeout, int retries, Consumer<Duration> pause) {
    if (!url.matches("(?i)https?://([\\w.-]+|\\[[\\da-f:]+])(:\\d{1,5})?(/[\\w./~@:+=-]*)?")) {
      throw new InputException(
          "--url must look like http://localhost:8080/v1, with no password or query. A key goes in OPENAI_API_KEY.");
    }
    this.url = url.replaceFirst("/+$", "");
    this.key = key;
    this.retries = retries;
    this.pause = pause;
    Network network = Network.setUp();
    // The library's own retries cut Retry-After short, and end once the headers have come.
    client =
        OpenAIOkHttpClient.builder()
            .baseUrl(url)
            .apiKey(key.orStandIn())
            .timeout(timeout)
            .maxRetries(0)
            .sslSocketFactory(network.sockets())
            .trustManager(network.trust())
            .proxyAuthenticator(
                network
                    .login(URI.create(url))
                    .map(login -> ProxyAuthenticator.basic(login.user(), login.password())))
            // A kept connection that the server has since closed would use up a try.
            .putHeader("Connection", "close")
            .disableTelemetry(true)
            .logLevel(LogLevel.OFF)
            .build();
  }

  /** Tells servers apart in a log, which may be published, without giving their address. */
  String id() {
    return DigestUtils.sha256Hex(url).substring(0, 12);
  }

  /** The body of the model's reply, or of a filter's refusal. */
  JsonNode send(String model, Request request) throws Failure {
    for (int retry = 0; ; retry++) {
      try {
        return sendOnce(model, request);
      } catch (Failure failure) {
        Duration asked = failure.retryAfter;
        if (retry == retries || !failure.mayPass() || asked.compareTo(LONGEST_WAIT) > 0) {
          throw failure;
        }
        pause.accept(asked.isPositive() ? asked : Duration.ofMillis(500L << Math.min(retry, 5)));
      }
    }
  }

  private JsonNode sendOnce(String model, Request request) throws Failure {
    try (HttpResponse response = post(model, request)) {
      String body = new String(response.body().readAllBytes(), StandardCharsets.UTF_8);
      return accept(request, 200, response.headers(), key.hiddenIn(body));
    } catch (OpenAIServiceException e) {
      JsonNode body = e.body().isMissing() ? null : e.body().convert(JsonNode.class);
      Object error =
          body == null ? "" : Reply.error(body).isMissingNode() ? body : Reply.error(body);
      JsonNode hidden = key.hiddenIn(Json.write(Map.of("error", error)));
      return accept(request, e.statusCode(), e.headers(), hidden);
    } catch (OpenAIException | IOException | IllegalArgumentException e) {
      List<Throwable> causes = Throwables.getCausalChain(e);
      if (causes.stream().anyMatch(CertificateException.class::isInstance)) {
        throw new InputException(
            "The server's certificate is not trusted. SSL_CERT_FILE can name its authority's.");
      }
      boolean late = causes.stream().anyMatch(InterruptedIOException.class::isInstance);
      String why =
          late
              ? " in time (see --timeout)"
              : ": " + Objects.requireNonNullElse(e.getCause(), e).getMessage();
      throw new Failure(0, "no reply" + key.hide(why), Duration.ZERO);
    }
  }

  @MustBeClosed
  @SuppressWarnings("unchecked") // The library takes plain JSON for any field.
  private HttpResponse post(String model, Request request) {
    Map<String, JsonValue> settings = new TreeMap<>();
    request.settings().forEach((name, value) -> settings.put(name, JsonValue.from(value)));
    if (request.kind() == Request.Kind.CHAT) {
      var body =
          ChatCompletionCreateParams.builder().model(model).additionalBodyProperties(settings);
      body.messages(JsonValue.from(List.of(request.message())));
      return client.chat().completions().withRawResponse().create(body.build());
    }
    var body = CompletionCreateParams.builder().model(model).additionalBodyProperties(settings);
    return client.completions().withRawResponse().create(body.prompt(request.prompt()).build());
  }

  private static JsonNode accept(Request request, int sent, Headers headers, JsonNode body)
      throws Failure {
    JsonNode error = Reply.error(body);
    // Once a gateway has sent 200, it can report the true status only in the body.
    int status = sent == 200 ? error.path("code").asInt(200) : sent;
    Outcome outcome = Reply.parse(request.kind(), request.settingsJson(), body).outcome();
    if (sent == 200 ? outcome != Outcome.FAILED : status < 500 && outcome == Outcome.REFUSED) {
      return body;
    }
    String said = words(sent == 200 && error.isMissingNode() ? body : error);
    Duration wait = retryAfter(headers, error);
    String message =
        switch (status) {
          case 200 -> "not a whole reply in the OpenAI format: " + said;
          // The server's own words would quote a part of the key.
          case 401 -> "HTTP 401: the server did not accept the key in OPENAI_API_KEY";
          case 404 -> "HTTP 404 (check --model, and that --url ends as in /v1): " + said;
          default -> "HTTP " + status + (said.isEmpty() ? "" : ": " + said);
        };
    String later = wait.toSeconds() > 0 ? " (retry after " + wait.toSeconds() + " s)" : "";
    throw new Failure(status, message + later, wait);
  }

  /** A gateway's own words are often only "Provider returned error"; the cause is beside them. */
  private static String words(JsonNode error) {
    String said =
        Stream.of(error.has("message") ? error.get("message") : error, error.at("/metadata/raw"))
            .filter(part -> !part.isMissingNode())
            .map(part -> part.isTextual() ? part.asText() : part.toString())
            .collect(Collectors.joining(": "));
    return Ascii.truncate(said.replaceAll("[\\s\\p{Cc}]+", " ").strip(), LONGEST_MESSAGE, "...");
  }

  /** Retry-After holds seconds or a date. OpenAI also sends milliseconds, and Gemini a field. */
  private static Duration retryAfter(Headers headers, JsonNode error) {
    List<String> millis = headers.values("Retry-After-Ms");
    String value = String.join("", millis.isEmpty() ? headers.values("Retry-After") : millis);
    Matcher delay = RETRY_DELAY.matcher(error.toString());
    if (value.isEmpty() && delay.find()) {
      value = delay.group(1);
    }
    if (value.matches("\\d+(\\.\\d*)?")) {
      return Duration.ofMillis((long) (Double.parseDouble(value) * (millis.isEmpty() ? 1000 : 1)));
    }
    try {
      ZonedDateTime date = ZonedDateTime.parse(value, DateTimeFormatter.RFC_1123_DATE_TIME);
      return Duration.between(ZonedDateTime.now(date.getZone()), date);
    } catch (DateTimeParseException _) {
      return Duration.ZERO;
    }
  }

  private static void sleep(Duration wait, Consumer<String> progress) {
    if (wait.toSeconds() >= 10) {
      progress.accept("Waiting " + wait.toSeconds() + " s before the next try");
    }
    Uninterruptibles.sleepUninterruptibly(wait);
  }

  @Override
  public void close() {
    client.close();
  }
}
