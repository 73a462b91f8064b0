package ambiguity.dixit.folder;

import ambiguity.data.CsvFile;
import ambiguity.data.InputException;
import ambiguity.data.Problems;
import ambiguity.data.TextFiles;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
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
      "sheets|results|replies|originals|drift|explained|.*\\.md|licen[sc]e(\\.txt)?"
          + "|(cards|margins|prompts|card-numbers)\\.csv";

  /** An editor's or a user's copy, whose answers may have been corrected since. */
  private static final String BACKUP = ".*(~|\\.(bak|old|orig))";

  final Problems problems = new Problems();
  private final List<Path> unread;
  private final Map<String, Integer> rowsRead = new HashMap<>();

  FolderContents(Path dir) {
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
    List<Path> files = filesIn(folder);
    files.removeIf(
        file ->
            !ends(file, endings)
                && passOver(file, "it is not a " + String.join(" or ", endings) + " file."));
    return files;
  }

  /**
   * The files in {@code codes/} and {@code votes/}, under "coder" or "listener". They come back
   * from people under any name, so the header says what each one is.
   */
  ListMultimap<String, Path> answers() {
    ListMultimap<String, Path> answers = ArrayListMultimap.create();
    for (var usual : List.of(List.of("coder", "listener"), List.of("listener", "coder"))) {
      for (Path file : filesIn(usual.getFirst().equals("coder") ? "codes" : "votes")) {
        Optional<String> who =
            usual.stream()
                .filter(
                    column -> CsvFile.readFirst(0, file, new Problems(), "id", column).has("id"))
                .findFirst()
                .or(() -> Optional.of(usual.getFirst()).filter(_ -> ends(file, TABLES)));
        if (name(file).matches(BACKUP)) {
          passOver(file, "its ending marks a backup.");
        } else if (who.isEmpty()) {
          passOver(file, "it is no table of codes or votes, as UTF-8 text or as .xlsx.");
        } else {
          answers.put(who.get(), file);
        }
      }
    }
    return answers;
  }

  private List<Path> filesIn(String folder) {
    List<Path> files = new ArrayList<>();
    take(folder).forEach(found -> files.addAll(entries(found)));
    files.removeIf(
        f -> Files.isDirectory(f) && passOver(f, "move its files up into " + folder + "/."));
    return files;
  }

  private static boolean ends(Path file, String... endings) {
    return Stream.of(endings).anyMatch(name(file)::endsWith);
  }

  private boolean passOver(Path entry, String reason) {
    problems.note(entry, "was not read: " + reason);
    return true;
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
        passOver(entry, "clues go in clues.csv, answers in codes/ or votes/, pictures in cards/.");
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
}
