package ambiguity.tool.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import ambiguity.data.InputException;
import ambiguity.data.Json;
import ambiguity.data.TextFiles;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The files that a command wrote to a folder, which {@code last-run.json} lists with their hashes.
 * Any other file, or any other content, is the user's.
 */
public final class OwnFiles {
  private static final String LIST = "last-run.json";
  private static final String INDEX = "figures/exhibits.jsonl";
  private static final List<String> ENDINGS =
      List.of(".png", ".svg", ".csv", "-table.csv", "-table.md", "-table.tex");

  record Written(String name, String sha256) {}

  private final Path folder;
  private final Set<Written> written = new LinkedHashSet<>();

  /** Format 1 hashed only its notebook. The user may have changed the rest, so that is kept. */
  private final List<String> unhashed = new ArrayList<>();

  public OwnFiles(Path folder) {
    this.folder = folder;
    if (!Files.exists(folder.resolve(LIST), NOFOLLOW_LINKS)) {
      return;
    }
    JsonNode list = readList();
    if (list.size() == 1 && list.has("written")) {
      for (JsonNode file : list.get("written")) {
        written.add(new Written(file.path("name").asText(), file.path("sha256").asText()));
      }
    } else if (list.size() == 2 && list.has("baseline") && list.has("notebook")) {
      written.add(new Written("40-your-study.ipynb", list.get("notebook").asText()));
      if (Files.exists(folder.resolve(INDEX))) {
        for (JsonNode exhibit : Json.lines(folder.resolve(INDEX), JsonNode.class)) {
          ENDINGS.forEach(end -> unhashed.add("figures/" + exhibit.path("name").asText() + end));
        }
      }
      unhashed.addAll(List.of("values.csv", "index.html", "last-run.ipynb", INDEX));
    } else {
      throw inTheWay(List.of(LIST));
    }
  }

  private JsonNode readList() {
    try {
      return Json.read(folder.resolve(LIST), JsonNode.class);
    } catch (InputException _) {
      throw inTheWay(List.of(LIST));
    }
  }

  /** For a command whose earlier version kept no list: it may have written these. */
  public OwnFiles orUnlisted(List<String> names) {
    if (!Files.exists(folder.resolve(LIST), NOFOLLOW_LINKS)) {
      unhashed.addAll(names);
    }
    return this;
  }

  /** Whether something is there that is not as the command left it. */
  public boolean isUsers(String name) {
    return Files.exists(folder.resolve(name), NOFOLLOW_LINKS)
        && !unhashed.contains(name)
        && !owns(name);
  }

  private boolean owns(String name) {
    return isFileInside(name) && written.contains(asItIs(folder, name));
  }

  private boolean isFileInside(String name) {
    Path file = folder.resolve(name);
    return file.normalize().startsWith(folder.normalize())
        && Files.isRegularFile(file, NOFOLLOW_LINKS);
  }

  private static Written asItIs(Path folder, String name) {
    return new Written(name, DigestUtils.sha256Hex(TextFiles.bytes(folder.resolve(name))));
  }

  /** Refuses before a run, going by what every run writes and what the last one wrote. */
  public void checkRoom(String notebook) {
    Stream<String> last = written.stream().map(Written::name).filter(n -> n.startsWith("figures/"));
    checkRoomFor(
        Stream.concat(Stream.of("index.html", "values.csv", INDEX, notebook), last).toList());
  }

  private void checkRoomFor(List<String> names) {
    List<String> taken = new ArrayList<>(names.stream().filter(this::isUsers).distinct().toList());
    if (isUsers("figures") && !Files.isDirectory(folder.resolve("figures"))) {
      taken.add("figures");
    }
    if (!taken.isEmpty()) {
      throw inTheWay(taken);
    }
  }

  private InputException inTheWay(List<String> names) {
    return new InputException(
        "%s: the results would replace files that you added or changed: %s."
                .formatted(folder, String.join(", ", names))
            + " Rename, move or delete them, and run again. Nothing was changed.");
  }

  /** Moves a stage's files in and drops the outdated, unless the user's are in the way. */
  public void replaceWith(Path stage, Consumer<String> progress) throws IOException {
    List<String> names;
    try (var files = Files.walk(stage)) {
      names =
          files.filter(Files::isRegularFile).map(f -> "" + stage.relativize(f)).sorted().toList();
    }
    checkRoomFor(names);
    setAsideUnhashed(progress);
    List<Written> fresh = names.stream().map(name -> asItIs(stage, name)).toList();
    // Old and new are both listed first, so that a run that is killed leaves no file unaccounted.
    written.addAll(fresh);
    save(written);
    for (Written old : written) {
      if (!names.contains(old.name()) && owns(old.name())) {
        Files.delete(folder.resolve(old.name()));
      }
    }
    for (String name : names) {
      move(stage, folder, name);
    }
    save(fresh);
  }

  private void setAsideUnhashed(Consumer<String> progress) throws IOException {
    Path aside = folder.resolve("earlier");
    for (int number = 2; Files.exists(aside, NOFOLLOW_LINKS); number++) {
      aside = folder.resolve("earlier-" + number);
    }
    for (String name : unhashed) {
      if (isFileInside(name)) {
        move(folder, aside, name);
      }
    }
    if (Files.exists(aside)) {
      progress.accept(
          "The earlier version's results are now in " + aside + ", should you need them.");
    }
  }

  private static void move(Path from, Path to, String name) throws IOException {
    Files.createDirectories(to.resolve(name).getParent());
    Files.move(from.resolve(name), to.resolve(name), StandardCopyOption.ATOMIC_MOVE);
  }

  private void save(Collection<Written> files) {
    TextFiles.write(folder.resolve(LIST), Json.write(Map.of("written", files)) + "\n");
  }
}
