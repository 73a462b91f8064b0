package ambiguity.dixit.folder;

import ambiguity.data.CsvFile;
import ambiguity.data.CsvRow;
import ambiguity.data.Project;
import ambiguity.dixit.Codebook;
import ambiguity.dixit.Coding;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.Vote;
import com.google.common.base.Suppliers;
import com.google.common.collect.ListMultimap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads {@code codes/} and {@code votes/}. Answers that come twice count once, if they agree. */
final class AnswerFiles {
  /** What a sheet or a protocol puts beside the answers. */
  private static final List<String> SHOWN =
      List.of("fingerprint", "clue", "card", "others", "board", "note", "batch");

  private static final Path STORED = Path.of(StudyFolder.BUILT_IN);

  /** A clue and, as {@link Names#key} has it, who answered. */
  private record Asked(String id, String name) {}

  /** An answer and where it starts. Keeping its row would keep the whole file in memory. */
  private record Given<T>(String name, Map<String, T> answers, Path file, long line) {}

  /** The coders and listeners whose answers were copied from the built-in study. */
  final Set<String> stored = new TreeSet<>();

  /** The files that repeat the text or the board of a third-party clue. */
  final Set<Path> quoting = new TreeSet<>();

  private final FolderContents contents;
  private final Supplier<ListMultimap<String, Path>> files;
  private final Cards cards;
  private final ClueIds ids;
  private final Map<String, String> tidied = new HashMap<>();
  private final Map<String, String> keys = new HashMap<>();

  AnswerFiles(FolderContents contents, ClueFiles clues, PictureHashes pictures) {
    this.contents = contents;
    this.files = Suppliers.memoize(contents::answers);
    this.cards = clues.cards;
    this.ids = new ClueIds(contents, clues, pictures);
  }

  List<Coding> codings(Codebook codebook) {
    List<String> dimensions = codebook.names();
    Map<Asked, Given<String>> given = new LinkedHashMap<>();
    // Few combinations of codes occur, so each is kept once. As keys, maps would collide in a hash.
    Map<String, Map<String, String>> combinations = new HashMap<>();
    for (Path path : files.get().get("coder")) {
      CsvFile file = read(path, "codes", dimensions, "id", "coder");
      if (dimensions.stream().noneMatch(file::has)) {
        contents.problems.add(
            path,
            "needs a row for each clue and coder, under id, coder and any of %s. A form's export, with one row for each coder, must be rearranged so"
                .formatted(String.join(", ", dimensions)));
        continue;
      }
      int blank = 0;
      for (CsvRow row : file.rows()) {
        Map<String, String> read = codebook.codesIn(row);
        String key = String.join("\0", read.keySet()) + "\0" + String.join("\0", read.values());
        Map<String, String> codes = combinations.computeIfAbsent(key, _ -> read);
        if (codes.isEmpty()) {
          blank++;
          continue;
        }
        var answer = new Given<>(name(path, row, "coder"), codes, path, row.line());
        for (Clue clue : ids.resolve(row, false).stream().toList()) {
          checkTarget(row, clue);
          given.merge(
              asked(clue, answer), answer, (first, _) -> merged(first, codes, row, codebook));
        }
      }
      noteBlank(file, blank, "code");
    }
    UnaryOperator<String> spelling = spelling(given);
    List<Coding> codings = new ArrayList<>();
    given.forEach(
        (asked, by) ->
            codings.add(new Coding(asked.id(), spelling.apply(by.name()), by.answers())));
    return List.copyOf(codings);
  }

  private void checkTarget(CsvRow row, Clue clue) {
    String card = row.optional("card");
    if (!card.isEmpty()
        && row.get("id").equals(clue.id())
        && !cards.name(card).equals(clue.card())) {
      row.problem(
          "the card is %s here, but %s for id %s. If ids were changed, change them here too"
              .formatted(card, clue.card(), clue.id()));
    }
  }

  /** A coder may answer a clue's questions in different files. */
  private static Given<String> merged(
      Given<String> first, Map<String, String> codes, CsvRow row, Codebook codebook) {
    Map<String, String> all = new LinkedHashMap<>(first.answers());
    codes.forEach(
        (dimension, code) -> {
          String earlier = all.putIfAbsent(dimension, code);
          if (earlier != null && !earlier.equals(code)) {
            row.problem(
                "%s is %s here, but %s gave this clue %s before (see %s). Keep one of them"
                    .formatted(dimension, code, first.name(), earlier, place(first)));
          }
        });
    codebook.check(all, row);
    return new Given<>(first.name(), all, first.file(), first.line());
  }

  List<Vote> votes() {
    Map<Asked, Given<Integer>> given = new LinkedHashMap<>();
    for (Path path : files.get().get("listener")) {
      ballots(path)
          .forEach(
              (asked, ballot) -> {
                Given<Integer> first = given.putIfAbsent(asked, ballot);
                if (first != null && !first.answers().equals(ballot.answers())) {
                  contents.problems.add(
                      path,
                      ballot.line(),
                      "%s voted otherwise on this clue before (see %s). Keep one of them"
                          .formatted(first.name(), place(first)));
                }
              });
    }
    UnaryOperator<String> spelling = spelling(given);
    List<Vote> votes = new ArrayList<>();
    given.forEach(
        (asked, ballot) -> {
          String listener = spelling.apply(ballot.name());
          ballot.answers().forEach((card, n) -> votes.add(new Vote(asked.id(), listener, card, n)));
        });
    return votes;
  }

  /** A listener's votes for one clue may take several rows, but only of one file. */
  private Map<Asked, Given<Integer>> ballots(Path path) {
    CsvFile file = read(path, "votes", List.of(), "id", "listener", "card", "votes");
    if (file.columns().isEmpty()) {
      contents.problems.add(
          path,
          "is empty, or lacks a row for each clue, listener and chosen card. A form's export, with one row for each listener, must be rearranged so");
    }
    Map<Asked, Given<Integer>> ballots = new LinkedHashMap<>();
    int blank = 0;
    for (CsvRow row : file.rows()) {
      // A sheet comes with its one vote filled in, and lacks only the card.
      if (row.get("card").isEmpty() && List.of("", "0", "1").contains(row.get("votes"))) {
        blank++;
        continue;
      }
      var fresh =
          new Given<Integer>(name(path, row, "listener"), new LinkedHashMap<>(), path, row.line());
      int count = row.count("votes");
      for (Clue clue : ids.resolve(row, !path.endsWith(STORED)).stream().toList()) {
        Given<Integer> ballot = ballots.computeIfAbsent(asked(clue, fresh), _ -> fresh);
        if (ballot.answers().putIfAbsent(card(row, clue), count) != null) {
          row.problem(
              "duplicate vote by %s for this clue and card (see line %d)"
                  .formatted(fresh.name(), ballot.line()));
        }
      }
    }
    noteBlank(file, blank, "card");
    return ballots;
  }

  private String card(CsvRow row, Clue clue) {
    String typed = row.required("card");
    String card = cards.name(typed);
    boolean unfetched = !clue.hasBoard() && !clue.origin().round().isEmpty();
    if (clue.hasBoard() && !card.equals(clue.card()) && !clue.others().contains(card)) {
      row.problem(
          "card \"%s\" is not on the board of clue %s; allowed: %s"
              .formatted(typed, clue.id(), String.join(", ", clue.board())));
    } else if (unfetched && !ThirdParty.CARDS.contains(ThirdParty.number(card))) {
      row.problem("the standard deck has no card \"%s\"".formatted(typed));
    } else if (clue.isWhole() && !cards.has(typed) && row.optional("fingerprint").isEmpty()) {
      // A command, which leaves a fingerprint, may have shown a board that the folder lacks.
      row.problem(
          "the study has no card \"%s\". If nobody voted, leave it empty; if it is a card, list it under others in clues.csv"
              .formatted(typed));
    }
    return card;
  }

  private CsvFile read(Path path, String kind, List<String> answers, String... required) {
    CsvFile file = contents.read(path, "rows of " + kind, StudyFolder.MOST_ANSWERS, required);
    List<String> known = new ArrayList<>(SHOWN);
    known.addAll(answers);
    file.noteColumnsBesides(known);
    if (Stream.of("clue", "others", "board").anyMatch(file::has)
        && file.rows().stream().anyMatch(ids::quotesThirdParty)) {
      quoting.add(path);
    }
    return file;
  }

  private String name(Path path, CsvRow row, String column) {
    String name = tidied.computeIfAbsent(row.required(column), Names::tidy);
    if (path.endsWith(STORED)) {
      stored.add(name);
    }
    return name;
  }

  private Asked asked(Clue clue, Given<?> answer) {
    return new Asked(clue.id(), keys.computeIfAbsent(answer.name(), Names::key));
  }

  private static <T> UnaryOperator<String> spelling(Map<Asked, Given<T>> given) {
    return Names.commonest(given.values().stream().map(Given::name).toList());
  }

  private static String place(Given<?> answer) {
    return Project.name(answer.file()) + ", line " + answer.line();
  }

  private void noteBlank(CsvFile file, int blank, String what) {
    if (blank == file.rows().size()) {
      contents.problems.note(file.path(), "is empty: it has no answers.");
    } else if (blank > 0) {
      String rows = blank == 1 ? "1 row" : blank + " rows";
      contents.problems.note(file.path(), "has " + rows + " with no " + what + ".");
    }
  }
}
