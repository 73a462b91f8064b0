package ambiguity.tool.model;

import ambiguity.data.InputException;
import ambiguity.data.Project;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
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
  /** What {@link #requireScoring} asks. */
  public static final Request SCORING_PROBE = Request.scoring("The cat sat on the mat.");

  private final String name;
  private final Path file;
  private final Map<String, @Nullable Object> overrides;
  private final @Nullable Connection connection;
  private final Consumer<String> progress;
  private final ReplyLog log;
  private final ModelIdentity identity;
  // The keys of the replies that were handed out.
  private final Set<String> fromLog = new HashSet<>();
  private final Set<String> fromServer = ConcurrentHashMap.newKeySet();
  private String moreRoom = "";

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

  public String name() {
    return name;
  }

  /** How many requests {@link #ask} would send. */
  public int unanswered(List<Request> requests) {
    return lacking(requests).size();
  }

  /** What a dry run reports; at most {@code dependent} more requests follow from their replies. */
  public String plan(List<Request> requests, long dependent) {
    long distinct = requests.stream().map(r -> settled(r).key(name)).distinct().count();
    int lacking = unanswered(requests);
    return "Requests to make: %d. Already answered in %s: %d."
            .formatted(lacking, Project.name(file), distinct - lacking)
        + (dependent == 0 ? "" : " Their replies lead to at most " + dependent + " more.");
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
    List<Reply> replies = keys.stream().map(key -> log.find(key).orElse(none)).toList();
    for (int i = 0; i < replies.size(); i++) {
      Reply reply = replies.get(i);
      boolean silent = reply.outcome() == Outcome.EMPTY && reply.firstToken().isEmpty();
      if (requests.get(i).kind() == Request.Kind.CHAT
          && (silent || reply.outcome() == Outcome.CUT_OFF)) {
        moreRoom = Dialect.moreRoom(settled(requests.get(i)));
      }
    }
    return replies;
  }

  private void send(Connection to, Collection<Request> requests, boolean resumed) {
    identity.check(to.server);
    // A file that is no picture is named before anything is paid for.
    requests.parallelStream().flatMap(r -> r.pictures().stream()).forEach(Picture::dataUrl);
    if (requests.size() > 1) {
      progress.accept("Sending " + requests.size() + " requests to " + name);
    }
    to.send(
        requests,
        resumed,
        (request, exchange) -> {
          identity.check(exchange.reply());
          log.append(request.key(name), name, to.server.id(), exchange.sent(), exchange.reply());
          fromServer.add(request.key(name));
        });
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
    if (!moreRoom.isEmpty()) {
      progress.accept(
          "Some replies are cut off or empty. A model can spend its token limit on reasoning that it does not show; to ask again with more, add "
              + moreRoom);
    }
    progress.accept(
        "Replies from the server: %d. From the log %s: %d."
            .formatted(fromServer.size(), Project.name(file), fromLog.size()));
    log.close();
    if (connection != null) {
      connection.server.close();
    }
  }
}
