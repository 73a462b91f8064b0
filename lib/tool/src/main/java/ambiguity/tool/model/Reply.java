package ambiguity.tool.model;

import ambiguity.tool.model.Request.Kind;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a server's raw reply says.
 *
 * @param text as the model wrote it, without its reasoning and end tokens; whole only if the
 *     outcome is {@code ANSWERED} or {@code NO_LOGPROBS}
 * @param firstToken log-probabilities of the likeliest first tokens, spaces included; empty if the
 *     server gave none, or if that token starts the model's reasoning and not its answer
 * @param logprob for a scoring request, the sum over the text's tokens (but for the first, where
 *     the model has no start token); otherwise NaN
 */
public record Reply(Outcome outcome, String text, Map<String, Double> firstToken, double logprob) {
  private static final String THOUGHT = "(\\w+:)?(think|thinking|thought|reasoning)";
  private static final String REASONING_START =
      "<" + THOUGHT + ">|\\[THINK]|◁think▷|<\\|channel\\|?>|<\\|begin_of_thought\\|>";
  private static final String REASONING_END =
      "</%s>|\\[/THINK]|◁/think▷|<channel\\|>|final<\\|message\\|>|<\\|end_of_thought\\|>"
          .formatted(THOUGHT);
  // Some chat templates open the reasoning themselves, so only its end is certain to be there.
  private static final Pattern REASONING =
      Pattern.compile("(?is)\\A.*(%s)|\\A\\s*(%s).*".formatted(REASONING_END, REASONING_START));
  private static final Pattern CONTROL_TOKEN = Pattern.compile("<.+>|\\[THINK]");
  // Tokens of chat templates, which a server can let through. All but an opening one end a line.
  private static final Pattern OPENING_TOKEN = Pattern.compile("<[|｜](begin|start)[^<>\\s]*[|｜]>");
  private static final Pattern END_TOKEN =
      Pattern.compile(
          "(?i)</?s>|\\[/?INST]|<(eos|eot|pad|end_of_\\w+|\\w+\\|)>|<[|｜][^<>\\s]+[|｜]>|\\[\\|\\w+\\|]");

  // Finish reasons, as servers spell them. Some give none; any other means that something broke.
  private static final Pattern WHOLE =
      Pattern.compile("(?i)|stop(_sequence)?|eos(_token)?|end_turn|completed?");
  private static final Pattern AT_LIMIT = Pattern.compile("(?i)(model_)?length|max_tokens");
  private static final Pattern FILTERED =
      Pattern.compile(
          "(?i).*(filter|safety|refusal|recitation|blocklist|prohibited|spii|sensitive|guardrail).*");
  // In an error. Other words, such as "forbidden", may as well be about the account.
  private static final Pattern MODERATED =
      Pattern.compile(
          "(?i)content.(filter|policy|management)|moderation|safety system|data_inspection"
              + "|flagged_input|(input|prompt|content|image) (was |is |has been )?flagged");

  /** A reply that holds nothing to read. */
  public static Reply without(Outcome outcome) {
    return new Reply(outcome, "", Map.of(), Double.NaN);
  }

  /** Reads a response body, given the settings that it was asked with. */
  static Reply parse(Kind kind, JsonNode settings, JsonNode body) {
    JsonNode choice = body.at("/choices/0");
    String finish = choice.path("finish_reason").asText("");
    JsonNode error = error(body);
    if ((MODERATED.matcher(error.toString()).find() && error.path("code").asInt() < 500)
        || FILTERED.matcher(finish).matches()
        || !choice.at("/message/refusal").asText("").isBlank()) {
      return without(Outcome.REFUSED);
    }
    boolean atLimit = AT_LIMIT.matcher(finish).matches();
    if (!error.isMissingNode()
        || !(atLimit || choice.hasNonNull(kind == Kind.CHAT ? "message" : "text"))
        || !(atLimit || WHOLE.matcher(finish).matches())) {
      return without(Outcome.FAILED);
    }
    if (kind == Kind.SCORING) {
      return scored(choice.at("/logprobs/token_logprobs"), body.at("/usage/prompt_tokens").asInt());
    }
    String whole = kind == Kind.CHAT ? content(choice) : choice.path("text").asText("");
    boolean reasons = kind == Kind.CHAT && reasons(choice, whole);
    String text = reasons ? REASONING.matcher(whole).replaceFirst("") : whole;
    if (kind == Kind.CHAT) {
      text = END_TOKEN.matcher(OPENING_TOKEN.matcher(text).replaceAll("")).replaceAll("\n");
    }
    Map<String, Double> first = reasons ? Map.of() : likeliest(choice.path("logprobs"));
    int limit = Request.limit(settings);
    // A model that hides its reasoning can use up the limit, and even be said to have finished.
    boolean spent = atLimit || (limit > 0 && body.at("/usage/completion_tokens").asInt() >= limit);
    boolean silent = kind == Kind.CHAT && whole.isEmpty() && first.isEmpty();
    Outcome outcome = Outcome.ANSWERED;
    if ((atLimit && (limit != 1 || reasons)) || (spent && silent)) {
      outcome = Outcome.CUT_OFF;
    } else if (text.isBlank()) {
      outcome = Outcome.EMPTY;
    } else if (settings.path("logprobs").asBoolean() && first.isEmpty()) {
      outcome = Outcome.NO_LOGPROBS;
    }
    return new Reply(outcome, text, first, Double.NaN);
  }

  /**
   * The error that a body reports, whatever else it holds, or the missing node. Gemini sends a
   * list.
   */
  static JsonNode error(JsonNode body) {
    return Stream.of(body.path("error"), body.at("/0/error"), body.at("/choices/0/error"))
        .filter(error -> !error.isEmpty() || (error.isTextual() && !error.asText().isBlank()))
        .findFirst()
        .orElse(MissingNode.getInstance());
  }

  private static String content(JsonNode choice) {
    JsonNode content = choice.at("/message/content");
    StringBuilder text = new StringBuilder(content.isArray() ? "" : content.asText(""));
    for (JsonNode part : content) {
      boolean thought = part.path("type").asText().matches(THOUGHT);
      text.append(thought ? "" : part.path("text").asText(""));
    }
    return text.toString();
  }

  /** Servers move reasoning to a field of its own, leave it in the text, or drop its marker. */
  private static boolean reasons(JsonNode choice, String content) {
    return !choice.at("/message/reasoning_content").asText("").isBlank()
        || !choice.at("/message/reasoning").asText("").isBlank()
        || REASONING.matcher(content).lookingAt()
        || CONTROL_TOKEN.matcher(choice.at("/logprobs/content/0/token").asText("")).matches();
  }

  /** Chats list tokens under {@code content}, and so do llama.cpp's completions. */
  private static Map<String, Double> likeliest(JsonNode logprobs) {
    Map<String, Double> tokens = new LinkedHashMap<>();
    for (JsonNode token : logprobs.at("/content/0/top_logprobs")) {
      if (token.path("logprob").isNumber()) {
        tokens.putIfAbsent(token.path("token").asText(), token.path("logprob").asDouble());
      }
    }
    for (var token : logprobs.at("/top_logprobs/0").properties()) {
      if (token.getValue().isNumber()) {
        tokens.put(token.getKey(), token.getValue().asDouble());
      }
    }
    return tokens;
  }

  /** A server that ignores {@code echo} scores only what it wrote; an echo starts with a null. */
  private static Reply scored(JsonNode logprobs, int promptTokens) {
    boolean echoed = promptTokens > 0 && logprobs.path(0).isNull();
    double sum = 0;
    for (int i = 1; i < promptTokens; i++) {
      echoed &= logprobs.path(i).isNumber();
      sum += logprobs.path(i).asDouble();
    }
    return echoed ? new Reply(Outcome.ANSWERED, "", Map.of(), sum) : without(Outcome.NO_LOGPROBS);
  }
}
