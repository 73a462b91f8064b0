package ambiguity.paper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder of pages with one navigation, which works wherever it is put. */
final class Site {
  private static final String HOME = "build/report/";
  private static final Pattern LINK =
      Pattern.compile("(<(?:a|img) [^>]*?)(href|src)=\"([^\"#:]+)(#[^\"]*)?\"");
  private static final Pattern HEADING =
      Pattern.compile("<h2[^>]* id=\"([^\"]+)\"[^>]*>(.*?)</h2>");

  /** Each file's content, by its place in the folder. */
  private final Map<String, byte[]> files = new HashMap<>();

  /** The place that stands for a file of the project. */
  private final Map<String, String> places = new HashMap<>();

  Site() {
    for (String name : List.of("site.css", "site.js", "claims.js", "clues.js")) {
      add(name, resource(name).getBytes(UTF_8));
    }
  }

  void add(String place, byte[] content) {
    files.put(place, content);
  }

  /** Sends links to a file of the project to this place. */
  void redirect(String source, String place) {
    places.put(source, place);
  }

  /** Adds a page, which its first heading names. */
  void page(String place, String body) {
    var sections =
        HEADING
            .matcher(body)
            .results()
            .map(h2 -> Map.of("id", h2.group(1), "title", plain(h2.group(2))))
            .toList();
    var parts =
        Map.of(
            "root",
            root(place),
            "title",
            plain(inner("h1", body)),
            "body",
            body,
            "sections",
            sections.size() > 2 ? sections : List.of());
    add(place, fill("layout.html", parts).getBytes(UTF_8));
  }

  /** Points the links of a project's file into the site. One to a file left out becomes text. */
  String relink(String source, String page, String html) {
    return LINK.matcher(html)
        .replaceAll(
            link -> {
              String target = Path.of(source).resolveSibling(link.group(3)).normalize().toString();
              String place =
                  target.startsWith(HOME) ? target.substring(HOME.length()) : places.get(target);
              if (place == null) {
                return Files.exists(Project.file(target)) ? "$1" : "$0";
              }
              return "$1$2=\"" + Matcher.quoteReplacement(root(page) + place) + "$4\"";
            });
  }

  /** Makes the folder hold these files, and no others but the Javadoc that make puts there. */
  void write(Path folder) {
    files.forEach((place, content) -> update(folder.resolve(place), content));
    try (Stream<Path> present = Files.walk(folder)) {
      for (Path file : present.filter(Files::isRegularFile).toList()) {
        Path place = folder.relativize(file);
        if (!files.containsKey(place.toString()) && !place.startsWith("api")) {
          Files.delete(file);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The content of each of a folder's {@link #files}. */
  static Map<String, byte[]> read(Path folder) {
    return files(folder).stream()
        .collect(toMap(name -> name, name -> TextFiles.bytes(folder.resolve(name))));
  }

  /** The path of each file under a folder, if that exists. Hidden ones are left out. */
  static List<String> files(Path folder) {
    try (Stream<Path> all = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
      return all.filter(Files::isRegularFile)
          .map(file -> folder.relativize(file).toString())
          .filter(name -> !("/" + name).contains("/."))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void update(Path file, byte[] content) {
    if (!Files.exists(file) || TextFiles.differs(file, content)) {
      TextFiles.write(file, content);
    }
  }

  /** The names in a folder of the project that match, in order. */
  static List<String> list(String folder, String pattern) {
    String[] names = Project.file(folder).toFile().list((_, name) -> name.matches(pattern));
    return names == null ? List.of() : Arrays.stream(names).sorted().toList();
  }

  /** Fills a Mustache template of this package, which escapes all but triple braces. */
  static String fill(String template, Map<String, ?> parts) {
    return Mustache.compiler()
        .emptyStringIsFalse(true)
        .withLoader(name -> new StringReader(resource(name)))
        .compile(resource(template))
        .execute(parts);
  }

  /** The content of the first such element, with no tags but those for code and emphasis. */
  static String inner(String tag, String html) {
    Matcher element =
        Pattern.compile("(?s)<%1$s\\b[^>]*>(.*?)</%1$s>".formatted(tag)).matcher(html);
    return element.find() ? element.group(1).replaceAll("<(?!/?(code|em)>)[^>]*>", "") : "";
  }

  private static String plain(String html) {
    return html.replaceAll("<[^>]*>", "");
  }

  static String root(String place) {
    return "../".repeat(Path.of(place).getNameCount() - 1);
  }

  private static String resource(String name) {
    try {
      return Resources.toString(Resources.getResource(Site.class, name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
