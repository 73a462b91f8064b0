package ambiguity.report;

import ambiguity.data.Source;
import ambiguity.data.Tables;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What each value id means, from {@code data/definitions}. In a row's id, {@code {source}} stands
 * for one part of an id, between its dots, and {@code {id}} for another id, whose description and
 * unit the row takes over.
 */
final class Definitions {
  /** Both parts are empty for an id that nothing defines. */
  record Meaning(String unit, String description) {}

  private record Definition(String id, String start, Pattern pattern, Meaning meaning) {}

  static final Pattern BLANK = Pattern.compile("\\{([A-Za-z]\\w*)}");

  /** Stands for a dot within a name while an id is matched. */
  private static final String DOT = "\0";

  private static final Pattern BETWEEN_DIGITS = Pattern.compile("(?<=\\d)\\.(?=\\d)");

  private final List<Definition> definitions = new ArrayList<>();

  Definitions(Path folder) {
    File[] files = folder.toFile().listFiles((_, name) -> name.endsWith(".csv"));
    for (File file : Objects.requireNonNullElse(files, new File[0])) {
      for (var row : Tables.read(file.toPath(), "id", "unit", "description")) {
        String id = row.getString("id");
        String regex =
            BLANK
                .matcher(Pattern.quote(id))
                .replaceAll(
                    b -> "\\\\E(?<$1>" + (b.group(1).equals("id") ? "." : "[^.]") + "+?)\\\\Q");
        Meaning meaning = new Meaning(row.getString("unit"), row.getString("description"));
        definitions.add(new Definition(id, BLANK.split(id, 2)[0], Pattern.compile(regex), meaning));
      }
    }
    // The most particular definition comes first: the one whose start, and then whole, says most.
    definitions.sort(
        Comparator.<Definition>comparingInt(d -> -d.start().length())
            .thenComparingInt(d -> -BLANK.matcher(d.id()).replaceAll("").length())
            .thenComparing(Definition::id));
  }

  /**
   * A dot is first taken to belong to a name if it is in a source's or one of the {@code dotted}
   * names, or between digits, as in gpt-4.1.
   */
  Meaning of(String id, Set<String> dotted) {
    String named = id;
    var sources = Legend.sources().stream().map(Source::name).filter(name -> name.contains("."));
    var names = Stream.concat(dotted.stream(), sources);
    for (String name : names.sorted(Comparator.comparingInt(n -> -n.length())).toList()) {
      named = ("." + named + ".").replace("." + name + ".", "." + name.replace(".", DOT) + ".");
      named = named.substring(1, named.length() - 1);
    }
    return Stream.of(BETWEEN_DIGITS.matcher(named).replaceAll(DOT), named, id)
        .distinct()
        .map(this::of)
        .filter(meaning -> !meaning.description().isEmpty())
        .findFirst()
        .orElse(new Meaning("", ""));
  }

  private Meaning of(String id) {
    for (Definition definition : definitions) {
      if (!id.startsWith(definition.start())) {
        continue;
      }
      Matcher parts = definition.pattern().matcher(id);
      if (parts.matches()) {
        Meaning own = definition.meaning();
        Meaning inner = definition.id().contains("{id}") ? of(parts.group("id")) : own;
        String description =
            BLANK
                .matcher(own.description())
                .replaceAll(
                    blank ->
                        Matcher.quoteReplacement(
                            blank.group(1).equals("id")
                                ? inner.description()
                                : Prose.plain(parts.group(blank.group(1)).replace(DOT, "."))));
        if (!inner.description().isEmpty()) {
          return new Meaning(own.unit().isEmpty() ? inner.unit() : own.unit(), description);
        }
      }
    }
    return new Meaning("", "");
  }
}
