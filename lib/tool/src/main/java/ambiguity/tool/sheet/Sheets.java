package ambiguity.tool.sheet;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import ambiguity.data.InputException;
import ambiguity.data.TextFiles;
import ambiguity.dixit.ClueText;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.report.Markup;
import ambiguity.tool.folder.FolderWriter;
import ambiguity.tool.folder.Sharing;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Makes one person's blind sheet, as a page and as a table. It never replaces a file. */
public final class Sheets {
  /** The page and then the table, if any; where answers go; and what the maker should know. */
  public record Made(List<Path> files, Path answers, int clues, List<String> notes) {}

  private final StudyFolder study;
  private final Map<SheetPage.Scaled, String> pictures = new ConcurrentHashMap<>();

  private Sheets(StudyFolder study) {
    this.study = study;
  }

  /** A sheet of what this person has not answered yet. */
  public static Made make(StudyFolder study, SheetRequest request) {
    return inTurn(study, sheets -> sheets.write(request));
  }

  /** Runs take turns, since each reads the keys and then writes them whole. */
  static <T> T inTurn(StudyFolder study, Function<Sheets, T> work) {
    Path sheets = study.dir().resolve("sheets");
    try (var lock =
        FileChannel.open(Files.createDirectories(sheets).resolve(".lock"), CREATE, WRITE)) {
      var _ = lock.lock();
      return work.apply(new Sheets(study));
    } catch (IOException e) {
      throw new InputException(sheets + ": cannot be written: " + TextFiles.reason(e), e);
    }
  }

  Made write(SheetRequest request) {
    Task task =
        request.listening() ? new ListeningTask(study, request) : new CodingTask(study, request);
    String name = request.name();
    SheetKeys keys = new SheetKeys(study, request);
    List<String> notes = new ArrayList<>();
    List<Clue> clues = task.select(keys, notes);
    if (clues.isEmpty()) {
      throw new InputException("No clue is left for " + name + ". " + String.join(" ", notes));
    }
    boolean lower =
        keys.deal().isEmpty() ? request.lowerCase() : keys.deal().contains(Dealer.LOWER_CASE);
    UnaryOperator<String> shown = lower ? ClueText::blind : text -> text;
    // The ids are random, so this is the person's own order, and it stays the same.
    List<Task.Entry> entries =
        clues.stream()
            .map(clue -> task.entry(keys.of(clue), shown.apply(clue.text()), clue))
            .sorted(Comparator.comparing(Task.Entry::key))
            .toList();
    noteTells(clues, shown, notes);
    SheetPage page = new SheetPage(study, task, entries, pictures);
    // Without the byte-order mark, Excel garbles every script but one.
    byte[] table = bytes("\uFEFF" + Markup.csv(task.table(entries)));
    if (Sharing.hasThirdParty(study)) {
      notes.add(
          "Only the page shows the third-party clues, so that what comes back can be committed.");
    }
    keys.save();
    Path answers = study.dir().resolve(request.folder());
    for (int number = 1; ; number++) {
      String stem =
          FolderWriter.fileName(name) + "-" + request.folder() + (number == 1 ? "" : "-" + number);
      Map<Path, byte[]> files = new LinkedHashMap<>();
      files.put(
          study.dir().resolve("sheets/" + stem + "-sheet.html"),
          bytes(page.html(name, stem + ".csv")));
      // Nobody can vote in a table without the boards.
      if (!(request.listening() && Sharing.hasThirdParty(study))) {
        files.put(study.dir().resolve("sheets/" + stem + "-sheet.csv"), table);
      }
      // Nor may the finished sheet have the name of answers that are already in.
      if (files.entrySet().stream().noneMatch(f -> TextFiles.differs(f.getKey(), f.getValue()))
          && !Files.exists(answers.resolve(stem + ".csv"))
          && !Files.exists(answers.resolve(stem + "-sheet.csv"))) {
        files.forEach(TextFiles::write);
        return new Made(List.copyOf(files.keySet()), answers, entries.size(), notes);
      }
    }
  }

  /**
   * Warns where the clues themselves differ by source in ways that have nothing to do with them.
   */
  private static void noteTells(List<Clue> clues, UnaryOperator<String> shown, List<String> notes) {
    Map<String, List<Clue>> sources = clues.stream().collect(Collectors.groupingBy(Clue::source));
    Set<Set<Integer>> sizes =
        sources.values().stream()
            .map(all -> all.stream().map(c -> c.others().size()).collect(Collectors.toSet()))
            .collect(Collectors.toSet());
    if (sizes.size() > 1) {
      notes.add("The sources' boards differ in size, which may give a clue's source away.");
    }
    var styled =
        sources.values().stream()
            .mapToDouble(
                all ->
                    all.stream()
                        .map(c -> shown.apply(c.text()))
                        .collect(Collectors.averagingInt(t -> t.equals(ClueText.blind(t)) ? 0 : 1)))
            .summaryStatistics();
    if (styled.getMax() - styled.getMin() > 0.5) {
      notes.add("The sources differ in capitals or full stops. --lower-case hides that.");
    }
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
