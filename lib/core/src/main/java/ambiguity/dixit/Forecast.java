package ambiguity.dixit;

import ambiguity.data.Measures;
import ambiguity.data.Tables;
import ambiguity.stats.Estimate;
import ambiguity.stats.GeneralizedLinearModel;
import ambiguity.stats.GeneralizedLinearModel.Observation;
import ambiguity.stats.Seeds;
import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.Quantile;
import tech.tablesaw.api.Table;

/**
 * What became of people's clues that were just as easy. Two logistic regressions are fitted to real
 * rounds, each with one predictor x: P(nobody) = 1 / (1 + exp(−a − bx)), and likewise P(everybody).
 * P(some) is the rest.
 *
 * <p>Intervals are percentiles of a cluster bootstrap (Davison and Hinkley 1997, section 3.8). It
 * draws cards, takes each card's rounds and clues together, and fits again, so that it includes the
 * uncertainty of the fit.
 */
public final class Forecast {
  private static final int RESAMPLES = 1_000;

  /** A bootstrap of fewer cards is far too sure of itself. */
  private static final int FEWEST_CARDS = 10;

  private static final Quantile QUANTILE =
      Quantile.withDefaults().with(Quantile.EstimationMethod.HF6);

  /** Both regressions, with each card counted so many times. */
  private record Fit(
      Map<String, Integer> times, GeneralizedLinearModel nobody, GeneralizedLinearModel everybody) {
    Outcomes at(double... x) {
      return Outcomes.of(nobody.predict(x), everybody.predict(x));
    }
  }

  /** A real round, with the share of voters who found the card. */
  private record Played(String card, double x, double found) {}

  private final String predictor;
  private final List<Played> rounds = new ArrayList<>();
  private final List<String> cards;
  private final Fit whole;
  private final Supplier<List<Fit>> resampled = Suppliers.memoize(this::resample);

  /**
   * Fits both regressions.
   *
   * @param played real rounds: card, the predictor, and found, the share of voters who found it
   * @param predictor a column that says how easy a clue is, here and in the clues to forecast
   */
  public Forecast(Table played, String predictor) {
    this.predictor = predictor;
    String[] card = Tables.labels(played, "card");
    double[] x = Tables.numbers(played, predictor);
    double[] found = Tables.numbers(played, "found");
    for (int i = 0; i < x.length; i++) {
      if (found[i] < 0 || found[i] > 1) {
        throw new IllegalArgumentException("found must be a share of the voters, not " + found[i]);
      } else if (!Double.isNaN(x[i] + found[i])) {
        rounds.add(new Played(card[i], x[i], found[i]));
      }
    }
    cards = Arrays.stream(card).distinct().sorted().toList();
    whole = fit(cards);
  }

  /** From the trained listener's {@code margin}, fitted to the six-player rounds it never saw. */
  public static Forecast trained() {
    Table heldOut = Measures.read("dixit-trained-heldout", "round", "card");
    heldOut.replaceColumn("found", heldOut.numberColumn("found").divide(5).setName("found"));
    return new Forecast(heldOut, "margin");
  }

  /** The chances for one clue with this value of the predictor, at a table of six. */
  public Outcomes at(double value) {
    return whole.at(value);
  }

  /**
   * For each outcome, its mean chance over the clues that have the predictor; n counts them. Rows
   * with the same id are one clue on several boards, which gets the mean of their chances.
   */
  public Map<String, Estimate> mean(Table clues) {
    var own = byCard(clues);
    int n = own.values().stream().mapToInt(Map::size).sum();
    return estimate(own.size(), n, fit -> mean(fit, own, card -> own.get(card).size()));
  }

  /**
   * For each outcome, the first clues' mean chance minus the baseline's, averaged over the cards
   * that both have; n counts those cards.
   */
  public Map<String, Estimate> gap(Table clues, Table baseline) {
    var first = byCard(clues);
    var second = byCard(baseline);
    first.keySet().retainAll(second.keySet());
    second.keySet().retainAll(first.keySet());
    return estimate(
        first.size(),
        first.size(),
        fit -> {
          double[] gap = mean(fit, first, _ -> 1);
          double[] base = mean(fit, second, _ -> 1);
          Arrays.setAll(gap, i -> gap[i] - base[i]);
          return gap;
        });
  }

  /** The predictor, by card and then by clue. */
  private Map<String, Map<String, List<Double>>> byCard(Table clues) {
    String[] card = Tables.labels(clues, "card");
    double[] x = Tables.numbers(clues, predictor);
    Map<String, Map<String, List<Double>>> byCard = new TreeMap<>();
    for (int i = 0; i < x.length; i++) {
      if (!Double.isNaN(x[i])) {
        if (!whole.times().containsKey(card[i])) {
          throw Tables.unknown("card", card[i], cards);
        }
        String id = clues.containsColumn("id") ? clues.getString(i, "id") : String.valueOf(i);
        byCard
            .computeIfAbsent(card[i], _ -> new TreeMap<>())
            .computeIfAbsent(id, _ -> new ArrayList<>())
            .add(x[i]);
      }
    }
    return byCard;
  }

  /** The weighted mean of the cards' mean chances. */
  private static double[] mean(
      Fit fit, Map<String, Map<String, List<Double>>> clues, Function<String, Integer> weight) {
    double nobody = 0;
    double everybody = 0;
    double total = 0;
    for (var card : clues.entrySet()) {
      double share = fit.times().getOrDefault(card.getKey(), 0) * weight.apply(card.getKey());
      total += share;
      if (share == 0) {
        continue;
      }
      for (List<Double> boards : card.getValue().values()) {
        for (double x : boards) {
          Outcomes chances = fit.at(x);
          nobody += share * chances.nobody() / card.getValue().size() / boards.size();
          everybody += share * chances.everybody() / card.getValue().size() / boards.size();
        }
      }
    }
    return new double[] {nobody / total, 1 - (nobody + everybody) / total, everybody / total};
  }

  private Map<String, Estimate> estimate(int clusters, int n, Function<Fit, double[]> statistic) {
    double[] values = statistic.apply(whole);
    List<double[]> draws =
        clusters < FEWEST_CARDS
            ? List.of()
            : resampled.get().parallelStream().map(statistic).toList();
    Map<String, Estimate> estimates = new LinkedHashMap<>();
    for (String outcome : Outcomes.NAMES) {
      int i = estimates.size();
      double[] drawn = draws.stream().mapToDouble(d -> d[i]).filter(Double::isFinite).toArray();
      double[] bounds = QUANTILE.evaluate(drawn, 0.025, 0.975);
      String note = n == 0 ? "no clue has a " + predictor : draws.isEmpty() ? "too few cards" : "";
      estimates.put(outcome, new Estimate(values[i], bounds[0], bounds[1], n, note));
    }
    return estimates;
  }

  private List<Fit> resample() {
    return IntStream.range(0, RESAMPLES)
        .parallel()
        .mapToObj(r -> Seeds.generator(r).ints(cards.size(), 0, cards.size()))
        .map(drawn -> fit(drawn.mapToObj(cards::get).toList()))
        .toList();
  }

  private Fit fit(List<String> drawn) {
    Map<String, Integer> times = new TreeMap<>();
    drawn.forEach(card -> times.merge(card, 1, Integer::sum));
    return new Fit(times, fit(times, 0), fit(times, 1));
  }

  /** The regression for rounds in which this share of the voters found the card. */
  private GeneralizedLinearModel fit(Map<String, Integer> times, double found) {
    List<Observation> rows = new ArrayList<>();
    for (Played round : rounds) {
      Integer weight = times.get(round.card());
      if (weight != null) {
        double event = round.found() == found ? 1 : 0;
        rows.add(new Observation(new double[] {round.x()}, event, weight, round.card()));
      }
    }
    return new GeneralizedLinearModel(rows, 1, true);
  }
}
