package ambiguity.paper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.apache.commons.codec.digest.DigestUtils.sha256Hex;

import ambiguity.data.InputException;
import ambiguity.data.Json;
import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.apache.commons.io.FileUtils;

/** Runs Quarto or its pandoc, unless the last run for that page had the same inputs. */
record Renderer(Path cache) {
  private static final String PANDOC = "build/env-report/bin/pandoc";
  private static final String ENVIRONMENT = "environment/report/environment.yml";
  private static final String UNRESOLVED =
      "(?s).*(Citeproc: citation|Unable to resolve crossref).*";

  /** Work on an input file that is needed only if the page is rendered. */
  interface Preparation extends BiFunction<String, byte[], byte[]> {}

  /** A Markdown file or an executed notebook as HTML. The sandbox keeps pandoc off the network. */
  String html(String page, byte[] source) {
    boolean notebook = page.endsWith(".ipynb");
    String from = notebook ? "ipynb --extract-media=media" : "gfm";
    String command = PANDOC + " source --sandbox --wrap=none --output page.html --from " + from;
    var files = Map.of("source", source);
    return new String(
        run(page, files, (_, bytes) -> notebook ? described(bytes) : bytes, command, "page.html"),
        UTF_8);
  }

  /** The pictures of a notebook's outputs, which its HTML expects in a folder called media. */
  Map<String, byte[]> media(String page) {
    return Site.read(cache.resolve(page).resolve("media"));
  }

  /** Pandoc drops the text that goes with a picture, but makes attributes of its metadata. */
  private static byte[] described(byte[] source) {
    try {
      JsonNode notebook = Json.MAPPER.readTree(source);
      for (JsonNode output : notebook.findParents("output_type")) {
        if (output.path("data").has("image/png")) {
          JsonNode text = output.path("data").path("text/plain");
          String alt = text.asText() + text.valueStream().map(JsonNode::asText).collect(joining());
          output.withObject("/metadata/image~1png").put("alt", alt);
        }
      }
      return Json.MAPPER.writeValueAsBytes(notebook);
    } catch (IOException e) {
      return source; // Pandoc will say what is wrong with it.
    }
  }

  /** The paper as HTML or PDF, by the page's name, from paper.qmd and the files beside it. */
  byte[] paper(String page, Map<String, byte[]> files, Preparation preparation) {
    String command = "environment/report/quarto render paper.qmd --to ";
    return page.endsWith(".pdf")
        ? run(page, files, preparation, command + "typst", "paper.pdf")
        : run(page, files, preparation, command + "html", "paper.html");
  }

  private byte[] run(
      String page, Map<String, byte[]> files, Preparation prepare, String command, String output) {
    if (!Files.exists(Project.file(PANDOC))) {
      throw new InputException("Quarto is not set up yet. Run 'make' in " + Project.root());
    }
    Path folder = cache.resolve(page);
    String recipe = command + TextFiles.read(Project.file(ENVIRONMENT));
    unlessDone(
        folder,
        recipe,
        files,
        () -> {
          files.forEach(
              (name, bytes) -> TextFiles.write(folder.resolve(name), prepare.apply(name, bytes)));
          execute(page, command.split(" "), folder);
        });
    return TextFiles.bytes(folder.resolve(output));
  }

  private static void execute(String page, String[] words, Path folder) {
    words[0] = Project.file(words[0]).toString();
    try {
      Process process =
          new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true).start();
      String log = new String(process.getInputStream().readAllBytes(), UTF_8);
      // Quarto only warns of a citation or a cross-reference that it cannot find.
      if (process.onExit().join().exitValue() != 0 || log.matches(UNRESOLVED)) {
        throw new InputException(page + " cannot be rendered:\n" + log.strip());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Empties the folder and does the work, unless it was last done there with the same inputs. */
  static void unlessDone(Path folder, String recipe, Map<String, byte[]> inputs, Runnable work) {
    // A checksum is enough to notice an edit, and is far quicker than a digest.
    var all = new StringBuilder(recipe);
    new TreeMap<>(inputs)
        .forEach(
            (name, bytes) ->
                all.append(name + ":" + bytes.length + ":" + Hashing.crc32().hashBytes(bytes)));
    Path stamp = folder.resolve(sha256Hex(all.toString()));
    if (!Files.exists(stamp)) {
      try {
        FileUtils.deleteDirectory(folder.toFile());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      work.run();
      TextFiles.write(stamp, "");
    }
  }
}
