package ambiguity.dixit.folder.results;

import ambiguity.data.Json;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What {@code results/last-run.json} remembers.
 *
 * @param baseline as given on the command line, or empty
 * @param notebook the SHA-256 of the copy as it was left; any other content is the user's
 */
record LastRun(String baseline, String notebook) {
  static final String FILE = "last-run.json";

  static LastRun in(Path results) {
    Path file = results.resolve(FILE);
    return Files.exists(file) ? Json.read(file, LastRun.class) : new LastRun("", "");
  }
}
