package ambiguity.tool.model;

import ambiguity.data.InputException;
import ambiguity.data.Project;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A model, seen through its reply log: only what the log lacks is sent to the server. */
public final class Model implements AutoCloseable {
  /**
   * How to reach the model.
   *
   * @param parallel how many requests are under way at once
   */
  public record Connection(Server server, int parallel) {}

  /** A question in a log, with the hashes of its pictures, and the reply. */
  public record Logged(
      String model, String prompt, List<String> pictures, JsonNode settings, Reply reply) {}

  /** What {@link #requireScoring} asks. */
  public static final Request SCORING_PROBE = Request.scoring("The cat sat on the mat.");

  private final String name;
  private final Path file;
  private final Map<String, @Nullable Object> overrides;
  private final @Nullable Connection connection;
  private final Consumer<String> progress;
  private final ReplyLog log;
  private final ModelIdentity identity;
  private final DroppedPictures dropped = new DroppedPictures();
  // The keys of the replies that were handed out.
  private final Set<String> fromLog = new HashSet<>();
  private final Set<String> fromServer = ConcurrentHashMap.newKeySet();

  /**
   * Opens the log, and closes the server when it is itself closed.
   *
   * @param overrides settings that replace those of every request; null removes one
   * @param connection null to read the log only
   * @param progress takes a line for the user now and then
   */
  public Model(
      String name,
      Path log,
      Map<String, @Nullable Object> overrides,
      @Nullable Connection connection,
      Consumer<String> progress) {
    this.name = name;
    this.file = log;
    this.overrides = new HashMap<>(overrides);
    this.connection = connection;
    this.progress = progress;
    this.identity = new ModelIdentity(name);
    this.log = new ReplyLog(log, connection != null, identity::note);
  }

  /** Everything in a log, whichever model gave it. Call it before the log is opened for writing. */
  public static List<Logged> history(Path log) {
    List<Logged> history = new ArrayList<>();
    new ReplyLog(
            log,
            false,
            e ->
                history.add(
                    new Logged(e.model(), e.prompt(), e.pictures(), e.settings(), e.read())))
        .close();
    return history;
  }

  public String name() {
    return name;
  }

  /** How many requests {@link #ask} would send. */
  public int unanswered(List<Request> requests) {
    return lacking(requests).size();
  }

  /** What a dry run reports. */
  public String plan(List<Request> requests) {
    long distinct = requests.stream().map(r -> settled(r).key(name)).distinct().count();
    int lacking = unanswered(requests);
    return "Requests to make: %d. Already answered in %s: %d."
        .formatted(lacking, Project.name(file), distinct - lacking);
  }

  /**
   * A reply to each request, in order. Equal requests are sent once.
   *
   * @throws InputException if the server keeps failing, or answers none of the requests
   */
  public List<Reply> ask(List<Request> requests) {
    List<String> keys = requests.stream().map(request -> settled(request).key(name)).toList();
    List<String> logged = keys.stream().filter(key -> log.find(key).isPresent()).toList();
    if (connection != null && !requests.isEmpty()) {
      send(connection, lacking(requests).values(), !logged.isEmpty());
    }
    logged.stream().filter(key -> !fromServer.contains(key)).forEach(fromLog::add);
    Reply none = Reply.without(connection == null ? Outcome.NOT_ASKED : Outcome.FAILED);
    return keys.stream().map(key -> log.find(key).orElse(none)).toList();
  }

  private void send(Connection to, Collection<Request> requests, boolean resumed) {
    identity.check(to.server());
    // A file that is no picture is named before anything is paid for.
    requests.parallelStream().flatMap(r -> r.pictures().stream()).forEach(Picture::dataUrl);
    if (requests.size() > 1) {
      progress.accept("Sending " + requests.size() + " requests to " + name);
    }
    Batch.Sender sender =
        request -> {
          JsonNode reply = to.server().send(name, request);
          identity.check(reply);
          dropped.check(to.server(), name, request, reply);
          log.append(name, to.server().id(), request, reply);
          fromServer.add(request.key(name));
        };
    new Batch(sender, to.parallel(), progress).send(requests, resumed);
  }

  /** Refuses unless the server can score given text. It costs one short request, once. */
  public void requireScoring() {
    String why;
    try {
      Outcome outcome = ask(List.of(SCORING_PROBE)).getFirst().outcome();
      if (outcome == Outcome.ANSWERED) {
        return;
      }
      why = "Asked to score a sentence: " + outcome.label() + ".";
    } catch (InputException e) {
      why = String.valueOf(e.getMessage());
    }
    throw new InputException(
        "This needs a server that scores given text (/completions with echo and logprobs), as vLLM does; llama.cpp and Ollama do not. "
            + why);
  }

  private Map<String, Request> lacking(List<Request> requests) {
    Map<String, Request> lacking = new LinkedHashMap<>();
    for (Request request : requests) {
      Request settled = settled(request);
      String key = settled.key(name);
      if (log.find(key).isEmpty()) {
        lacking.put(key, settled);
      }
    }
    return lacking;
  }

  /** The settings with which this request would be sent and logged. */
  public JsonNode settings(Request request) {
    return settled(request).settingsJson();
  }

  private Request settled(Request request) {
    Request settled = request;
    for (var override : overrides.entrySet()) {
      settled = settled.with(override.getKey(), override.getValue());
    }
    return settled;
  }

  /** Says where the replies came from, lest old ones pass for new. */
  @Override
  public void close() {
    progress.accept(
        "Replies from the server: %d. From the log %s: %d."
            .formatted(fromServer.size(), Project.name(file), fromLog.size()));
    log.close();
    if (connection != null) {
      connection.server().close();
    }
  }
}
