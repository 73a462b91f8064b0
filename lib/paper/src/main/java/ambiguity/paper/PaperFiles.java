package ambiguity.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import ambiguity.report.Pictures;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The paper as a web page and as a PDF, each rendered from no more than it needs. */
final class PaperFiles {
  private static final String FONT = "lib/core/src/main/resources/ambiguity/report/OpenSans-";

  /** The PDF's fonts have Latin, Greek, Cyrillic and common signs. Typst drops other text. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile(
          "[^\\x00-\\u0484\\u0488-\\u0513\\u1E00-\\u2040\\u2054-\\u20BF\\u2122\\u2190-\\u22FF]+");

  /** The text that the PDF had to leave out. */
  final Set<String> unprinted = new TreeSet<>();

  private final Renderer renderer;

  PaperFiles(Renderer renderer) {
    this.renderer = renderer;
  }

  /** The page only names its figures, so a redrawn one does not outdate it. */
  String html(Paper paper) {
    byte[] html = renderer.paper("index.html", sources(paper, "bib|html|lua"), (_, same) -> same);
    var style = new StringBuilder("<style>\n");
    paper.figures.forEach(
        (place, picture) ->
            style.append(
                "main img[src='%s'] { %s }\n".formatted(place, picture.figure().withoutCaption())));
    return style + "</style>\n" + new String(html, UTF_8);
  }

  byte[] pdf(Paper paper) {
    Map<String, byte[]> files = sources(paper, "bib|svg|typ|lua");
    files.replaceAll((name, bytes) -> name.matches(".*\\.(qmd|bib)") ? printable(bytes) : bytes);
    paper.figures.forEach((place, picture) -> files.put(place, picture.png()));
    for (String weight : Set.of("Regular.ttf", "Semibold.ttf")) {
      files.put("fonts/" + weight, TextFiles.bytes(Project.file(FONT + weight)));
    }
    return renderer.paper(
        "paper.pdf",
        files,
        (name, bytes) -> {
          Paper.Picture picture = paper.figures.get(name);
          return picture == null ? bytes : Pictures.withoutCaption(bytes, picture.figure());
        });
  }

  private byte[] printable(byte[] text) {
    return UNPRINTABLE
        .matcher(new String(text, UTF_8))
        .replaceAll(
            run -> {
              unprinted.add(run.group());
              return "‹characters that only the web page can show›";
            })
        .getBytes(UTF_8);
  }

  private static Map<String, byte[]> sources(Paper paper, String types) {
    Map<String, byte[]> files = new HashMap<>();
    for (String name : Site.list("docs/paper", ".*\\.(" + types + ")")) {
      files.put(name, TextFiles.bytes(Project.file("docs/paper/" + name)));
    }
    files.put("paper.qmd", paper.text.getBytes(UTF_8));
    // With a project of its own, Quarto ignores one in a parent folder.
    String project = "project: {type: default}\nfilters: [paper.lua]\ncontradicted: ";
    files.put("_quarto.yml", (project + !paper.contradictions.isEmpty()).getBytes(UTF_8));
    return files;
  }
}
