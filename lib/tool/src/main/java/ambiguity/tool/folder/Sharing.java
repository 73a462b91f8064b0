package ambiguity.tool.folder;

import ambiguity.data.CsvFile;
import ambiguity.data.Problems;
import ambiguity.data.TextFiles;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import com.google.common.collect.Maps;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Keeps a study fit to commit: git gets every clue and answer, and no third-party content. A file
 * that quotes such content is rewritten without it, and kept as it was in {@code originals/}.
 */
public final class Sharing {
  /** The first line of those that are ours. Earlier releases wrote it too. */
  private static final String MARK =
      "# Third-party clues, boards and pictures, and the files that quote them";

  private static final List<String> IGNORED =
      List.of(
          MARK,
          "/sheets/",
          "/results/",
          // A page that came back, or a backup, may have any name.
          "*.[hH][tT][mM]*",
          "*.bak",
          "*.old",
          "*.orig",
          "*~",
          "/replies/*.codes.jsonl",
          "/replies/*.votes.jsonl",
          "/originals/");

  /** Format 2 wrote this above each line about one file of answers. */
  private static final String ANSWERS = "# Answers, ignored only while they quote such content";

  private final Path dir;
  private final List<String> lines;
  private final List<String> remarks = new ArrayList<>();

  private Sharing(Path dir) {
    this.dir = dir;
    lines = new ArrayList<>(lines(dir));
    IGNORED.stream().filter(line -> !lines.contains(line)).forEach(lines::add);
    save();
  }

  /** Whether any of its clues, boards or pictures are third-party content. */
  public static boolean hasThirdParty(StudyFolder folder) {
    return folder.clues().stream().anyMatch(c -> c.isThirdParty() || !c.origin().round().isEmpty())
        || lines(folder.dir()).contains(MARK);
  }

  /** Has git ignore what will quote third-party content, before any of it is written. */
  static void prepare(Path dir) {
    var _ = new Sharing(dir);
  }

  /** Brings the folder up to date, with the same clues and answers, and says what it changed. */
  public static List<String> update(StudyFolder folder) {
    if (!hasThirdParty(folder)) {
      return List.of();
    }
    Sharing sharing = new Sharing(folder.dir());
    List<Path> hidden = sharing.hiddenClues();
    if (ThirdParty.isFetched()) {
      hidden.forEach(file -> sharing.refer(file, folder));
      sharing.tidy(hidden.isEmpty() ? folder : StudyFolder.read(folder.dir()));
    } else if (!hidden.isEmpty()) {
      return List.of(
          "Git still ignores some clues. To share them, 'make fetch' and run this again.");
    } else if (!folder.quoting().isEmpty()) {
      return List.of(
          "Some answers quote third-party content. Before you commit them, 'make fetch' and run this again.");
    }
    return sharing.remarks;
  }

  /** Earlier releases copied third-party text and boards into files of clues, and hid those. */
  private List<Path> hiddenClues() {
    return lines.subList(lines.indexOf(MARK), lines.size()).stream()
        .filter(line -> line.matches("/clues(/[^/*]+)?\\.csv"))
        .map(line -> dir.resolve(line.substring(1)))
        .filter(Files::exists)
        .toList();
  }

  private void refer(Path file, StudyFolder folder) {
    References references = new References();
    Map<String, Clue> byId = Maps.uniqueIndex(folder.clues(), Clue::id);
    List<Clue> clues =
        CsvFile.read(file, new Problems(), "id").rows().stream()
            .flatMap(row -> Stream.ofNullable(byId.get(row.get("id"))))
            .map(references::referring)
            .toList();
    List<String> altered = clues.stream().filter(references::isAltered).map(Clue::id).toList();
    if (!altered.isEmpty()) {
      remarks.add(
          "Git still ignores %s: %s is a third-party clue whose text or id was changed. Restore or delete it."
              .formatted(file, altered.getFirst()));
    } else if (clues.stream().anyMatch(clue -> !clue.origin().round().isEmpty())) {
      replace(file, file, clues.stream().map(FolderWriter::row).toList());
      lines.remove("/" + dir.relativize(file));
      save();
    }
  }

  private void tidy(StudyFolder folder) {
    folder.quoting().forEach(file -> unquote(file, folder));
    boolean numbered = ThirdParty.CARDS.stream().anyMatch(folder.ownPictures()::containsKey);
    if (numbered && !BuiltInClues.hasOwnDeck(folder)) {
      Stream.of("/cards/[0-9].png", "/cards/[0-9][0-9].png")
          .filter(copies -> !lines.contains(copies))
          .forEach(lines::add);
    }
    if (hiddenClues().isEmpty()) {
      for (int at = lines.indexOf(ANSWERS); at >= 0; at = lines.indexOf(ANSWERS)) {
        lines.subList(at, Math.min(at + 2, lines.size())).clear();
      }
      // Format 1 hid its sheets by this name, since one that comes back quotes its clues.
      Stream.of("codes", "votes")
          .flatMap(answers -> FolderWriter.files(folder, answers, "-sheet.csv"))
          .filter(_ -> lines.contains("*-sheet.csv"))
          .map(
              file -> "!/" + dir.relativize(file).toString().replaceAll("[\\[\\]*?\\\\]", "\\\\$0"))
          .filter(line -> !lines.contains(line))
          .forEach(lines::add);
    }
    save();
  }

  /** A fingerprint takes over from the quoted clue, in tying an answer to what was seen. */
  private void unquote(Path file, StudyFolder folder) {
    Map<String, Clue> byId = Maps.uniqueIndex(folder.clues(), Clue::id);
    List<Map<String, String>> rows = FolderWriter.rows(file, "id");
    for (Map<String, String> row : rows) {
      row.keySet().removeAll(List.of("clue", "others", "board", ""));
      Clue clue = byId.get(row.getOrDefault("id", "").strip());
      if (clue != null && row.getOrDefault("fingerprint", "").isEmpty()) {
        row.put("fingerprint", clue.fingerprint());
      }
    }
    boolean csv = file.toString().endsWith(".csv");
    replace(file, csv ? file : unused(Path.of(file + ".csv")), rows);
  }

  private void replace(Path file, Path by, List<Map<String, String>> rows) {
    Path kept = unused(dir.resolve("originals").resolve(dir.relativize(file)));
    TextFiles.write(kept, TextFiles.bytes(file));
    FolderWriter.write(by, rows);
    if (!by.equals(file)) {
      FolderWriter.delete(file);
    }
    remarks.add(
        "%s now holds no third-party content, and can be committed. It is kept as it was in %s."
            .formatted(by, kept));
  }

  private static Path unused(Path file) {
    return Stream.iterate(1, n -> n + 1)
        .map(n -> n == 1 ? file : file.resolveSibling(n + "-" + file.getFileName()))
        .filter(Files::notExists)
        .findFirst()
        .orElseThrow();
  }

  private static List<String> lines(Path dir) {
    Path file = dir.resolve(".gitignore");
    return Files.exists(file) ? TextFiles.read(file).lines().toList() : List.of();
  }

  private void save() {
    if (!lines.equals(lines(dir))) {
      TextFiles.write(dir.resolve(".gitignore"), String.join("\n", lines) + "\n");
    }
  }
}
