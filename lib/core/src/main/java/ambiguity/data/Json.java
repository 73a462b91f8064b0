package ambiguity.data;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** JSON and JSON Lines files, as records or as {@code JsonNode} trees. */
public final class Json {
  /** It passes over the fields that a record does not have. */
  public static final JsonMapper MAPPER =
      JsonMapper.builder().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES).build();

  private Json() {}

  /** A file's one value. */
  public static <T> T read(Path file, Class<T> type) {
    return parse(TextFiles.read(file), type, Project.name(file));
  }

  /** One value for each line that is not blank. */
  public static <T> List<T> lines(Path file, Class<T> type) {
    List<String> lines = TextFiles.read(file).lines().toList();
    List<T> values = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      if (!lines.get(i).isBlank()) {
        values.add(parse(lines.get(i), type, Project.name(file) + ", line " + (i + 1)));
      }
    }
    return values;
  }

  /** A value as one line of JSON. */
  public static String write(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** JSON that is safe inside a page's script element, whatever its strings hold. */
  public static String forScript(Object value) {
    return write(value).replace("<", "\\u003c");
  }

  private static <T> T parse(String text, Class<T> type, String where) {
    try {
      return MAPPER.readValue(text, type);
    } catch (JsonProcessingException e) {
      throw new InputException(where + ": not the JSON expected: " + e.getOriginalMessage(), e);
    }
  }
}
