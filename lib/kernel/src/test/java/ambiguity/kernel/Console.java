package ambiguity.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import ambiguity.data.Json;
import ambiguity.data.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** A real kernel, driven as JupyterLab drives it. It does not see the third-party sources. */
final class Console implements AutoCloseable {
  record Answer(String text, String html, String png, String error) {}

  private final Process process;

  Console() {
    var python =
        new ProcessBuilder(
                Project.file("build/env/bin/python").toString(),
                Project.file("lib/kernel/src/test/resources/console.py").toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    python.environment().put("JUPYTER_PATH", Project.file("environment/jupyter").toString());
    python.environment().put("AMBIGUITY_UPSTREAM", "nowhere");
    try {
      process = python.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Answer run(String cell) {
    Answer answer = ask("run", cell);
    assertThat(answer.error()).as(cell).isEmpty();
    return answer;
  }

  String text(String cell) {
    return run(cell).text();
  }

  String error(String cell) {
    return ask("run", cell).error();
  }

  /** Runs the cell, and presses stop once it has printed something. */
  Answer stop(String cell) {
    return ask("stop", cell);
  }

  /** Sends each line as a cell, and then a Tab, without waiting; gives the replies' statuses. */
  String queue(String lines, boolean stopOnError) {
    return ask(stopOnError ? "queue" : "queue regardless", lines).text();
  }

  /** Shift-Tab, with the cursor at the | in the code. */
  String inspect(String code) {
    return ask("inspect", code).text();
  }

  private Answer ask(String action, String code) {
    try {
      var requests = process.outputWriter(StandardCharsets.UTF_8);
      requests.write(Json.write(Map.of("action", action, "code", code)) + "\n");
      requests.flush();
      return Json.MAPPER.readValue(
          process.inputReader(StandardCharsets.UTF_8).readLine(), Answer.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    process.getOutputStream().close();
    process.onExit().join();
  }
}
