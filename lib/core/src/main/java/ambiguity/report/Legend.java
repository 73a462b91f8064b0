package ambiguity.report;

import ambiguity.data.Problems;
import ambiguity.data.Project;
import ambiguity.data.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The sources that figures and sentences know by label and colour: at first, those of the built-in
 * study's {@code sources.csv}.
 */
public final class Legend {
  private static final Map<String, Source> SOURCES = new LinkedHashMap<>();

  private Legend() {}

  /** Adds a study's sources, in place of any of the same name. */
  public static synchronized void use(List<Source> sources) {
    sources.forEach(source -> all().put(source.name(), source));
  }

  /** The row that describes a source, if there is one. */
  public static synchronized Optional<Source> find(String name) {
    return Optional.ofNullable(all().get(name));
  }

  static synchronized List<Source> sources() {
    return List.copyOf(all().values());
  }

  private static Map<String, Source> all() {
    if (SOURCES.isEmpty()) {
      Path file = Project.file("data/raw/dixit/sources.csv");
      Problems problems = new Problems();
      List<Source> rows = Files.exists(file) ? Source.read(file, s -> s, problems) : List.of();
      problems.refuseIfAny();
      rows.forEach(source -> SOURCES.put(source.name(), source));
    }
    return SOURCES;
  }
}
