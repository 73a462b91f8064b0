package ambiguity.dixit.folder;

import ambiguity.data.CsvFile;
import ambiguity.data.CsvRow;
import ambiguity.dixit.folder.Clue.Origin;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Reads {@code clues.csv} and {@code clues/}. */
final class ClueFiles {
  private static final String OTHERS = "others|other|other[ _-]?cards|decoys|distractors";
  private static final Pattern NO_CARD = Pattern.compile("#?n/a|na|nan|null|#.+[!?]");
  private static final List<String> OF_ORIGIN = List.of("origin", "board", "round", "text_sha256");

  final Cards cards;

  /** By id, in the order of the files. */
  final Map<String, Clue> clues = new LinkedHashMap<>();

  /** The clues that earlier releases read otherwise, as they took their fingerprints. */
  final Map<String, Clue> asReleased = new HashMap<>();

  /** Each clue's row, by id. */
  private final Map<String, CsvRow> seen = new HashMap<>();

  private final List<Clue> odd = new ArrayList<>();
  private final UnaryOperator<String> spelling;

  ClueFiles(FolderContents contents) {
    List<Path> paths = new ArrayList<>(contents.table("clues", "id").stream().toList());
    paths.addAll(contents.tables("clues"));
    List<CsvFile> files = new ArrayList<>();
    for (Path path : paths) {
      files.add(
          contents.read(path, "clues", StudyFolder.MOST_CLUES, "id", "source", "card", "clue"));
      if (files.getLast().columns().isEmpty()) {
        // Otherwise every code would be reported for want of its clue.
        contents.problems.refuseIfAny();
      }
    }
    List<CsvRow> rows = files.stream().flatMap(file -> file.rows().stream()).toList();
    spelling = Names.commonest(rows.stream().map(row -> row.get("source")).toList());
    cards = new Cards(contents, rows.stream().map(row -> row.required("card")).toList());
    files.forEach(this::read);
    refuseOddBoards();
    ThirdPartyLookup.resolve(clues, seen);
    clues.values().forEach(clue -> clue.others().forEach(cards::add));
  }

  private void read(CsvFile file) {
    List<String> columns = file.columns();
    String others =
        columns.contains("others")
            ? "others"
            : columns.stream().filter(name -> name.matches(OTHERS)).findFirst().orElse("others");
    boolean referring = columns.containsAll(OF_ORIGIN);
    List<String> read = new ArrayList<>(List.of(others, "model", "escaped"));
    read.addAll(referring ? OF_ORIGIN : List.of());
    file.noteColumnsBesides(read);
    boolean boardFollows = columns.indexOf(others) == columns.indexOf("clue") + 1;
    Map<String, CsvRow> firstOfSource = new HashMap<>();
    Map<String, CsvRow> ids = new HashMap<>();
    List<Clue> mine = new ArrayList<>();
    boolean shared = false;
    for (CsvRow row : file.rows()) {
      List<String> board = row.optional(others).isEmpty() ? List.of() : cards.listed(row, others);
      row.checkWhole("clue", boardFollows && board.stream().allMatch(cards::isLikely));
      Clue clue = clue(row, board, referring);
      CsvRow first = firstOfSource.computeIfAbsent(clue.source(), _ -> row);
      if (first.optional("model").isEmpty() != clue.model().isEmpty()) {
        row.problem(
            "the source %s has rows with and without a model (see line %d). If the model is part of a clue, put quotes around the clue"
                .formatted(clue.source(), first.line()));
      }
      if (clue.id().isEmpty() || !row.isFirst("id " + clue.id(), ids)) {
        continue;
      }
      CsvRow elsewhere = seen.putIfAbsent(clue.id(), row);
      if (elsewhere == null) {
        clues.put(clue.id(), clue);
        keepAsReleased(
            clue, row, row.optional(others).isEmpty() ? row.get(others) : "", board, file);
        mine.add(clue);
      } else if (!shared) {
        shared = true;
        row.problem(
            "the id %s is also on %s. Put a prefix, such as %s-, before every id of this file, and of any answers typed for its clues; or delete the file, if it is a copy"
                .formatted(clue.id(), elsewhere.place(), Names.key(clue.source())));
      }
    }
    oddBoards(mine).stream()
        .filter(clue -> !Cards.MARK.matcher(row(clue).get(others)).find())
        .forEach(odd::add);
  }

  /** Format 1 kept a card's ending, both took NA for a card, and format 2 misread some cells. */
  private void keepAsReleased(
      Clue clue, CsvRow row, String missing, List<String> board, CsvFile file) {
    List<String> rest =
        missing.isEmpty() ? board.stream().map(Names::card).toList() : List.of(Names.card(missing));
    String card = Names.card(row.get("card"));
    String text =
        file.isWorkbook()
            ? clue.text().replace("\r", "_x000D_").replaceFirst("^\\d+$", "$0.0")
            : clue.text();
    if (!card.equals(clue.card()) || !rest.equals(clue.others()) || !text.equals(clue.text())) {
      asReleased.put(clue.id(), new Clue(clue.id(), clue.source(), card, text, rest, ""));
    }
  }

  /**
   * The end of a clue with a comma, or a list that a spreadsheet took for one number, makes a short
   * board of cards that the file has nowhere else. In a file of mostly such boards, they are meant.
   */
  private static List<Clue> oddBoards(List<Clue> clues) {
    Multiset<String> uses = uses(clues);
    List<Clue> lone =
        clues.stream()
            .filter(c -> c.hasBoard() && c.others().stream().allMatch(o -> uses.count(o) == 1))
            .toList();
    var sizes = HashMultiset.create(clues.stream().map(c -> c.others().size()).toList());
    return lone.stream()
        .filter(_ -> 2 * lone.size() <= clues.size())
        .filter(c -> c.others().size() <= 2 || sizes.count(c.others().size()) == 1)
        .toList();
  }

  private void refuseOddBoards() {
    Multiset<String> uses = uses(odd.isEmpty() ? List.of() : clues.values());
    for (Clue clue : odd) {
      String board = String.join(" ", clue.others());
      boolean words = clue.others().stream().anyMatch(card -> card.matches("\\D+"));
      if ((words || board.matches("\\d+"))
          && clue.others().stream().noneMatch(card -> cards.has(card) || uses.count(card) > 1)) {
        row(clue)
            .problem(
                "the board is \"%s\", which names no card that the study has elsewhere. If this is part of the clue, put quotes around the clue; if not, put ; after each card"
                    .formatted(board));
      }
    }
  }

  private static Multiset<String> uses(Collection<Clue> clues) {
    Multiset<String> uses = HashMultiset.create();
    for (Clue clue : clues) {
      uses.add(clue.card());
      uses.addAll(clue.others());
    }
    return uses;
  }

  private CsvRow row(Clue clue) {
    return Objects.requireNonNull(seen.get(clue.id()));
  }

  private Clue clue(CsvRow row, List<String> board, boolean referring) {
    String card = cards.name(row.get("card"));
    if (NO_CARD.matcher(Names.card(row.get("card"))).matches()) {
      row.problem("card is \"" + row.get("card") + "\", which marks a missing value");
    }
    String text = row.text("clue");
    Clue clue =
        new Clue(
            row.required("id"),
            spelling.apply(row.required("source")),
            card,
            row.get("escaped").equalsIgnoreCase("yes") ? text.replaceFirst("^'", "") : text,
            others(row, card, board),
            row.optional("model"),
            referring
                ? new Origin(
                    row.optional("origin"),
                    row.optional("board"),
                    row.optional("round"),
                    row.optional("text_sha256"))
                : Origin.NONE);
    if (!clue.isThirdParty()) {
      var _ = row.required("clue");
    } else if (row.optional("clue").isEmpty()) {
      // R saves the empty cell of a reference as NA.
      return new Clue(
          clue.id(), clue.source(), card, "", clue.others(), clue.model(), clue.origin());
    }
    return clue;
  }

  private List<String> others(CsvRow row, String target, List<String> typed) {
    if (typed.size() >= StudyFolder.MOST_CARDS_ON_BOARD) {
      row.problem("a board may have at most " + StudyFolder.MOST_CARDS_ON_BOARD + " cards");
      return List.of();
    }
    List<String> others = new ArrayList<>();
    for (String part : typed) {
      String card = cards.name(part);
      if (card.equals(target)) {
        row.problem("others has the target, " + card + "; list only the rest of the board");
      } else if (others.contains(card)) {
        row.problem("others has card " + card + " twice");
      }
      others.add(card);
    }
    return List.copyOf(others);
  }
}
