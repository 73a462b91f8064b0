package ambiguity.data;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Where the project's files are. The launchers in {@code environment/} set the root. */
public final class Project {
  private Project() {}

  /** The project's folder. */
  public static Path root() {
    return Path.of(System.getProperty("ambiguity.root", ".")).toAbsolutePath().normalize();
  }

  /** A file or folder of the project, such as {@code data/claims.csv}. */
  public static Path file(String relative) {
    return input(root().resolve(relative));
  }

  /** Has {@code make} rerun this notebook when the file or folder changes, and returns the path. */
  public static Path input(Path path) {
    String list = System.getenv("AMBIGUITY_INPUTS");
    if (list != null) {
      try {
        Files.writeString(Path.of(list), path.toAbsolutePath() + "\0", StandardOpenOption.APPEND);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return path;
  }

  /** A path for a message: short for the project's own files, otherwise as given. */
  public static String name(Path file) {
    return (file.startsWith(root()) ? root().relativize(file) : file).toString();
  }
}
