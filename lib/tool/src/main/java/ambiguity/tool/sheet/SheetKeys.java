package ambiguity.tool.sheet;

import ambiguity.data.CsvFile;
import ambiguity.data.CsvRow;
import ambiguity.data.Problems;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.Names;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.folder.FolderWriter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The ids on one person's sheets. They are drawn at random, so only this file in {@code keys/} ties
 * them to clues. A clue keeps its id for as long as neither it nor its pictures change.
 */
final class SheetKeys {
  private static final List<String> HEADER =
      List.of("key", "id", "fingerprint", "name", "pictures", "deal", "replaced_by");
  // No digits or vowels: a spreadsheet sees no number or date, and a reader no word.
  private static final String LETTERS = "bcdfghjkmnpqrstv";
  private static final int LENGTH = 16;

  final SheetRequest person;
  private final SecureRandom random = new SecureRandom();
  private final StudyFolder study;
  private final Path file;
  private final String name;
  private final List<Map<String, String>> rows = new ArrayList<>();
  // Two names can share a file, as "Ann B" and "ann-b" do. These are this person's rows, by clue.
  private final ListMultimap<String, Map<String, String>> own = ArrayListMultimap.create();

  SheetKeys(StudyFolder study, SheetRequest request) {
    this.study = study;
    person = request;
    file = file(study, request.name(), request.folder());
    name = Names.key(request.name());
    rows(file).forEach(row -> add(HEADER.stream().map(row::get).toList()));
  }

  private Map<String, String> add(List<String> cells) {
    Map<String, String> key = new LinkedHashMap<>();
    HEADER.forEach(column -> key.put(column, cells.get(key.size())));
    rows.add(key);
    if (key.getOrDefault("name", "").equals(name)) {
      own.put(key.getOrDefault("id", ""), key);
    }
    return key;
  }

  static Path file(StudyFolder study, String name, String kind) {
    return study.dir().resolve("keys/" + FolderWriter.fileName(name) + "-" + kind + ".csv");
  }

  /** The rows of all listeners. */
  static List<CsvRow> ofListeners(StudyFolder study) {
    return FolderWriter.files(study, "keys", "-votes.csv")
        .filter(file -> !file.toFile().getName().startsWith("~"))
        .flatMap(file -> rows(file).stream())
        .toList();
  }

  private static List<CsvRow> rows(Path file) {
    if (!Files.exists(file)) {
      return List.of();
    }
    Problems problems = new Problems();
    List<CsvRow> rows = CsvFile.read(file, problems, "key", "id", "fingerprint").rows();
    problems.refuseIfAny();
    return rows;
  }

  boolean has(Clue clue) {
    return own.containsKey(clue.id());
  }

  /** The clues that have been on this person's sheets. */
  List<Clue> clues() {
    return study.clues().stream().filter(this::has).toList();
  }

  /** Those of them that this person has not voted on. */
  List<Clue> open() {
    Set<String> done = ListeningTask.voted(study, name);
    return clues().stream().filter(clue -> !done.contains(clue.id())).toList();
  }

  /** The request under which they were dealt; empty if they were not. */
  String deal() {
    return own.isEmpty() ? "" : own.values().iterator().next().getOrDefault("deal", "");
  }

  /** Who took them over; empty if nobody did. */
  String replacedBy() {
    return own.values().stream()
        .map(k -> k.getOrDefault("replaced_by", ""))
        .max(String::compareTo)
        .orElse("");
  }

  /** Writes a cell in the rows of these clues, which get an id if they have none. */
  void mark(List<Clue> clues, String column, String cell) {
    for (Clue clue : clues) {
      var _ = of(clue);
      own.get(clue.id()).forEach(key -> key.put(column, cell));
    }
    save();
  }

  String of(Clue clue) {
    var key =
        own.get(clue.id()).stream()
            .filter(k -> k.getOrDefault("fingerprint", "").equals(clue.fingerprint()))
            .filter(k -> study.hashes().changed(clue, k.getOrDefault("pictures", "")).isEmpty())
            .findFirst()
            .orElseGet(
                () -> add(List.of(draw(), clue.id(), clue.fingerprint(), name, "", deal(), "")));
    key.put("pictures", study.pictures().isEmpty() ? "" : study.seen(clue));
    return key.getOrDefault("key", "");
  }

  private String draw() {
    StringBuilder key = new StringBuilder();
    for (long bits = random.nextLong(); key.length() < LENGTH; bits >>>= 4) {
      key.append(LETTERS.charAt((int) (bits & 15)));
    }
    return key.toString();
  }

  void save() {
    FolderWriter.write(file, rows);
  }
}
