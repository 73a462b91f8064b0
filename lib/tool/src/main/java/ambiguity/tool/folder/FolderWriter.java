package ambiguity.tool.folder;

import ambiguity.data.CsvFile;
import ambiguity.data.CsvRow;
import ambiguity.data.InputException;
import ambiguity.data.Problems;
import ambiguity.data.Tables;
import ambiguity.data.TextFiles;
import ambiguity.dixit.Coding;
import ambiguity.dixit.Vote;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.Names;
import ambiguity.dixit.folder.StudyFolder;
import com.google.common.collect.Maps;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Adds to a study folder, in files of their own, so that no file of the user's is rewritten. A row
 * replaces an earlier one in its file for the same clue (and coder or listener); others are kept.
 */
public final class FolderWriter {
  private static final Pattern NOT_IN_FILE_NAME = Pattern.compile("[^\\p{L}\\p{M}\\p{N}._-]+");

  private FolderWriter() {}

  /** Adds to {@code clues/<name>.csv}. A model's clues name it in {@link Clue#model}. */
  public static Path addClues(Path dir, String name, List<Clue> clues) {
    if (clues.stream().anyMatch(clue -> !clue.origin().round().isEmpty())) {
      Sharing.prepare(dir);
    }
    return writeClues(file(dir, "clues", name), clues);
  }

  static Path writeClues(Path file, List<Clue> clues) {
    return merge(file, clues.stream().map(FolderWriter::row).toList(), "id");
  }

  /** Third-party text and boards are left out: the origin refers to them. */
  static Map<String, String> row(Clue clue) {
    Clue.Origin origin = clue.origin();
    String text = clue.isThirdParty() ? "" : clue.text();
    Map<String, String> row = new LinkedHashMap<>();
    row.put("id", clue.id());
    row.put("source", clue.source());
    row.put("card", clue.card());
    row.put("clue", Tables.spreadsheetSafe(text));
    row.put("others", origin.round().isEmpty() ? cardsCell(clue.others()) : "");
    row.put("model", clue.model());
    if (!origin.equals(Clue.Origin.NONE)) {
      row.put("origin", origin.id());
      row.put("board", origin.board());
      row.put("round", origin.round());
      row.put("text_sha256", origin.hash());
    }
    if (!text.equals(row.get("clue"))) {
      row.put("escaped", "yes");
    }
    return row;
  }

  /** Adds to {@code codes/<name>.csv}. */
  public static Path addCodes(StudyFolder folder, String name, List<Coding> codings) {
    Function<String, String> fingerprint = fingerprints(folder);
    List<Map<String, String>> rows = new ArrayList<>();
    for (Coding coding : codings) {
      Map<String, String> row = new LinkedHashMap<>();
      row.put("id", coding.id());
      row.put("coder", coding.coder());
      for (var dimension : folder.codebook().dimensions()) {
        row.put(dimension.name(), coding.codes().getOrDefault(dimension.name(), ""));
      }
      row.put("fingerprint", fingerprint.apply(coding.id()));
      rows.add(row);
    }
    return merge(file(folder.dir(), "codes", name), rows, "id", "coder");
  }

  /** Adds to {@code votes/<name>.csv}, as {@link #addCodes} does for codes. */
  public static Path addVotes(StudyFolder folder, String name, List<Vote> votes) {
    return merge(file(folder.dir(), "votes", name), voteRows(folder, votes), "id", "listener");
  }

  /** Writes {@code votes/<name>.csv} anew. */
  public static Path replaceVotes(StudyFolder folder, String name, List<Vote> votes) {
    return write(file(folder.dir(), "votes", name), voteRows(folder, votes));
  }

  private static List<Map<String, String>> voteRows(StudyFolder folder, List<Vote> votes) {
    Function<String, String> fingerprint = fingerprints(folder);
    List<Map<String, String>> rows = new ArrayList<>();
    for (Vote vote : votes) {
      Map<String, String> row = new LinkedHashMap<>();
      row.put("id", vote.id());
      row.put("listener", vote.listener());
      row.put("card", vote.card());
      row.put("votes", String.valueOf(vote.votes()));
      row.put("fingerprint", fingerprint.apply(vote.id()));
      rows.add(row);
    }
    return rows;
  }

  private static Function<String, String> fingerprints(StudyFolder folder) {
    Map<String, Clue> clues = Maps.uniqueIndex(folder.clues(), Clue::id);
    return id -> Objects.requireNonNull(clues.get(id), id).fingerprint();
  }

  private static Path file(Path dir, String folder, String name) {
    return dir.resolve(folder).resolve(fileName(name) + ".csv");
  }

  /** The files of one of a study's subfolders that have this ending. */
  public static Stream<Path> files(StudyFolder study, String folder, String ending) {
    File dir = study.dir().resolve(folder).toFile();
    File[] files = dir.listFiles((_, name) -> name.endsWith(ending) && !name.startsWith("."));
    return Stream.of(Objects.requireNonNullElse(files, new File[0])).map(File::toPath).sorted();
  }

  static void delete(Path file) {
    try {
      Files.delete(file);
    } catch (IOException e) {
      throw new InputException(file + ": cannot be removed: " + TextFiles.reason(e), e);
    }
  }

  private static Path merge(Path file, List<Map<String, String>> added, String... key) {
    if (added.isEmpty()) {
      return file;
    }
    Set<List<String>> replaced = new HashSet<>();
    added.forEach(row -> replaced.add(cells(row, List.of(key))));
    List<Map<String, String>> rows = rows(file, key);
    rows.removeIf(row -> replaced.contains(cells(row, List.of(key))));
    rows.addAll(added);
    return write(file, rows);
  }

  /** Writes a table anew, with the columns in the order in which the rows first have them. */
  public static Path write(Path file, List<Map<String, String>> rows) {
    Set<String> columns = new LinkedHashSet<>();
    rows.forEach(row -> columns.addAll(row.keySet()));
    List<List<String>> lines = new ArrayList<>(List.of(List.copyOf(columns)));
    rows.forEach(row -> lines.add(cells(row, lines.getFirst())));
    TextFiles.write(file, Tables.csv(lines));
    return file;
  }

  /** A table's rows by their headers; none if there is no such file. */
  static List<Map<String, String>> rows(Path file, String... key) {
    List<Map<String, String>> rows = new ArrayList<>();
    if (Files.exists(file)) {
      Problems problems = new Problems();
      CsvFile table = CsvFile.read(file, problems, key);
      problems.refuseIfAny();
      for (CsvRow row : table.rows()) {
        rows.add(new LinkedHashMap<>());
        table.columns().forEach(column -> rows.getLast().put(column, row.text(column)));
      }
    }
    return rows;
  }

  private static List<String> cells(Map<String, String> row, List<String> columns) {
    return columns.stream().map(column -> row.getOrDefault(column, "")).toList();
  }

  /** Cards as one cell, in a form that the column others accepts. */
  public static String cardsCell(List<String> cards) {
    boolean plain = cards.stream().allMatch(card -> card.matches("\\S*\\d"));
    return plain ? String.join(" ", cards) : String.join("; ", cards) + ";";
  }

  /** A name as part of a file's name. */
  public static String fileName(String name) {
    return NOT_IN_FILE_NAME.matcher(Names.key(name)).replaceAll("-").replaceFirst("^\\.+", "");
  }
}
