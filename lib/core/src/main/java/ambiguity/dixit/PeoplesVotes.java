package ambiguity.dixit;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import ambiguity.data.CsvFile;
import ambiguity.data.CsvRow;
import ambiguity.data.Problems;
import ambiguity.data.Tables;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.Names;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.stats.Estimate;
import ambiguity.stats.Paired;
import ambiguity.stats.TwoWay;
import ambiguity.stats.TwoWay.Ballot;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.SetMultimap;
import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/**
 * What people, as against models, made of a study's clues: their share of votes on the target, and
 * whether nobody, some or everybody found it.
 */
public final class PeoplesVotes {
  private final ListMultimap<String, Ballot> bySource = ArrayListMultimap.create();
  private final ListMultimap<String, Ballot> byClue = ArrayListMultimap.create();
  private final Map<String, List<Clue>> clues;

  /** For each clue, whose sheets have it. After a deal, only the dealt sheets count. */
  private final SetMultimap<String, String> asked = HashMultimap.create();

  private final int usualVoters;

  /** Takes the votes of every listener who is a person, and the plan from {@code keys/}. */
  public PeoplesVotes(StudyFolder folder) {
    clues = folder.cluesById().stream().collect(groupingBy(Clue::source));
    Map<String, Boolean> isModel = new HashMap<>();
    folder.listed().forEach(listed -> isModel.put(listed.name(), listed.isModel()));
    var cast =
        folder.votes().stream()
            .filter(vote -> vote.votes() > 0)
            .filter(
                v -> !isModel.computeIfAbsent(v.listener(), n -> Participant.named(n).isModel()))
            .collect(groupingBy(Vote::id, groupingBy(Vote::listener)));
    for (Clue clue : folder.cluesById()) {
      cast.getOrDefault(clue.id(), Map.of())
          .forEach(
              (voter, votes) -> {
                Ballot ballot = new Ballot(clue.id(), clue.card(), voter, onTarget(clue, votes));
                bySource.put(clue.source(), ballot);
                byClue.put(clue.id(), ballot);
              });
    }
    List<CsvRow> keys = keys(folder.dir().resolve("keys"));
    boolean dealt = keys.stream().anyMatch(row -> !row.get("deal").isEmpty());
    for (CsvRow row : keys) {
      if (row.get("replaced_by").isEmpty() && !(dealt && row.get("deal").isEmpty())) {
        asked.put(row.get("id"), Names.key(row.get("name")));
      }
    }
    usualVoters =
        dealt ? 0 : commonest(byClue.keySet().stream().map(byClue.keys()::count).toList());
  }

  private static List<CsvRow> keys(Path folder) {
    File[] files = folder.toFile().listFiles((_, name) -> name.matches("[^.].*-votes\\.csv"));
    Problems problems = new Problems();
    List<CsvRow> rows =
        Stream.of(Objects.requireNonNullElse(files, new File[0]))
            .flatMap(file -> CsvFile.read(file.toPath(), problems, "id", "name").rows().stream())
            .toList();
    problems.refuseIfAny();
    return rows;
  }

  private static double onTarget(Clue clue, List<Vote> votes) {
    return votes.stream().filter(v -> v.card().equals(clue.card())).mapToDouble(Vote::votes).sum()
        / votes.stream().mapToDouble(Vote::votes).sum();
  }

  private static int commonest(List<Integer> counts) {
    return counts.stream().collect(groupingBy(n -> n, counting())).entrySet().stream()
        .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
        .map(Map.Entry::getKey)
        .orElse(0);
  }

  /** The sources on whose clues a person has voted, in alphabetical order. */
  public List<String> sources() {
    return bySource.keySet().stream().sorted().toList();
  }

  /** The people who have voted. */
  public List<String> voters() {
    return bySource.values().stream().map(Ballot::voter).distinct().sorted().toList();
  }

  /** The people who have a sheet, and have not voted. */
  public List<String> awaited() {
    Set<String> voted = voters().stream().map(Names::key).collect(toSet());
    return asked.values().stream()
        .distinct()
        .filter(name -> !voted.contains(name))
        .sorted()
        .toList();
  }

  /** A source's share of votes on the target, allowing for cards and voters; n counts clues. */
  public Estimate share(String source) {
    return TwoWay.share(bySource.get(source));
  }

  /** That share minus the baseline's, among the people who voted on clues from both. */
  public Paired.Result compare(String source, String baseline) {
    return TwoWay.compare(amongVotersOf(baseline, source), amongVotersOf(source, baseline));
  }

  private List<Ballot> amongVotersOf(String other, String source) {
    Set<String> voters = bySource.get(other).stream().map(Ballot::voter).collect(toSet());
    return bySource.get(source).stream().filter(ballot -> voters.contains(ballot.voter())).toList();
  }

  /**
   * A row for each of a source's clues that is on a sheet or has a vote: id, card, its planned and
   * actual voters, and the columns nobody, some and everybody for {@link ByCard}.
   *
   * <p>The more voters, the likelier is "some". So those three are NaN until a clue has all its
   * planned voters, at least two, and votes beyond the plan do not count for them. A deal sets the
   * plan. Without one it is the commonest number of voters, or the clue's sheets if they are more.
   */
  public Table outcomes(String source) {
    Table table = Table.create(source, StringColumn.create("id"), StringColumn.create("card"));
    List<String> numbers = List.of("planned", "voters", "nobody", "some", "everybody");
    numbers.forEach(name -> table.addColumns(DoubleColumn.create(name)));
    for (Clue clue : clues.getOrDefault(source, List.of())) {
      Set<String> names = asked.get(clue.id());
      List<Ballot> votes = byClue.get(clue.id());
      int planned = Math.max(names.size(), usualVoters);
      double[] found =
          votes.stream()
              .sorted(
                  Comparator.<Ballot, Boolean>comparing(b -> !names.contains(Names.key(b.voter())))
                      .thenComparing(Ballot::voter))
              .limit(planned)
              .mapToDouble(Ballot::found)
              .toArray();
      if (names.size() + votes.size() > 0) {
        boolean whole = planned > 1 && found.length == planned;
        Outcomes end = whole ? Outcomes.among(found) : Outcomes.of(Double.NaN, Double.NaN);
        double[] cells = {planned, votes.size(), end.nobody(), end.some(), end.everybody()};
        table.stringColumn("id").append(clue.id());
        table.stringColumn("card").append(clue.card());
        numbers.forEach(name -> table.doubleColumn(name).append(cells[numbers.indexOf(name)]));
      }
    }
    return table;
  }

  /** Those rows of {@link #outcomes} whose clues have all their voters. */
  public Table complete(String source) {
    Table all = outcomes(source);
    return Tables.rows(all, all.doubleColumn("some").isNotMissing().toArray());
  }
}
