package ambiguity.stats;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Shares of votes, and their gaps, where both the cards and the voters are a sample. The standard
 * error is the two-way cluster jackknife of MacKinnon, Nielsen and Webb (arXiv:2406.08880).
 *
 * <p>Leaving out each of J groups of votes in turn gives V = (J − 1)/J · Σ(θ₋ⱼ − θ)². This is done
 * for cards, for voters, and for each pair of a card and a voter. The variance is the largest of
 * V(cards), V(voters) and V(cards) + V(voters) − V(pairs), and t has one degree of freedom less
 * than the fewer of cards and voters.
 *
 * <p>One voter, one card, or votes that are all alike leave nothing to estimate that variance from.
 * The interval is then Gaffke's by card, and its note says so.
 */
public final class TwoWay {
  /** One voter's vote on one clue: {@code found} is 1 if it fell on the target, and 0 if not. */
  public record Ballot(String clue, String card, String voter, double found) {}

  /** A ballot of the first (0) or second (1) group, with its weight in that group's mean. */
  private record Weighed(Ballot ballot, int side, double weight) {}

  private static final String BY_CARD = "by card alone, for want of voters or of variation";

  private TwoWay() {}

  /**
   * The mean over clues of their share of votes on the target; n counts clues. The t interval is
   * taken on the logit scale, so that it stays between 0 and 1.
   */
  public static Estimate share(List<Ballot> ballots) {
    Sample clues = byClue(ballots);
    double share = clues.mean();
    List<Weighed> votes = weighed(ballots, 0, _ -> 1);
    double error = error(votes) / (share * (1 - share));
    if (!Double.isFinite(error)) {
      return byCard(Intervals.share(clues));
    }
    Estimate logit = ClusteredT.interval(Math.log(share / (1 - share)), error, freedom(votes), 0);
    return new Estimate(
        share, 1 / (1 + Math.exp(-logit.low())), 1 / (1 + Math.exp(-logit.high())), clues.size());
  }

  /**
   * The mean, over the cards that both groups have, of the first's share minus the second's. Groups
   * with no card in common get the difference of their shares. n counts cards.
   */
  public static Paired.Result compare(List<Ballot> first, List<Ballot> second) {
    List<Sample> clues = List.of(byClue(first), byClue(second));
    Set<String> shared = clues.getFirst().minus(clues.getLast()).totals().keySet();
    Paired.Result cards =
        shared.isEmpty()
            ? Unpaired.compare(clues.getFirst(), clues.getLast(), Range.UNIT)
            : Paired.compare(clues.getFirst(), clues.getLast());
    List<Weighed> votes = new ArrayList<>();
    for (int side = 0; side < 2; side++) {
      var totals = clues.get(side).totals();
      List<Ballot> own = side == 0 ? first : second;
      votes.addAll(
          shared.isEmpty()
              ? weighed(own, side, _ -> 1)
              : weighed(
                  own.stream().filter(ballot -> shared.contains(ballot.card())).toList(),
                  side,
                  card -> totals.getOrDefault(card, new Sample.Total(0, 1)).count()));
    }
    Estimate gap = cards.difference();
    double error = gap.isDefined() ? error(votes) : Double.NaN;
    return Double.isNaN(error)
        ? new Paired.Result(byCard(gap), cards.p(), true)
        : new Paired.Result(
            ClusteredT.interval(gap.value(), error, freedom(votes), gap.n()).within(-1, 1),
            ClusteredT.p(gap.value() / error, freedom(votes)),
            true);
  }

  private static Estimate byCard(Estimate e) {
    return e.isDefined() ? new Estimate(e.value(), e.low(), e.high(), e.n(), BY_CARD) : e;
  }

  private static Sample byClue(List<Ballot> ballots) {
    var clues = ballots.stream().collect(groupingBy(Ballot::clue)).values();
    return new Sample(
        clues.stream()
            .mapToDouble(own -> own.stream().mapToDouble(Ballot::found).sum() / own.size())
            .toArray(),
        clues.stream().map(own -> own.getFirst().card()).toArray(String[]::new));
  }

  /** A clue's voters share its weight, which is one over the divisor of its card. */
  private static List<Weighed> weighed(
      List<Ballot> ballots, int side, Function<String, Integer> divisor) {
    Map<String, Long> voters = ballots.stream().collect(groupingBy(Ballot::clue, counting()));
    return ballots.stream()
        .sorted(Comparator.comparing(Ballot::clue).thenComparing(Ballot::voter))
        .map(
            b ->
                new Weighed(
                    b, side, 1.0 / voters.getOrDefault(b.clue(), 1L) / divisor.apply(b.card())))
        .toList();
  }

  private static int freedom(List<Weighed> votes) {
    int cards = votes.stream().map(vote -> vote.ballot().card()).collect(toSet()).size();
    int voters = votes.stream().map(vote -> vote.ballot().voter()).collect(toSet()).size();
    return Math.min(cards, voters) - 1;
  }

  /** NaN if a side has one card or one voter, or if nothing varies. */
  private static double error(List<Weighed> votes) {
    var sides = votes.stream().collect(groupingBy(Weighed::side)).values();
    if (sides.stream().anyMatch(side -> freedom(side) < 1)) {
      return Double.NaN;
    }
    double cards = variance(votes, Ballot::card);
    double voters = variance(votes, Ballot::voter);
    double pairs = variance(votes, ballot -> List.of(ballot.card(), ballot.voter()));
    double error = Math.sqrt(Math.max(cards + voters - pairs, Math.max(cards, voters)));
    return error > 1e-9 ? error : Double.NaN;
  }

  private static double variance(List<Weighed> votes, Function<Ballot, Object> group) {
    var groups =
        votes.stream()
            .collect(groupingBy(vote -> group.apply(vote.ballot()), LinkedHashMap::new, toList()));
    double[] all = sums(votes);
    double whole = without(all, new double[all.length]);
    double squares = 0;
    for (List<Weighed> left : groups.values()) {
      squares += Math.pow(without(all, sums(left)) - whole, 2);
    }
    return squares * (groups.size() - 1) / groups.size();
  }

  /** For each side, the weight on the target and the whole weight. */
  private static double[] sums(List<Weighed> votes) {
    double[] sums = new double[4];
    for (Weighed vote : votes) {
      sums[2 * vote.side()] += vote.weight() * vote.ballot().found();
      sums[2 * vote.side() + 1] += vote.weight();
    }
    return sums;
  }

  /** The first side's share minus the second's, if there is one, without some of the votes. */
  private static double without(double[] all, double[] left) {
    double first = (all[0] - left[0]) / (all[1] - left[1]);
    return all[3] == 0 ? first : first - (all[2] - left[2]) / (all[3] - left[3]);
  }
}
