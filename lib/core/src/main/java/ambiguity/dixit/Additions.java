package ambiguity.dixit;

import static ambiguity.report.Prose.count;
import static ambiguity.report.Prose.percent;
import static ambiguity.report.Prose.plain;
import static ambiguity.report.Prose.points;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/** What the paper says of the sources that were added to the built-in study. */
public final class Additions {
  private static final Map<String, String> CLAIMS =
      Map.of(
          "collapse", "it over-specifies",
          "describes", "it describes the picture",
          "fewer", "it draws on culture less than people",
          "rare", "it almost never draws on culture");

  private Additions() {}

  /** An added source's size, and what coders and listeners made of it or how to get them to. */
  public static String describe(Study study, String source, Verdicts... verdicts) {
    Table clues = study.of(source);
    int cards = clues.column("card").countUnique();
    return "%s was added to the study, with %s %s for %d %s. %s %s"
        .formatted(
            plain(source),
            count(clues.rowCount()),
            clues.rowCount() == 1 ? "clue" : "clues",
            cards,
            cards == 1 ? "card" : "cards",
            compare(Reading.of(study, source, "over"), verdicts),
            compare(Reading.of(study, source, "listener")));
  }

  /** Its share beside people's, with its verdicts; or why there is none, and what to run. */
  public static String compare(Reading own, Verdicts... verdicts) {
    boolean heard = own.outcome().equals("listener");
    String source = own.source();
    var baseline = own.baseline();
    if (baseline.isEmpty()) {
      return "No %s has judged both %s and people's clues for its cards, so it is not compared by %s. This would do it: `lib/bin/ambiguity %s data/raw/dixit --source %s --url URL --model NAME`."
          .formatted(
              heard ? "model listener" : "coder",
              plain(source),
              heard ? "votes" : "codes, and has no verdict",
              heard ? "listen" : "code",
              source.matches("[\\w.:/-]+") ? source : "'" + source.replace("'", "'\\''") + "'");
    }
    String people = baseline.get().source();
    String shares =
        "As judged by %s%s, the share of %s is %s for %s, against %s for %s. Card by card, the gap is %s points."
            .formatted(
                own.by(),
                own.byModels() ? " (model-labelled)" : "",
                heard ? "votes on the target" : plain(own.outcome()) + " clues",
                percent(own.share()),
                plain(source),
                percent(baseline.get().share()),
                plain(people),
                points(
                    ByCard.compare(own.study().of(source), own.study().of(people), own.outcome())
                        .difference()));
    return Stream.of(verdicts)
        .filter(claim -> claim.groups().contains(source))
        .map(
            claim ->
                " The claim that %s %s."
                    .formatted(
                        CLAIMS.getOrDefault(claim.claim(), claim.claim()), claim.on(source).verb()))
        .collect(Collectors.joining("", shares, ""));
  }
}
