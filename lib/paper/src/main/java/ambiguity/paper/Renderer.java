package ambiguity.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import ambiguity.data.InputException;
import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;

/** Runs Quarto or its pandoc, unless the last run for that page had the same inputs. */
record Renderer(Path cache) {
  private static final String PANDOC = "build/env-report/bin/pandoc";
  private static final String ENVIRONMENT = "environment/report/environment.yml";
  private static final String UNRESOLVED =
      "(?s).*(Citeproc: citation|Unable to resolve crossref).*";

  /** A Markdown file or an executed notebook as HTML. The sandbox keeps pandoc off the network. */
  String html(String page, byte[] source) {
    String from = page.endsWith(".ipynb") ? "ipynb --embed-resources" : "gfm";
    String command = PANDOC + " source --sandbox --wrap=none --output page.html --from " + from;
    return new String(run(page, Map.of("source", source), command, "page.html"), UTF_8);
  }

  /** The paper as HTML or PDF, by the page's name, given the files that its text refers to. */
  byte[] paper(String page, String text, Map<String, byte[]> resources) {
    Map<String, byte[]> files = new HashMap<>(resources);
    files.put("paper.qmd", text.getBytes(UTF_8));
    String command = "environment/report/quarto render paper.qmd --to ";
    return page.endsWith(".pdf")
        ? run(page, files, command + "typst", "paper.pdf")
        : run(page, files, command + "html", "paper.html");
  }

  private byte[] run(String page, Map<String, byte[]> files, String command, String output) {
    if (!Files.exists(Project.file(PANDOC))) {
      throw new InputException("Quarto is not set up yet. Run 'make' in " + Project.root());
    }
    var inputs = new StringBuilder(command + TextFiles.read(Project.file(ENVIRONMENT)));
    new TreeMap<>(files)
        .forEach((name, bytes) -> inputs.append(name).append(DigestUtils.sha256Hex(bytes)));
    Path folder = cache.resolve(page);
    Path stamp = folder.resolve(DigestUtils.sha256Hex(inputs.toString()));
    try {
      if (!Files.exists(stamp)) {
        FileUtils.deleteDirectory(folder.toFile());
        files.forEach((name, bytes) -> TextFiles.write(folder.resolve(name), bytes));
        String[] words = command.split(" ");
        words[0] = Project.file(words[0]).toString();
        Process process =
            new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true).start();
        String log = new String(process.getInputStream().readAllBytes(), UTF_8);
        // Quarto only warns of a citation or a cross-reference that it cannot find.
        if (process.onExit().join().exitValue() != 0 || log.matches(UNRESOLVED)) {
          throw new InputException(page + " cannot be rendered:\n" + log.strip());
        }
        Files.createFile(stamp);
      }
      return Files.readAllBytes(folder.resolve(output));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
