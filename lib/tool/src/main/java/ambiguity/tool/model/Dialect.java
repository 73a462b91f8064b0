package ambiguity.tool.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * What one server wants of a request, learnt from its rejections. A change that cannot alter the
 * kind of reply is made here, and leaves the request's key in the log as it was. Any other is the
 * user's to make, so the message names it.
 */
final class Dialect {
  private static final String OLD_LIMIT = "max_tokens";
  private static final String NEW_LIMIT = "max_completion_tokens";
  private static final int ROOM = 4096;

  /** A request as it was sent, and the body of its reply. */
  record Exchange(Request sent, JsonNode reply) {}

  private final Server server;
  private final String model;
  private final Consumer<String> progress;
  private final Set<String> unwanted = ConcurrentHashMap.newKeySet();

  Dialect(Server server, String model, Consumer<String> progress) {
    this.server = server;
    this.model = model;
    this.progress = progress;
  }

  Exchange send(Request request) throws Server.Failure {
    Request sent = adapted(request);
    try {
      return new Exchange(sent, server.send(model, sent));
    } catch (Server.Failure failure) {
      if (!failure.isRejection()) {
        throw failure;
      }
      String said = String.valueOf(failure.getMessage());
      if (names(said, OLD_LIMIT, sent)
          && said.matches("(?i).*(use|unsupported|not supported).*" + NEW_LIMIT + ".*")) {
        learn(OLD_LIMIT, "The server wants the token limit as " + NEW_LIMIT + ", and gets it so.");
      } else if (names(said, "seed", sent)) {
        learn("seed", "The server takes no seed, so requests go without one.");
      } else {
        throw failure.advising(advice(said, sent));
      }
      return send(request);
    }
  }

  private void learn(String setting, String note) {
    if (unwanted.add(setting)) {
      progress.accept(note);
    }
  }

  private Request adapted(Request request) {
    Request adapted = unwanted.contains("seed") ? request.with("seed", null) : request;
    Map<String, Object> given = request.settings();
    return unwanted.contains(OLD_LIMIT)
        ? adapted
            .with(OLD_LIMIT, null)
            .with(NEW_LIMIT, given.getOrDefault(NEW_LIMIT, given.get(OLD_LIMIT)))
        : adapted;
  }

  private static boolean names(String said, String setting, Request sent) {
    return sent.settings().containsKey(setting) && said.matches("(?i).*\\b" + setting + "\\b.*");
  }

  /** Only this program's own settings are named: one of the user's may guard their privacy. */
  private static String advice(String said, Request sent) {
    if (sent.kind() != Request.Kind.SCORING
        && sent.settings().containsKey("logprobs")
        && said.matches("(?i).*log.?probs.*")) {
      return "Add --from-text.";
    }
    if (names(said, "response_format", sent)) {
      return "Leave out --constrain.";
    }
    for (String setting : List.of("top_p", "temperature", "stop")) {
      if (names(said, setting, sent)) {
        return "Add --set " + setting + "=null.";
      }
    }
    int limit = Request.limit(sent.settingsJson());
    return limit > 0 && said.matches("(?i).*(max_(\\w+_)?tokens|context length).*")
        ? "Add --set %s=%d.".formatted(limitName(sent), limit == 1 ? ROOM : limit / 2)
        : "";
  }

  /** What to do about a reply to this request that ran out of tokens. */
  static String moreRoom(Request request) {
    int limit = Math.max(ROOM, 4 * Request.limit(request.settingsJson()));
    return "--set %s=%d".formatted(limitName(request), limit);
  }

  private static String limitName(Request request) {
    return request.settings().containsKey(NEW_LIMIT) ? NEW_LIMIT : OLD_LIMIT;
  }
}
