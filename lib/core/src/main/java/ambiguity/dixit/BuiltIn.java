package ambiguity.dixit;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingInt;
import static java.util.stream.Collectors.toSet;

import ambiguity.data.Problems;
import ambiguity.data.Project;
import ambiguity.data.Source;
import ambiguity.data.Tables;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.report.Board;
import ambiguity.report.Legend;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The project's own Dixit study: the study folder {@code data/raw/dixit}. */
public final class BuiltIn {
  /** Where it is. */
  public static final Path FOLDER = Project.file("data/raw/dixit");

  private static final List<String> PANELS = List.of("first", "second", "third");
  private static final List<String> LISTENERS = List.of("model-x", "model-y");
  private static final int VOTES_PER_LISTENER = 10;
  private static final Map<String, UnaryOperator<Table>> SUBSETS =
      Map.of(
          "arena-creative", items -> Tables.where(items, "style", "creative"),
          "arena-anthropic", items -> Tables.where(items, "maker", "anthropic"));

  private BuiltIn() {}

  /**
   * The study under the first panel's codes and the two published listeners' votes. Whatever was
   * added to the folder is in it too, and counts in {@link Study#beside} and {@link Study#people}.
   * It needs no fetched files. Its items also have origin, board, round and model, as in {@code
   * clues.csv}; found, the share of real voters who chose the target, where the clue was played;
   * and the arena's maker and style.
   */
  public static Study study() {
    return study(folder());
  }

  /** The same, from a {@link #folder} that was read already. */
  public static Study study(StudyFolder folder) {
    requirePublished(folder);
    Map<String, ThirdParty.Measured> measures = ThirdParty.measures();
    var unplayed = new ThirdParty.Measured("", 0, "", Double.NaN, "");
    Function<Clue, ThirdParty.Measured> measured =
        c -> measures.getOrDefault(c.origin().id(), unplayed);
    List<Clue> clues = folder.cluesById();
    // Nobody voted on a clue that was moved to another board.
    var found =
        clues.stream()
            .mapToDouble(
                c -> c.source().equals("human-moved") ? Double.NaN : measured.apply(c).found());
    Table table =
        folder
            .table(() -> measures)
            .addColumns(
                column("origin", clues, clue -> clue.origin().id()),
                column("board", clues, clue -> clue.origin().board()),
                column("round", clues, clue -> clue.origin().round()),
                DoubleColumn.create("found", found),
                column("model", clues, Clue::model),
                column("maker", clues, BuiltIn::maker),
                column("style", clues, clue -> measured.apply(clue).style()));
    Study study =
        new Study(
            folder.codebook(),
            table,
            folder.codings(),
            folder.votes(),
            folder.listed(),
            folder.described(),
            SUBSETS);
    Legend.use(study.sources(_ -> true).stream().map(study::source).toList());
    return study.judgedBy(LISTENERS::contains).panel("first");
  }

  private static StringColumn column(String name, List<Clue> clues, Function<Clue, String> cell) {
    return StringColumn.create(name, clues.stream().map(cell).toList());
  }

  /** One maker publishes as both bytedance and bytedance-seed. */
  private static String maker(Clue clue) {
    return clue.source().equals("arena") ? clue.model().replaceFirst("(-seed)?/.*", "") : "";
  }

  /** Its clues, with all panels' codes. Third-party text and boards are there once fetched. */
  public static StudyFolder folder() {
    return StudyFolder.read(FOLDER);
  }

  /** The same with every text and board, or a refusal. */
  public static StudyFolder fetched() {
    return folder().requireClues();
  }

  /** An item's clue and cards, as a picture. It needs the fetched sources. */
  public static Board board(String id) {
    List<Clue> clues = StudyFolder.readClues(FOLDER).requireClues().clues();
    return clues.stream()
        .filter(clue -> clue.id().equals(id))
        .map(clue -> board(clue.text(), clue.card(), clue.board()))
        .findFirst()
        .orElseThrow(() -> Tables.unknown("id", id, clues.stream().map(Clue::id).toList()));
  }

  /** Any clue above any cards of the deck. */
  public static Board board(String clue, String target, List<String> cards) {
    return new Board(clue, target, cards, cards.stream().map(ThirdParty::picture).toList());
  }

  /**
   * All of a published panel saw the same published items and answered in full, so a gap there is
   * lost data. What was added may be partial, but may not join a published source.
   */
  private static void requirePublished(StudyFolder folder) {
    Problems problems = new Problems();
    var sources = folder.described().stream().filter(Source::published).map(Source::name).toList();
    var clues = folder.clues().stream().filter(clue -> sources.contains(clue.source())).toList();
    if (folder.described().stream()
        .noneMatch(s -> s.published() && s.role() == Source.Role.BASELINE)) {
      problems.add(folder.dir().resolve("sources.csv"), "it needs a published baseline");
    }
    Set<String> ids = clues.stream().map(Clue::id).collect(toSet());
    Map<String, String> panels = new TreeMap<>();
    LISTENERS.forEach(listener -> panels.put(listener, "listeners"));
    folder.listed().stream()
        .filter(one -> PANELS.contains(one.panel()))
        .forEach(one -> panels.put(one.name(), one.panel()));
    Map<String, Set<String>> judged = new HashMap<>();
    panels.keySet().forEach(name -> judged.put(name, new TreeSet<>()));
    for (Coding coding : folder.codings()) {
      Set<String> own = judged.get(coding.coder());
      if (own != null && ids.contains(coding.id())) {
        own.add(coding.id());
        for (Dimension d : folder.codebook().dimensions()) {
          if (d.appliesTo(coding.codes()) && !coding.codes().containsKey(d.name())) {
            problems.add(
                folder.dir().resolve("codes"),
                "%s has no %s by %s".formatted(coding.id(), d.name(), coding.coder()));
          }
        }
      }
    }
    folder.votes().stream()
        .filter(vote -> LISTENERS.contains(vote.listener()) && ids.contains(vote.id()))
        .collect(groupingBy(vote -> List.of(vote.id(), vote.listener()), summingInt(Vote::votes)))
        .forEach(
            (ballot, sum) -> {
              judged.computeIfAbsent(ballot.getLast(), _ -> new TreeSet<>()).add(ballot.getFirst());
              if (sum != VOTES_PER_LISTENER) {
                problems.add(
                    folder.dir().resolve("votes"),
                    "the votes for %s add up to %d, not 10"
                        .formatted(String.join(" by ", ballot), sum));
              }
            });
    panels.forEach(
        (name, panel) ->
            panels.keySet().stream()
                .filter(other -> panel.equals(panels.get(other)))
                .flatMap(other -> judged.getOrDefault(other, Set.of()).stream())
                .filter(id -> !judged.getOrDefault(name, Set.of()).contains(id))
                .forEach(id -> problems.add(folder.dir(), id + " has no answer by " + name)));
    clues.stream()
        .filter(clue -> clue.origin().id().isEmpty())
        .forEach(
            clue ->
                problems.add(
                    folder.dir().resolve("clues"),
                    "%s was added to the published source %s. Give it a source of its own, which sources.csv does not mark as published"
                        .formatted(clue.id(), clue.source())));
    problems.refuseIfAny();
  }
}
