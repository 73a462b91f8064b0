package ambiguity.dixit;

import ambiguity.data.CsvFile;
import ambiguity.data.CsvRow;
import ambiguity.data.Measures;
import ambiguity.data.Problems;
import ambiguity.data.Upstream;
import ambiguity.report.Rows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.Table;

/**
 * A round that people played, from the third-party source {@code dixit-rounds}.
 *
 * @param id its split and data row, such as {@code val:17}
 * @param players how many played, the storyteller too
 * @param target the storyteller's card
 * @param shares each card on the board, with its share of the votes
 */
public record Round(
    String id, int players, String clue, String target, Map<String, Double> shares) {
  /** Every round of the validation and test splits. */
  public static List<Round> all() {
    return withId(_ -> true);
  }

  /** The rounds that were recorded whole: their shares of the votes add up to 1. */
  public static List<Round> valid() {
    return all().stream().filter(round -> Math.abs(round.total() - 1) < 0.01).toList();
  }

  /**
   * The valid rounds: round (the id), card (the target), players, clue, words, board (its cards),
   * votes (on the target), found (their share), and 0 or 1 for nobody and everybody found it.
   */
  public static Table table() {
    Rows rows =
        new Rows("round card players clue words board votes found nobody everybody".split(" "));
    for (Round round : valid()) {
      int found = round.found();
      rows.add(
          List.of(round.id, round.target, round.players, round.clue),
          ClueText.words(round.clue).size(),
          String.join(" ", round.cards()),
          List.of(found, (double) found / round.voters(), found == 0, found == round.voters()));
    }
    Table table = rows.table().setName("rounds");
    // Tablesaw groups by whole numbers only.
    return table.replaceColumn("players", table.doubleColumn("players").asIntColumn());
  }

  /**
   * The valid rounds without their text, which needs nothing fetched: round, card, players, words
   * (the clue's length) and outcome, with a column of 0 and 1 for each of {@link Outcomes#NAMES}.
   */
  public static Table measured() {
    Table rounds = Measures.read("dixit-real-rounds", "round", "card", "outcome");
    List<String> ended = rounds.stringColumn("outcome").asList();
    for (String outcome : Outcomes.NAMES) {
      rounds.addColumns(
          DoubleColumn.create(outcome, ended.stream().mapToDouble(o -> o.equals(outcome) ? 1 : 0)));
    }
    return rounds.replaceColumn("players", rounds.doubleColumn("players").asIntColumn());
  }

  /** The rounds whose id is wanted. */
  public static List<Round> withId(Predicate<String> wanted) {
    Upstream source = Upstream.named("dixit-rounds");
    Problems problems = new Problems();
    List<Round> rounds = new ArrayList<>();
    for (String split : List.of("val", "test")) {
      List<CsvRow> rows =
          CsvFile.read(source.file("data/X_" + split + ".csv"), problems, "players", "description")
              .rows();
      List<CsvRow> targets =
          CsvFile.read(source.file("data/y_" + split + ".csv"), problems, "target").rows();
      for (int i = 0; i < rows.size(); i++) {
        String id = split + ":" + (i + 1);
        if (wanted.test(id)) {
          rounds.add(read(id, rows.get(i), targets.get(i)));
        }
      }
    }
    problems.refuseIfAny();
    return rounds;
  }

  private static Round read(String id, CsvRow row, CsvRow target) {
    int players = row.count("players");
    Map<String, Double> shares = new LinkedHashMap<>();
    for (int n = 1; n <= players; n++) {
      shares.put(String.valueOf(row.count("c" + n + "_card")), row.number("c" + n + "_success"));
    }
    String clue = ClueText.clean(row.text("description"));
    return new Round(id, players, clue, String.valueOf(target.count("target")), shares);
  }

  /** The board, in order of number. */
  public List<String> cards() {
    return shares.keySet().stream().sorted(Comparator.comparingInt(Integer::parseInt)).toList();
  }

  /** What the shares of the votes add up to. */
  public double total() {
    return shares.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  /** Every player but the storyteller. */
  public int voters() {
    return players - 1;
  }

  /** How many voters chose a card. */
  public int votes(String card) {
    return (int) Math.round(shares.getOrDefault(card, 0.0) * voters());
  }

  /** How many voters chose the target. */
  public int found() {
    return votes(target);
  }

  /** Who found the target: nobody, some or everybody. */
  public String outcome() {
    return found() == 0 ? "nobody" : found() == voters() ? "everybody" : "some";
  }
}
