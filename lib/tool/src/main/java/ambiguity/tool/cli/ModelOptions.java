package ambiguity.tool.cli;

import ambiguity.data.Json;
import ambiguity.tool.model.Connection;
import ambiguity.tool.model.Model;
import ambiguity.tool.model.Server;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of every command that asks a model; a picocli mixin. */
final class ModelOptions {
  private static final int MOST_PARALLEL = 64;

  @Spec(Spec.Target.MIXEE)
  @Nullable CommandSpec command;

  @Option(
      names = "--url",
      description =
          "An OpenAI-compatible server, such as http://localhost:8080/v1. A key is read from OPENAI_API_KEY.")
  String url = "";

  @Option(names = "--model", description = "The model's name on that server.")
  String model = "";

  @Option(
      names = "--parallel",
      paramLabel = "N",
      description = "Requests under way at once (default: ${DEFAULT-VALUE}).")
  int parallel = 4;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "The longest wait for one reply (default: ${DEFAULT-VALUE}).")
  int timeout = 300;

  @Option(
      names = "--retries",
      paramLabel = "N",
      description = "Further tries after 429, 5xx or a time-out (default: ${DEFAULT-VALUE}).")
  int retries = 5;

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description = "Set a field of every request, as in temperature=0.7; null removes one.")
  Map<String, String> settings = new HashMap<>();

  @Option(names = "--dry-run", description = "Say how many requests a run would make, and stop.")
  boolean dryRun;

  @Option(names = "--offline", description = "Use the replies in the log, and ask no server.")
  boolean offline;

  /** Refuses wrong options; a command may call this before slow work. */
  void check() {
    require(!model.isBlank(), "Give the model's name with --model");
    require(parallel >= 1 && parallel <= MOST_PARALLEL, "--parallel must be 1 to " + MOST_PARALLEL);
    require(timeout >= 1 && retries >= 0, "--timeout must be 1 or more, and --retries 0 or more");
    require(dryRun || offline || !url.isEmpty(), "Give the server with --url; there is no default");
  }

  /** The model behind this log. In a dry or offline run it sends and writes nothing. */
  Model open(Path log) {
    check();
    Consumer<String> progress = Objects.requireNonNull(command).commandLine().getErr()::println;
    if (dryRun || offline) {
      return dryRun ? read(log) : new Model(model, log, overrides(), null, progress);
    }
    String key = System.getenv().getOrDefault("OPENAI_API_KEY", "");
    Server server = new Server(url, key, Duration.ofSeconds(timeout), retries, progress);
    return new Model(
        model, log, overrides(), new Connection(server, model, parallel, progress), progress);
  }

  /** The model as far as this log has it; it prints nothing. */
  Model read(Path log) {
    return new Model(model, log, overrides(), null, _ -> {});
  }

  private Map<String, @Nullable Object> overrides() {
    Map<String, @Nullable Object> overrides = new HashMap<>();
    settings.forEach((name, value) -> overrides.put(name, setting(name, value)));
    return overrides;
  }

  /** A value is JSON where it can be, and otherwise text. */
  private @Nullable Object setting(String name, String value) {
    require(
        !List.of("model", "messages", "prompt", "stream", "n", "api_key").contains(name),
        "--set cannot change " + name);
    try {
      return Json.MAPPER
          .readerFor(Object.class)
          .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .readValue(value);
    } catch (JsonProcessingException e) {
      return value;
    }
  }

  /** Stops with the exit code for wrong arguments unless the condition holds. */
  void require(boolean condition, String message) {
    if (!condition) {
      throw new ParameterException(Objects.requireNonNull(command).commandLine(), message);
    }
  }
}
