package ambiguity.tool;

import ambiguity.data.Tables;
import ambiguity.dixit.BuiltIn;
import ambiguity.dixit.ByCard;
import ambiguity.dixit.Coding;
import ambiguity.dixit.Dimension;
import ambiguity.dixit.Study;
import ambiguity.dixit.Vote;
import ambiguity.stats.Agreement;
import ambiguity.stats.Agreement.Scale;
import ambiguity.stats.Family;
import ambiguity.stats.Intervals;
import ambiguity.stats.Sample;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The Java side of {@code make bench}, which runs this file. It is no test. */
final class Benchmarks {
  private static final List<String> OUTCOMES =
      List.of("under", "calibrated", "over", "describes", "cultural");

  private Benchmarks() {}

  /** Takes {@code alpha}, {@code share SIZES} or {@code study COPIES same-cards|new-cards}. */
  public static void main(String[] args) {
    Study real = BuiltIn.study();
    if (args[0].equals("alpha")) {
      int[][] counts = real.counts(real.items(), "calibration");
      String[] cards = Tables.labels(real.items(), "card");
      Supplier<Double> alpha = () -> new Agreement(counts, cards).alpha(Scale.ORDINAL).value();
      double first = median(1, alpha::get);
      System.out.println(median(101, alpha::get) + " " + first + " " + alpha.get());
    } else if (args[0].equals("share")) {
      for (String size : Arrays.copyOfRange(args, 1, args.length)) {
        double[] scores = new Random(1).doubles(Integer.parseInt(size)).toArray();
        var names = IntStream.range(0, scores.length).mapToObj(String::valueOf);
        Sample sample = new Sample(scores, names.toArray(String[]::new));
        System.out.println(median(1 + 200_000 / scores.length, () -> Intervals.share(sample)));
      }
    } else {
      Supplier<Study> study =
          simulatedCopies(real, Integer.parseInt(args[1]), args[2].equals("new-cards"));
      System.out.println(median(5, () -> statistics(study.get())));
    }
  }

  private static double median(int repeats, Runnable work) {
    double[] seconds = new double[repeats];
    for (int i = 0; i < repeats; i++) {
      long start = System.nanoTime();
      work.run();
      seconds[i] = (System.nanoTime() - start) / 1e9;
    }
    Arrays.sort(seconds);
    return seconds[repeats / 2];
  }

  /** What notebooks 11 to 13 compute: agreement, shares, contrasts, validity and repetition. */
  private static void statistics(Study study) {
    for (Dimension dimension : study.codebook().dimensions()) {
      Agreement coders = study.agreement(study.items(), dimension.name());
      coders.alpha(dimension.scale());
      coders.kappa();
      coders.raw();
    }
    for (String source : study.having("over", study.sources())) {
      Table items = study.of(source);
      OUTCOMES.forEach(outcome -> ByCard.share(items, outcome));
      ByCard.meanShare(items, "listener");
      ByCard.repeats(items);
    }
    OUTCOMES.forEach(
        outcome ->
            Family.of(
                study,
                outcome,
                List.of("arena", "claude-minimal", "claude-allusive"),
                List.of("human", "human-moved")));
    Family.of(
        study,
        "listener",
        List.of("arena", "claude-minimal", "claude-allusive"),
        List.of("human", "human-moved"));
    ByCard.spearman(study.of("human"), "listener", "found");
  }

  /** Each item so many times, with its codes and votes. Working out the consensus is timed too. */
  private static Supplier<Study> simulatedCopies(Study real, int copies, boolean newCards) {
    Table clues = real.items().selectColumns("id", "source", "card", "wording", "found");
    Table all = clues.emptyCopy();
    List<Coding> codings = new ArrayList<>();
    List<Vote> votes = new ArrayList<>();
    for (String copy : IntStream.range(0, copies).mapToObj(i -> "/" + i).toList()) {
      String deck = newCards ? copy : "";
      all.append(
          clues
              .copy()
              .replaceColumn(suffixed(clues, "id", copy))
              .replaceColumn(suffixed(clues, "card", deck)));
      real.codings().forEach(c -> codings.add(new Coding(c.id() + copy, c.coder(), c.codes())));
      real.votes()
          .forEach(
              v -> votes.add(new Vote(v.id() + copy, v.listener(), v.card() + deck, v.votes())));
    }
    return () -> new Study(real.codebook(), all, codings, votes, List.of(), List.of(), Map.of());
  }

  private static StringColumn suffixed(Table table, String column, String suffix) {
    return table.stringColumn(column).map(text -> text + suffix).setName(column);
  }
}
