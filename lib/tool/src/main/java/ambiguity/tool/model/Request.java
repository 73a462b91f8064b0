package ambiguity.tool.model;

import ambiguity.data.Json;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * One question to a model.
 *
 * @param settings fields of the request's body, under their names in the OpenAI API
 * @param repetition from 1; tells apart requests that are otherwise the same
 */
public record Request(
    Kind kind,
    String prompt,
    List<Picture> pictures,
    Map<String, Object> settings,
    int repetition) {

  private static final ObjectMapper SORTED =
      Json.MAPPER.rebuild().enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS).build();

  /** What is asked for. */
  public enum Kind {
    CHAT,
    COMPLETION,
    SCORING
  }

  public Request {
    pictures = List.copyOf(pictures);
    settings = Collections.unmodifiableMap(new TreeMap<>(settings));
  }

  /** One user message: the pictures in order, then the prompt. */
  public static Request chat(String prompt, List<Picture> pictures) {
    return new Request(Kind.CHAT, prompt, pictures, Map.of(), 1);
  }

  public static Request chat(String prompt) {
    return chat(prompt, List.of());
  }

  /** A continuation of the text, with no chat template around it. */
  public static Request completion(String prompt) {
    return new Request(Kind.COMPLETION, prompt, List.of(), Map.of(), 1);
  }

  /**
   * The log-probability of the text itself: see {@link Reply#logprob}. That of a continuation is
   * the score of context and continuation together, minus the score of the context.
   */
  public static Request scoring(String text) {
    // A limit of 0 tokens means "no limit" to some servers.
    Map<String, Object> echo = Map.of("echo", true, "logprobs", 1, "max_tokens", 1);
    return new Request(Kind.SCORING, text, List.of(), echo, 1).temperature(0);
  }

  /** Sets a field of the body, such as {@code top_p} or {@code stop}; null removes it. */
  public Request with(String setting, @Nullable Object value) {
    Map<String, Object> changed = new TreeMap<>(settings);
    changed.compute(setting, (_, _) -> value);
    return new Request(kind, prompt, pictures, changed, repetition);
  }

  public Request temperature(double temperature) {
    return with("temperature", temperature);
  }

  public Request maxTokens(int tokens) {
    return with("max_tokens", tokens);
  }

  /** Asks for the likeliest tokens; OpenAI allows 20 in a chat and 5 in a completion. */
  public Request topLogprobs(int tokens) {
    return kind == Kind.CHAT
        ? with("logprobs", true).with("top_logprobs", tokens)
        : with("logprobs", tokens);
  }

  /** The same prompt and settings, with other pictures. */
  Request showing(List<Picture> others) {
    return new Request(kind, prompt, others, settings, repetition);
  }

  public Request repeated(int number) {
    return new Request(kind, prompt, pictures, settings, number);
  }

  /** The one message of a chat, in the form of the OpenAI API. */
  Map<String, Object> message() {
    List<Object> parts = new ArrayList<>();
    for (Picture picture : pictures) {
      parts.add(Map.of("type", "image_url", "image_url", Map.of("url", picture.dataUrl())));
    }
    parts.add(Map.of("type", "text", "text", prompt));
    return Map.of("role", "user", "content", pictures.isEmpty() ? prompt : parts);
  }

  /** The token limit in these settings, under either of its names; 0 if they have none. */
  static int limit(JsonNode settings) {
    return settings.path("max_completion_tokens").asInt(settings.path("max_tokens").asInt());
  }

  JsonNode settingsJson() {
    return Json.MAPPER.valueToTree(settings);
  }

  public List<String> pictureHashes() {
    return pictures.stream().map(Picture::sha256).toList();
  }

  /** What the log knows this request by. */
  String key(String model) {
    var parts = List.of(model, kind, prompt, pictureHashes(), settings, repetition);
    return DigestUtils.sha256Hex(SORTED.valueToTree(parts).toString());
  }
}
