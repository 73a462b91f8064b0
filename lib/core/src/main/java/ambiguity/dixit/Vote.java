package ambiguity.dixit;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** The votes that one listener gave to one card on the board of the clue with this id. */
public record Vote(String id, String listener, String card, int votes) {
  /** For each item's target, the share of votes on it; {@code rows} finds an item by its id. */
  static double[] shares(List<Vote> votes, ToIntFunction<String> rows, List<String> targets) {
    // For each item and listener: the votes on the target, and all votes.
    Map<Integer, Map<String, double[]>> ballots = new HashMap<>();
    for (Vote vote : votes) {
      int row = rows.applyAsInt(vote.id());
      double[] ballot =
          ballots
              .computeIfAbsent(row, _ -> new TreeMap<>())
              .computeIfAbsent(vote.listener(), _ -> new double[2]);
      ballot[0] += vote.card().equals(targets.get(row)) ? vote.votes() : 0;
      ballot[1] += vote.votes();
    }
    double[] shares = new double[targets.size()];
    Arrays.setAll(shares, row -> share(ballots.getOrDefault(row, Map.of()).values()));
    return shares;
  }

  /**
   * A person with one vote weighs as much as a model with ten. Equal ballots stay whole numbers, so
   * that equal shares are tied exactly.
   */
  private static double share(Collection<double[]> ballots) {
    double most = ballots.stream().mapToDouble(ballot -> ballot[1]).max().orElse(0);
    double onTarget = 0;
    double cast = 0;
    for (double[] ballot : ballots) {
      if (ballot[1] > 0) {
        onTarget += ballot[0] * most / ballot[1];
        cast += most;
      }
    }
    return onTarget / cast;
  }
}
