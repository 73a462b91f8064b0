package ambiguity.tool.model;

import ambiguity.data.InputException;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Checks that the model got what was sent, by how many tokens the server counts in a similar
 * request. A probe has all the settings of the request that it checks, and is not logged.
 */
final class Probes {
  // What Ollama reckons for a picture when it decides which to drop (server/prompt.go).
  private static final int TOKENS_RECKONED = 768;
  private static final int FEWEST_TOKENS_OF_A_PICTURE = 32;
  private static final int DEFAULT_CONTEXT = 4096;
  // One word, with room for a start token and a leading space.
  private static final int MOST_TOKENS_OF_A_WORD = 3;

  private final Dialect server;
  private final Consumer<String> progress;
  private int picturesThatFit;
  private int tokensThatFit;
  private boolean textIsPlain;

  Probes(Dialect server, Consumer<String> progress) {
    this.server = server;
    this.progress = progress;
  }

  /** Whether a reply that was logged without the check may have come from a small context. */
  static boolean isDoubtful(int pictures, String prompt, JsonNode reply) {
    return isOllamas(reply) && isLarge(pictures, prompt) && tokens(reply) <= DEFAULT_CONTEXT;
  }

  private static boolean isOllamas(JsonNode reply) {
    // With "ollama" for a key, as its manual suggests, the fingerprint has become fp_[key].
    return reply.path("system_fingerprint").asText().matches("fp_(ollama|\\[key])");
  }

  /** Half the default is the smallest context that Ollama has shipped with. */
  private static boolean isLarge(int pictures, String prompt) {
    return pictures > 0 && pictures * TOKENS_RECKONED + prompt.length() / 4 > DEFAULT_CONTEXT / 2;
  }

  private static int tokens(JsonNode reply) {
    return reply.at("/usage/prompt_tokens").asInt();
  }

  private int count(Request probe) throws Server.Failure {
    return tokens(server.send(probe).reply());
  }

  /** Refuses a reply that may rest on something else than the request. */
  synchronized void check(Request request, JsonNode reply) throws Server.Failure {
    if (request.kind() == Request.Kind.COMPLETION && isOllamas(reply) && !textIsPlain) {
      requirePlainText(request);
    }
    int pictures = request.pictures().size();
    if (!isLarge(pictures, request.prompt())
        || (tokens(reply) == 0 && !isOllamas(reply))
        || (pictures <= picturesThatFit && tokens(reply) <= tokensThatFit)) {
      return;
    }
    if (isFull(request, reply)) {
      throw new InputException(
          "The server's context is too small for %d pictures, and it drops some without a word. If it is Ollama, restart it with OLLAMA_CONTEXT_LENGTH=16384 or more; the same command resumes."
              .formatted(pictures));
    }
    picturesThatFit = Math.max(picturesThatFit, pictures);
    tokensThatFit = Math.max(tokensThatFit, tokens(reply) + FEWEST_TOKENS_OF_A_PICTURE);
  }

  /** Ollama wraps text to be continued in the model's chat template, if it has one. */
  private void requirePlainText(Request request) throws Server.Failure {
    int word = count(new Request(request.kind(), "The", List.of(), request.settings(), 1));
    if (word == 0 || word > MOST_TOKENS_OF_A_WORD) {
      throw new InputException(
          "Ollama puts this model's chat template around the text, so --base would be a chat. Leave out --base, or use a model without a template, or llama.cpp or vLLM.");
    }
    textIsPlain = true;
  }

  /**
   * Ollama drops the first pictures of a request that does not fit, so with one more in front it
   * counts the same. A gateway can hide that the server is Ollama, so any server is checked.
   */
  private boolean isFull(Request request, JsonNode reply) throws Server.Failure {
    List<Picture> more = new ArrayList<>(request.pictures());
    more.addFirst(more.getLast());
    if (isOllamas(reply)) {
      return count(request.showing(more)) < tokens(reply) + FEWEST_TOKENS_OF_A_PICTURE;
    }
    try {
      // A far lower count is another provider's. And a server that counts only text shows nothing.
      return Math.abs(count(request.showing(more)) - tokens(reply)) < FEWEST_TOKENS_OF_A_PICTURE
          && count(request.showing(List.of())) <= tokens(reply) - FEWEST_TOKENS_OF_A_PICTURE;
    } catch (Server.Failure failure) {
      // A server that objects to too many pictures does not drop them in silence.
      if (!failure.isRejection()) {
        progress.accept("Could not check that no picture is dropped: " + failure.getMessage());
      }
      return false;
    }
  }
}
