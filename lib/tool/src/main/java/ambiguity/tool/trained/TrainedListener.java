package ambiguity.tool.trained;

import static ambiguity.dixit.ThirdParty.CARDS;
import static java.util.stream.Collectors.averagingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import ambiguity.data.Measures;
import ambiguity.data.Tables;
import ambiguity.dixit.BuiltIn;
import ambiguity.dixit.ClueText;
import ambiguity.dixit.Forecast;
import ambiguity.dixit.Outcomes;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.report.Board;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.Table;

/**
 * A linear map from a clue's embedding to a score for each card of the standard deck. Notebook 03
 * fits it to real players' votes.
 *
 * @param centre the mean embedding of the rounds that it was fitted to
 * @param weights a row for each number of an embedding, and a column for each card
 */
public record TrainedListener(RealVector centre, RealMatrix weights) {
  private static final int CARDS_SHOWN = 6;

  /** How strongly players would link one clue with each card. The average card scores 0. */
  public record Scores(RealVector byCard) {
    public double of(String card) {
      return byCard.getEntry(CARDS.indexOf(card));
    }

    public String best(List<String> cards) {
      return cards.stream().max(Comparator.comparingDouble(this::of)).orElseThrow();
    }

    /** The target's score minus that of the best other card on the board. */
    public double margin(String target, List<String> board) {
      return of(target) - of(best(board.stream().filter(card -> !card.equals(target)).toList()));
    }
  }

  /** The listener that notebook 03 fitted, from {@code data/measures}. */
  public static TrainedListener stored() {
    Table table = Measures.read("dixit-trained-weights");
    double[][] byCard =
        CARDS.stream()
            .map(card -> table.numberColumn(card).asDoubleArray())
            .toArray(double[][]::new);
    return new TrainedListener(
        MatrixUtils.createRealVector(table.numberColumn("centre").asDoubleArray()),
        MatrixUtils.createRealMatrix(byCard).transpose());
  }

  /** The cards that players would most link with a clue, the strongest first, with their scores. */
  public static Board links(String clue) {
    Scores scores = stored().hear(List.of(clue)).getFirst();
    List<String> cards =
        CARDS.stream()
            .sorted(Comparator.comparingDouble(scores::of).reversed())
            .limit(CARDS_SHOWN)
            .toList();
    return new Board(
        clue,
        "",
        cards.stream().map(card -> "card %s: %.3f".formatted(card, scores.of(card))).toList(),
        cards.stream().map(ThirdParty::picture).toList());
  }

  /**
   * The chances that nobody, some or everybody at a table of six would find a card from a clue: the
   * mean over the study's five boards for that card.
   */
  public static Outcomes forecast(String clue, String card) {
    List<List<String>> boards = studyBoards().get(card);
    if (boards == null) {
      throw Tables.unknown("card", card, List.of("the numbers 1 to 84"));
    }
    Scores scores = stored().hear(List.of(clue)).getFirst();
    Forecast fit = Forecast.trained();
    List<Outcomes> chances = boards.stream().map(b -> fit.at(scores.margin(card, b))).toList();
    return Outcomes.of(
        chances.stream().collect(averagingDouble(Outcomes::nobody)),
        chances.stream().collect(averagingDouble(Outcomes::everybody)));
  }

  /** The boards of the built-in study, by their target. */
  static Map<String, List<List<String>>> studyBoards() {
    return StudyFolder.readClues(BuiltIn.FOLDER).requireClues().clues().stream()
        .filter(clue -> clue.source().equals("human"))
        .collect(groupingBy(Clue::card, mapping(Clue::board, toList())));
  }

  /** The scores of clues as people type them. */
  public List<Scores> hear(List<String> clues) {
    // Cleaning keeps the first line only, which suits a model's reply but not a spreadsheet's cell.
    return scores(
        Encoder.embed(
            clues.stream().map(clue -> ClueText.clean(clue.replaceAll("\\R", " "))).toList()));
  }

  /** The scores of each row of embeddings. */
  public List<Scores> scores(RealMatrix embeddings) {
    return IntStream.range(0, embeddings.getRowDimension())
        .mapToObj(row -> embeddings.getRowVector(row).subtract(centre))
        .map(centred -> new Scores(weights.preMultiply(centred)))
        .toList();
  }

  /** The form that {@link #stored} reads. */
  public Table table() {
    Table table = Table.create(DoubleColumn.create("centre", centre.toArray()));
    for (String card : CARDS) {
      table.addColumns(DoubleColumn.create(card, weights.getColumn(CARDS.indexOf(card))));
    }
    return table;
  }
}
