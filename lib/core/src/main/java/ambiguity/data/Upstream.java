package ambiguity.data;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The fetched copy of one third-party source. A file is checked against its pin on each use. */
public record Upstream(Pin pin, Path folder) {
  /** The source of that name in {@code build/upstream}, whether or not it has been fetched. */
  public static Upstream named(String name) {
    Pin pin = Pin.all().stream().filter(p -> p.name().equals(name)).findFirst().orElseThrow();
    return new Upstream(pin, root().resolve(name));
  }

  /** Make names another folder, to hide the sources from notebooks whose outputs are committed. */
  public static Path root() {
    return Project.file(System.getenv().getOrDefault("AMBIGUITY_UPSTREAM", "build/upstream"));
  }

  /** Whether every pinned file is there. */
  public boolean isFetched() {
    return pin.blobs().keySet().stream().map(folder::resolve).allMatch(Files::isRegularFile);
  }

  /** The pinned paths that start with {@code prefix}, in order. */
  public List<String> paths(String prefix) {
    return pin.blobs().keySet().stream().filter(path -> path.startsWith(prefix)).toList();
  }

  /** Where a pinned file is, once its content has been checked. */
  public Path file(String path) {
    var _ = bytes(path);
    return folder.resolve(path);
  }

  /** A pinned file's content, checked. */
  public byte[] bytes(String path) {
    Path file = folder.resolve(path);
    try {
      byte[] bytes = Files.readAllBytes(file);
      pin.verify(path, bytes, Project.name(file));
      return bytes;
    } catch (IOException e) {
      throw new InputException(
          "This needs the third-party source %s, but %s is missing. Run 'make fetch' in the project."
              .formatted(pin.name(), Project.name(file)),
          e);
    }
  }
}
