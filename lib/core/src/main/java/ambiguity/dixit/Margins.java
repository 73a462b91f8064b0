package ambiguity.dixit;

import ambiguity.data.CsvFile;
import ambiguity.data.CsvRow;
import ambiguity.data.Measures;
import ambiguity.data.Problems;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The trained listener's margins for the clues of a study folder, ready for a {@link Forecast}. */
public final class Margins {
  /** Where {@code listen --trained} stores them, under id, margin and fingerprint. */
  public static final String FILE = "margins.csv";

  /** The forecast was fitted to boards of this size, and holds for no other. */
  public static final int BOARD = 6;

  private Margins() {}

  /**
   * A row for each clue and board: id, source, card (its number in the deck) and margin. A clue
   * with no board has five, on the study's boards for its card. There is none for a clue that has
   * not been heard since it was last edited, or whose board has another size than six.
   */
  public static Table of(StudyFolder folder) {
    Map<String, Double> builtIn = new HashMap<>();
    Measures.read("dixit-trained", "id")
        .forEach(row -> builtIn.put(row.getString("id"), row.getDouble("margin")));
    Path file = folder.dir().resolve(FILE);
    Problems problems = new Problems();
    List<CsvRow> rows =
        Files.exists(file)
            ? CsvFile.read(file, problems, "id", "margin", "fingerprint").rows()
            : List.of();
    var stored = rows.stream().collect(Collectors.groupingBy(row -> row.get("id")));
    StringColumn ids = StringColumn.create("id");
    StringColumn sources = StringColumn.create("source");
    StringColumn cards = StringColumn.create("card");
    DoubleColumn margins = DoubleColumn.create("margin");
    for (Clue clue : folder.cluesById()) {
      List<Double> own =
          builtIn.containsKey(clue.id()) && !clue.origin().id().isEmpty()
              ? List.of(builtIn.get(clue.id()))
              : stored.getOrDefault(clue.id(), List.of()).stream()
                  .filter(row -> holds(clue, row.get("fingerprint")))
                  .map(row -> row.number("margin"))
                  .toList();
      for (double margin : own) {
        ids.append(clue.id());
        sources.append(clue.source());
        cards.append(ThirdParty.number(clue.card()));
        margins.append(margin);
      }
    }
    problems.refuseIfAny();
    return Table.create("margins", ids, sources, cards, margins);
  }

  /** A third-party board that has not been fetched cannot be checked, and has six cards. */
  private static boolean holds(Clue clue, String fingerprint) {
    return !clue.isWhole()
        || (clue.fingerprint().equalsIgnoreCase(fingerprint)
            && (!clue.hasBoard() || clue.board().size() == BOARD));
  }
}
