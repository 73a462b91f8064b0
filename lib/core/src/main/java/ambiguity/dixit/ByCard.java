package ambiguity.dixit;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import ambiguity.data.Tables;
import ambiguity.stats.Estimate;
import ambiguity.stats.Intervals;
import ambiguity.stats.Paired;
import ambiguity.stats.Range;
import ambiguity.stats.Sample;
import ambiguity.stats.Spearman;
import ambiguity.stats.Unpaired;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/**
 * The statistics of a table of items, always with the target card as the cluster. Unless a range is
 * stated, the column words has no upper limit, and every other runs from 0 to 1.
 */
public final class ByCard {
  private ByCard() {}

  /** The range chooses the method, so it follows from what the column is, not from its values. */
  static Range rangeOf(String column) {
    return column.equals("words") ? Range.NON_NEGATIVE : Range.UNIT;
  }

  /** A column, summed by card. Missing values are left out. */
  public static Sample sample(Table items, String column) {
    return Tables.sample(items, column, "card");
  }

  /** The share of items with a 1 in the column. */
  public static Estimate share(Table items, String outcome) {
    return Intervals.share(sample(items, outcome));
  }

  /** The mean of a column that runs from 0 to 1, such as the share of votes on the target. */
  public static Estimate meanShare(Table items, String column) {
    return share(items, column);
  }

  /** The mean of words, or of a column from 0 to 1. */
  public static Estimate mean(Table items, String column) {
    return mean(items, column, rangeOf(column));
  }

  /** The mean of a column whose values could lie anywhere in this range. */
  public static Estimate mean(Table items, String column, Range range) {
    return Intervals.mean(sample(items, column), range);
  }

  /** The first table's mean minus the second's, card by card, for words or a column from 0 to 1. */
  public static Paired.Result compare(Table first, Table second, String outcome) {
    return compare(first, second, outcome, rangeOf(outcome));
  }

  /** The same for a column whose values could lie anywhere in this range. */
  public static Paired.Result compare(Table first, Table second, String column, Range range) {
    Paired.Result gap = Paired.compare(sample(first, column), sample(second, column), range);
    String advice = "no card has both; ByCard.compareUnpaired takes groups on different cards";
    return gap.difference().isDefined()
        ? gap
        : new Paired.Result(Estimate.undefined(0, advice), gap.p(), gap.ofShares());
  }

  /** The first table's mean minus the second's, where they share no card; see {@link Unpaired}. */
  public static Paired.Result compareUnpaired(Table first, Table second, String column) {
    return compareUnpaired(first, second, column, rangeOf(column));
  }

  /** The same for a column whose values could lie anywhere in this range. */
  public static Paired.Result compareUnpaired(
      Table first, Table second, String column, Range range) {
    return Unpaired.compare(sample(first, column), sample(second, column), range);
  }

  /** The rank correlation of two columns; see {@link Spearman}. */
  public static Estimate spearman(Table items, String x, String y) {
    return Spearman.correlation(
        Tables.numbers(items, x), Tables.numbers(items, y), Tables.labels(items, "card"));
  }

  /** The share of all pairs of clues for one card that have the same wording; n counts pairs. */
  public static Estimate repeats(Table items) {
    String[] cards = Tables.labels(items, "card");
    String[] wordings = Tables.labels(items, "wording");
    var uses =
        IntStream.range(0, cards.length)
            .boxed()
            .collect(groupingBy(i -> cards[i], groupingBy(i -> wordings[i], counting())));
    Map<String, Sample.Total> pairs = new HashMap<>();
    long all = 0;
    for (var card : uses.entrySet()) {
      long among = pairs(card.getValue().values().stream().mapToLong(n -> n).sum());
      double alike = card.getValue().values().stream().mapToLong(ByCard::pairs).sum();
      all += among;
      if (all > Integer.MAX_VALUE) {
        return Estimate.undefined(0, "more than two billion pairs of clues");
      }
      if (among > 0) {
        pairs.put(card.getKey(), new Sample.Total(alike, (int) among));
      }
    }
    return pairs.isEmpty()
        ? Estimate.undefined(0, "no card has two clues")
        : Intervals.share(new Sample(pairs));
  }

  private static long pairs(long clues) {
    return clues * (clues - 1) / 2;
  }
}
