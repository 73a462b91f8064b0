package ambiguity.dixit.folder;

import ambiguity.data.CsvFile;
import ambiguity.data.InputException;
import ambiguity.data.Problems;
import ambiguity.data.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The files of one study folder, in any letter case, with what is wrong and what was not read. */
final class FolderContents {
  private static final String[] TABLES = {".csv", ".tsv", ".xlsx"};

  /** What a folder may hold for other readers, or as output. */
  private static final String NO_INPUT =
      "sheets|results|replies|drift|explained|(sources|cards|margins|prompts|card-numbers)\\.csv"
          + "|.*\\.md|deck\\.txt|licen[sc]e(\\.txt)?";

  final Problems problems = new Problems();
  private final List<Path> unread;
  private final Map<String, Integer> rowsRead = new HashMap<>();

  private final Path dir;

  FolderContents(Path dir) {
    this.dir = dir;
    unread = new ArrayList<>(entries(dir));
  }

  /** What the folder holds under one of these names. */
  List<Path> take(String... names) {
    List<Path> found = unread.stream().filter(f -> List.of(names).contains(name(f))).toList();
    unread.removeAll(found);
    return found;
  }

  /** The one table of that name, whatever its ending. Its header has {@code column}. */
  Optional<Path> table(String name, String column) {
    List<Path> found = take(Stream.of(TABLES).map(name::concat).toArray(String[]::new));
    if (found.stream()
        .skip(1)
        .anyMatch(other -> !cells(other, column).equals(cells(found.getFirst(), column)))) {
      throw new InputException(
          "%s and %s differ. Move the one that is out of date elsewhere."
              .formatted(found.getFirst(), found.getLast()));
    }
    return found.stream().findFirst();
  }

  private static List<List<String>> cells(Path path, String column) {
    CsvFile file = CsvFile.read(path, new Problems(), column);
    return file.rows().stream().map(row -> file.columns().stream().map(row::get).toList()).toList();
  }

  List<Path> tables(String folder) {
    return files(folder, TABLES);
  }

  /** The files of a subfolder that have one of these endings. Anything else in it is noted. */
  List<Path> files(String folder, String... endings) {
    List<Path> files = new ArrayList<>();
    for (Path entry : take(folder).stream().flatMap(f -> entries(f).stream()).toList()) {
      if (Files.isDirectory(entry)) {
        problems.note(entry, "was not read: move its files up into " + folder + "/.");
      } else if (Stream.of(endings).anyMatch(name(entry)::endsWith)) {
        files.add(entry);
      } else {
        problems.note(
            entry, "was not read: it is not a " + String.join(" or ", endings) + " file.");
      }
    }
    return files;
  }

  /** Reads a table, and refuses at once if it takes the rows of its kind past {@code most}. */
  CsvFile read(Path path, String kind, int most, String... columns) {
    int room = most - rowsRead.getOrDefault(kind, 0);
    CsvFile file = CsvFile.readFirst(room + 1, path, problems, columns);
    if (rowsRead.merge(kind, file.rows().size(), Integer::sum) > most) {
      throw new InputException(
          String.format(Locale.ROOT, "%s: a study may have at most %,d %s", path, most, kind));
    }
    return file;
  }

  /** Answers in a misnamed folder, or beside {@code clues.csv}, must not be missed unnoticed. */
  void noteTheRest() {
    for (Path entry : unread) {
      if (!name(entry).matches(NO_INPUT)) {
        problems.note(
            entry,
            "was not read: clues go in clues.csv, answers in codes/ or votes/, pictures in cards/.");
      }
    }
  }

  private static String name(Path file) {
    return Names.key(String.valueOf(file.getFileName()));
  }

  /** Without hidden files and the lock files of spreadsheets. A file is its own only entry. */
  private static List<Path> entries(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of(folder);
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(f -> !name(f).matches("(\\.|~\\$).*|thumbs\\.db|desktop\\.ini"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new InputException(folder + ": cannot be read: " + TextFiles.reason(e), e);
    }
  }

  /** Whether the folder's .gitignore lists this file, as it does those with third-party content. */
  boolean isIgnored(Path file) {
    Path list = dir.resolve(".gitignore");
    return Files.exists(list)
        && TextFiles.read(list)
            .lines()
            .map(String::strip)
            .anyMatch(("/" + dir.relativize(file))::equals);
  }
}
