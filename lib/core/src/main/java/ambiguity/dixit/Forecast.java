package ambiguity.dixit;

import static java.util.stream.Collectors.groupingBy;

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
 * <p>Intervals are percentiles of a cluster bootstrap (Efron 1979). It draws cards, takes each
 * card's rounds and clues together, and fits again, so that it includes the uncertainty of the fit.
 */
public final class Forecast {
  private static final int RESAMPLES = 1_000;

  /** A bootstrap of fewer cards is far too sure of itself. */
  private static final int FEWEST_CARDS = 10;

  private static final Quantile QUANTILE =
      Quantile.withDefaults().with(Quantile.EstimationMethod.HF6);

  /** One regression, for the rounds in which this share of the voters found the card. */
  private record Curve(double found, double a, double b) {
    double at(double x) {
      return 1 / (1 + Math.exp(-a - b * x));
    }
  }

  /** Both regressions, with each card counted so many times. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
  private record Fit(int[] times, Curve nobody, Curve everybody) {}

  private record Played(int card, double x, double found) {}

  /** A clue on one board, and the part of its card's weight that it has. */
  private record Heard(double x, double part) {}

  private record Card(int clues, List<Heard> boards) {}

  private final String predictor;
  private final List<String> cards;
  private final List<Played> rounds = new ArrayList<>();
  private final Fit whole;
  private final Supplier<List<Fit>> resampled = Suppliers.memoize(this::resample);

  /**
   * Fits both regressions. If the rounds are too few for that, every forecast is undefined.
   *
   * @param played real rounds: card, the predictor, and found, the share of voters who found it
   * @param predictor a column that says how easy a clue is, here and in the clues to forecast
   */
  public Forecast(Table played, String predictor) {
    this.predictor = predictor;
    String[] card = Tables.labels(played, "card");
    double[] x = Tables.numbers(played, predictor);
    double[] found = Tables.numbers(played, "found");
    cards = Arrays.stream(card).distinct().sorted().toList();
    for (int i = 0; i < x.length; i++) {
      if (found[i] < 0 || found[i] > 1) {
        throw new IllegalArgumentException("found must be a share of the voters, not " + found[i]);
      } else if (!Double.isNaN(x[i] + found[i])) {
        rounds.add(new Played(cards.indexOf(card[i]), x[i], found[i]));
      }
    }
    whole = new Fit(cards.stream().mapToInt(_ -> 1).toArray(), fit(0), fit(1));
  }

  /** From the trained listener's {@code margin}, fitted to the six-player rounds it never saw. */
  public static Forecast trained() {
    Table heldOut = Measures.read("dixit-trained-heldout", "round", "card");
    heldOut.replaceColumn("found", heldOut.numberColumn("found").divide(5).setName("found"));
    return new Forecast(heldOut, "margin");
  }

  /** The chances for one clue with this value of the predictor, at a table of six. */
  public Outcomes at(double value) {
    return Outcomes.of(whole.nobody().at(value), whole.everybody().at(value));
  }

  /**
   * For each outcome, its mean chance over the clues that have the predictor; n counts them. Rows
   * with the same id are one clue on several boards, which gets the mean of their chances.
   */
  public Map<String, Estimate> mean(Table clues) {
    Map<Integer, Card> own = byCard(clues);
    int n = own.values().stream().mapToInt(Card::clues).sum();
    return estimate(own.size(), n, fit -> mean(fit, own, true));
  }

  /**
   * For each outcome, the first clues' mean chance minus the baseline's, averaged over the cards
   * that both have; n counts those cards.
   */
  public Map<String, Estimate> gap(Table clues, Table baseline) {
    Map<Integer, Card> first = byCard(clues);
    Map<Integer, Card> second = byCard(baseline);
    first.keySet().retainAll(second.keySet());
    second.keySet().retainAll(first.keySet());
    return estimate(
        first.size(),
        first.size(),
        fit -> {
          double[] gap = mean(fit, first, false);
          double[] base = mean(fit, second, false);
          Arrays.setAll(gap, i -> gap[i] - base[i]);
          return gap;
        });
  }

  private Map<Integer, Card> byCard(Table clues) {
    String[] card = Tables.labels(clues, "card");
    double[] x = Tables.numbers(clues, predictor);
    Function<Integer, Object> id = i -> clues.containsColumn("id") ? clues.getString(i, "id") : i;
    Map<Integer, Card> byCard = new TreeMap<>();
    IntStream.range(0, x.length)
        .filter(i -> !Double.isNaN(x[i]))
        .boxed()
        .collect(groupingBy(i -> card[i], groupingBy(id)))
        .forEach(
            (name, own) -> {
              if (!cards.contains(name)) {
                throw Tables.unknown("card", name, cards);
              }
              List<Heard> boards = new ArrayList<>();
              for (List<Integer> rows : own.values()) {
                rows.forEach(i -> boards.add(new Heard(x[i], 1.0 / rows.size() / own.size())));
              }
              byCard.put(cards.indexOf(name), new Card(own.size(), boards));
            });
    return byCard;
  }

  /** The mean chances, with every clue or else every card weighing the same. */
  private static double[] mean(Fit fit, Map<Integer, Card> clues, boolean byClue) {
    double nobody = 0;
    double everybody = 0;
    double total = 0;
    for (var card : clues.entrySet()) {
      double weight = fit.times()[card.getKey()] * (byClue ? card.getValue().clues() : 1);
      total += weight;
      for (Heard clue : weight == 0 ? List.<Heard>of() : card.getValue().boards()) {
        nobody += weight * clue.part() * fit.nobody().at(clue.x());
        everybody += weight * clue.part() * fit.everybody().at(clue.x());
      }
    }
    return new double[] {nobody / total, 1 - (nobody + everybody) / total, everybody / total};
  }

  private Map<String, Estimate> estimate(int clusters, int n, Function<Fit, double[]> statistic) {
    double[] values = statistic.apply(whole);
    List<double[]> draws =
        clusters < FEWEST_CARDS
            ? List.of()
            : resampled.get().parallelStream()
                .map(statistic)
                .filter(draw -> !Double.isNaN(draw[1]))
                .toList();
    Map<String, Estimate> estimates = new LinkedHashMap<>();
    for (int i = 0; i < values.length; i++) {
      int outcome = i;
      double[] drawn = draws.stream().mapToDouble(draw -> draw[outcome]).toArray();
      double[] bounds = QUANTILE.evaluate(drawn, 0.025, 0.975);
      estimates.put(
          Outcomes.NAMES.get(i),
          Double.isNaN(values[1])
              ? Estimate.undefined(n, n == 0 ? "no clues" : "too few real rounds to fit")
              : drawn.length < 0.975 * RESAMPLES
                  ? Estimate.withoutInterval(values[i], n, "too few cards")
                  : new Estimate(values[i], bounds[0], bounds[1], n));
    }
    return estimates;
  }

  private Curve fit(double found) {
    List<Observation> rows = new ArrayList<>();
    for (Played round : rounds) {
      double event = round.found() == found ? 1 : 0;
      rows.add(new Observation(new double[] {round.x()}, event, 1, cards.get(round.card())));
    }
    var line = new GeneralizedLinearModel(rows, 1, true).coefficients();
    return new Curve(found, line.get(0).estimate().value(), line.get(1).estimate().value());
  }

  private List<Fit> resample() {
    return IntStream.range(0, RESAMPLES).parallel().mapToObj(this::draw).toList();
  }

  private Fit draw(int stream) {
    int[] times = new int[cards.size()];
    Seeds.generator(stream).ints(times.length, 0, times.length).forEach(card -> times[card]++);
    return new Fit(times, refit(whole.nobody(), times), refit(whole.everybody(), times));
  }

  /** Newton's method from the full fit: a few steps, where fitting afresh takes seconds in all. */
  private Curve refit(Curve curve, int[] times) {
    for (int step = 0; step < 25; step++) {
      // The score (u, ux) and the information (w, wx; wx, wxx).
      double u = 0;
      double ux = 0;
      double w = 0;
      double wx = 0;
      double wxx = 0;
      for (Played round : rounds) {
        int count = times[round.card()];
        double p = count == 0 ? 0 : curve.at(round.x());
        double residual = count * ((round.found() == curve.found() ? 1 : 0) - p);
        double precision = count * p * (1 - p);
        u += residual;
        ux += residual * round.x();
        w += precision;
        wx += precision * round.x();
        wxx += precision * round.x() * round.x();
      }
      double da = (wxx * u - wx * ux) / (w * wxx - wx * wx);
      double db = (w * ux - wx * u) / (w * wxx - wx * wx);
      curve = new Curve(curve.found(), curve.a() + da, curve.b() + db);
      if (Math.abs(da) + Math.abs(db * Math.sqrt(wxx / w)) < 1e-4) {
        return curve;
      }
    }
    return new Curve(curve.found(), Double.NaN, Double.NaN);
  }
}
