package ambiguity.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import ambiguity.data.Json;
import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The project's Makefile, runner and kernel, with a test's own notebooks and figures. */
record Workspace(Path root) implements AutoCloseable {
  private static final List<String> SHARED =
      List.of("Makefile", "environment", "data", "build/env");

  record Result(int status, String output) {}

  static Workspace in(Path root) throws IOException {
    Files.createDirectories(root.resolve("build/stamps"));
    for (String shared : SHARED) {
      Files.createSymbolicLink(root.resolve(shared), Project.file(shared));
    }
    return new Workspace(root);
  }

  /** Removes the links, about each of which JUnit would warn. */
  @Override
  public void close() throws IOException {
    for (String shared : SHARED) {
      if (Files.isSymbolicLink(file(shared))) {
        Files.delete(file(shared));
      }
    }
  }

  Path file(String name) {
    return root.resolve(name);
  }

  Path notebook(String name, String... sources) {
    List<Object> cells = new ArrayList<>();
    for (String source : sources) {
      cells.add(
          Map.of(
              "cell_type",
              "code",
              "id",
              "c" + cells.size(),
              "metadata",
              Map.of(),
              "source",
              source,
              "outputs",
              List.of(),
              "execution_count",
              0));
    }
    Path file = file("notebooks/" + name + ".ipynb");
    TextFiles.write(
        file,
        Json.write(
            Map.of("cells", cells, "metadata", Map.of(), "nbformat", 4, "nbformat_minor", 5)));
    return file;
  }

  /** Starts make, which takes the environment and the library as built. */
  Process start(String arguments) throws IOException {
    String built =
        " -o build/stamps/env -o build/kernel.aot"
            + " -o build/maven/paper.built -o build/maven/tool.built";
    var make = new ProcessBuilder(("make " + arguments + built).split(" "));
    make.environment().keySet().removeAll(List.of("MAKEFLAGS", "MAKELEVEL"));
    return make.directory(root.toFile()).redirectErrorStream(true).start();
  }

  Result make(String arguments) throws IOException {
    Process process = start(arguments);
    String output = process.inputReader().readAllAsString();
    return new Result(process.onExit().join().exitValue(), output);
  }

  /** Runs a shell script in the folder, and expects it to succeed. */
  String shell(String script) throws IOException {
    var shell = new ProcessBuilder("sh", "-ec", script).directory(root.toFile());
    Process process = shell.redirectErrorStream(true).start();
    String output = process.inputReader().readAllAsString();
    assertThat(process.onExit().join().exitValue()).as(output).isZero();
    return output;
  }

  /** Every text file under these folders, in one. */
  String allText(String... folders) throws IOException {
    var text = new StringBuilder();
    for (String folder : folders) {
      try (var files = Files.walk(file(folder))) {
        files
            .filter(file -> Files.isRegularFile(file) && !file.toString().endsWith(".png"))
            .sorted()
            .forEach(file -> text.append(TextFiles.read(file)));
      }
    }
    return text.toString();
  }
}
