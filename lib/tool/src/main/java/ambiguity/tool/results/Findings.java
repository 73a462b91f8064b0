package ambiguity.tool.results;

import static ambiguity.report.Prose.count;
import static ambiguity.report.Prose.fixed;
import static ambiguity.report.Prose.listed;
import static ambiguity.report.Prose.percent;
import static ambiguity.report.Prose.plain;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import ambiguity.dixit.Codebook;
import ambiguity.dixit.Dimension;
import ambiguity.dixit.Outcomes;
import ambiguity.dixit.Verdicts;
import ambiguity.report.Exhibits;
import ambiguity.report.Prose;
import ambiguity.report.Rows;
import ambiguity.stats.Contrast;
import ambiguity.stats.Estimate;
import ambiguity.stats.Family;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/**
 * Puts notebook 40's results into sentences. Those named after a section of {@link ResultsPage} go
 * there, and the others to the top of the page.
 */
public record Findings(Exhibits out, YourStudy yours) {
  /** A study is small if a typical difference is uncertain by more than this, either way. */
  private static final double WIDE = 0.15;

  // Krippendorff's own bars for alpha.
  private static final double GOOD = 0.8;
  private static final double FAIR = 0.667;

  /** A sentence for each row of the table of agreement. */
  public void agreement(Rows table) {
    for (int i = 0; i < table.size(); i++) {
      String among = "among " + table.cells("coders").get(i);
      Object name = table.cells("panel").get(i);
      Object dimension = table.cells("dimension").get(i);
      Panel panel =
          yours.panels().stream().filter(p -> name.equals(p.name())).findFirst().orElseThrow();
      boolean paired = ((Estimate) table.cells("alpha").get(i)).n() > 0;
      boolean leads = yours.leads(panel, dimension.toString());
      if (leads && !paired) {
        out.finding(
            "alpha",
            "On %s no clue was coded twice%s, so agreement cannot be measured%2$s.",
            dimension,
            name.equals(Panel.PEOPLE) ? " among people" : "");
      } else if (leads) {
        alpha("alpha", table, i, among);
      } else if (paired && yours.panels().indexOf(panel) < Coders.MOST_COMPARED) {
        alpha("agreement", table, i, among + " in the panel “" + name + "”");
      }
    }
  }

  /** A sentence for each row of the table of agreement between panels. */
  public void between(Rows table) {
    for (int i = 0; i < table.size(); i++) {
      String panels = table.cells("panels").get(i) + " (" + table.cells("coders").get(i) + ")";
      alpha("agreement", table, i, "for the panels " + panels);
    }
    if (yours.panels().size() > Coders.MOST_COMPARED) {
      out.finding(
          "agreement",
          "Only the first %d panels get these sentences, and are compared with each other. The order is that of coders.csv.",
          Coders.MOST_COMPARED);
    }
  }

  private void alpha(String name, Rows table, int row, String whose) {
    Object dimension = table.cells("dimension").get(row);
    Estimate alpha = (Estimate) table.cells("alpha").get(row);
    if (!alpha.isDefined()) {
      out.finding(name, "On %s alpha cannot be computed %s: %s.", dimension, whose, alpha.note());
      return;
    }
    out.finding(
        name,
        "On %s, agreement is %s %s: alpha is %s over %s.%s",
        dimension,
        alpha.value() >= GOOD ? "good" : alpha.value() >= FAIR ? "fair" : "low",
        whose,
        fixed(alpha, 2),
        counted(alpha.n(), "clue"),
        alpha.value() >= FAIR && alpha.low() < FAIR
            ? " By that interval, it could still be low."
            : "");
  }

  /** What people made of each source, with the models and forecasts beside it; then the gaps. */
  public void people(List<Predictor> predictors, List<Family> gaps) {
    for (String source : yours.voted()) {
      Estimate share = out.get("people.listener." + source);
      Estimate models = out.get("beside.listener." + source);
      List<String> text = new ArrayList<>();
      text.add(
          "%s: people put %s of their votes on the target, over %s."
              .formatted(plain(source), percent(share), counted(share.n(), "clue")));
      if (!share.note().isEmpty()) {
        text.add("That interval is %s.".formatted(share.note()));
      }
      if (models.isDefined()) {
        text.add(
            "Model listeners heard %s of them, and put %s there."
                .formatted(count(models.n()), percent(models)));
      }
      Table whole = yours.people().complete(source);
      if (!whole.isEmpty()) {
        var planned = whole.doubleColumn("planned");
        text.add(
            "Over the %s with all %s voters, the card was found by %s."
                .formatted(
                    counted(whole.rowCount(), "clue"),
                    count(planned.min())
                        + (planned.max() > planned.min() ? " to " + count(planned.max()) : ""),
                    outcomes("people.outcome." + source)));
        for (Predictor predictor : predictors) {
          if (!predictor.among(whole).isEmpty()) {
            String chances = outcomes("beside.forecast." + predictor.name() + "." + source);
            text.add("%s, for five voters: %s.".formatted(predictor.title(), chances));
          }
        }
      }
      out.finding("votes", "%s", String.join(" ", text));
    }
    String baseline = yours.baseline().source();
    if (!gaps.isEmpty() && !baseline.isEmpty() && !yours.voted().contains(baseline)) {
      out.finding(
          "votes",
          "No person voted on the baseline, %s, so %s takes its place in people's votes.",
          plain(baseline),
          plain(yours.voted().getFirst()));
    }
    size("The comparisons of people's votes", gaps);
    gaps.forEach(family -> differences("By people's votes, the", family));
  }

  /** The recorded chances under an id. */
  private String outcomes(String id) {
    return listed(
        Outcomes.NAMES.stream()
            .map(end -> end + " in " + percent(out.get(id + "." + end)))
            .toList());
  }

  /** Each source's forecast, and which clues have none. */
  public void forecasts(List<Predictor> predictors) {
    Set<String> ids = new HashSet<>();
    String where = yours.voted().isEmpty() ? "outlook" : "forecast";
    for (Predictor trained : predictors.stream().filter(p -> p.name().equals("trained")).toList()) {
      ids.addAll(trained.clues().stringColumn("id").asSet());
      for (String source : yours.sources()) {
        if (trained.clues().stringColumn("source").contains(source)) {
          out.finding(
              where,
              "At a table of six, the forecast for the clues from %s is that the card is found by %s.",
              plain(source),
              outcomes("forecast.trained." + source));
        }
      }
    }
    if (!ids.isEmpty()
        && !predictors
            .getFirst()
            .has(Objects.requireNonNull(Predictor.builtIn().get("claude-minimal")))) {
      out.finding(
          where,
          "In the built-in study, it is %s for people's clues on moved boards, and %s for Claude's under the minimal prompt.",
          outcomes("forecast.trained.built-in.human-moved"),
          outcomes("forecast.trained.built-in.claude-minimal"));
    }
    int lacking = yours.folder().clues().size() - ids.size();
    if (lacking > 0 && (!ids.isEmpty() || TrainedPicks.hasHeard(yours))) {
      out.finding(
          "outlook",
          "There is no forecast for %s. It needs a board of six cards or none, and a run of 'ambiguity listen --trained' since the clue was added.",
          counted(lacking, "clue"));
    }
  }

  /** Those families that the paper's claims are about, or that are of the user's own codes. */
  public List<Family> headlines(List<Family> families) {
    Codebook codebook = yours.folder().codebook();
    List<String> claimed =
        Stream.of("collapse", "describes", "flattening").map(Verdicts::outcome).toList();
    Set<String> outcomes = new HashSet<>(Set.of(Panel.LISTENER));
    for (Dimension d : codebook.dimensions()) {
      claimed.forEach(code -> outcomes.add(codebook.outcome(d.name(), code)));
    }
    yours.ownDimensions().forEach(d -> outcomes.addAll(codebook.outcomes(d)));
    return families.stream()
        .filter(f -> outcomes.contains(f.contrasts().getFirst().outcome()))
        .toList();
  }

  /** What the contrasts show, whether they could show anything, and what they rest on. */
  public void contrasts(List<Family> headlines, Rows basis) {
    String baseline = plain(yours.baseline().source());
    if (yours.sources().size() == 1 && !yours.everyone().measures().isEmpty()) {
      out.finding("missing", "With one source, there is nothing to compare it with.");
    }
    List<Object> how = basis.cells("compared");
    if (how.stream().anyMatch(cell -> cell.toString().startsWith("no: "))) {
      out.finding(
          headlines.isEmpty() && yours.voted().size() < 2 ? "missing" : "contrasts",
          "Some comparisons with %s cannot be made. Each needs the same judges in both sources; the last table of comparisons says what is lacking.",
          baseline);
    }
    if (how.contains(Listings.UNPAIRED)) {
      // A follow-up is asked of few clues, which often share no card even where the sources do.
      var base = cards(yours.baseline().source());
      boolean apart = yours.groups().stream().anyMatch(s -> Collections.disjoint(cards(s), base));
      out.finding(
          apart ? "unpaired" : "contrasts",
          "Some comparisons with %s are between different cards, since no card has a judged clue from both. Unless the cards were shared out at random, such a gap may be due to the cards. The last table of comparisons says which they are.",
          baseline);
    }
    if (headlines.isEmpty()) {
      return;
    }
    size("Its comparisons", headlines);
    headlines.forEach(family -> differences("The", family));
    out.finding(
        "contrasts",
        "Holm's correction takes as one family the comparisons with %s on one outcome, in"
            + " one panel: those of %s, where they can be made. The built-in study has other "
            + "families, so its corrected p-values differ on the same data.",
        baseline,
        named(yours.groups()));
  }

  private Set<String> cards(String source) {
    return yours.everyone().study().sample(source, "words").totals().keySet();
  }

  /** The sources that clearly differ on one outcome, and then those that do not. */
  private void differences(String opening, Family family) {
    Contrast any = family.contrasts().getFirst();
    String share = opening + " share of " + what(any.outcome());
    String baseline = plain(any.baseline());
    List<String> text = new ArrayList<>();
    List<String> rest = new ArrayList<>();
    for (Contrast c : family.contrasts()) {
      if (c.sign() == 0) {
        rest.add(c.group());
      } else {
        text.add(
            "%s is %s for %s than for %s, by %s."
                .formatted(
                    text.isEmpty() ? share : "It",
                    c.sign() > 0 ? "higher" : "lower",
                    plain(c.group()),
                    baseline,
                    points(c)));
      }
    }
    if (!rest.isEmpty()) {
      text.add(
          "%s shows no clear difference between %s and %s%s."
              .formatted(
                  text.isEmpty() ? share : "It",
                  baseline,
                  rest.size() > 1 ? "any of " : "",
                  named(rest)));
    }
    out.finding("difference", "%s", String.join(" ", text));
  }

  /** What an outcome is a share of. */
  static String what(String outcome) {
    if (outcome.equals(Panel.LISTENER)) {
      return "votes on the target";
    }
    return outcome.matches("outcome\\.(nobody|some|everybody)")
        ? "clues whose card is found by " + outcome.replace("outcome.", "")
        : "clues coded “" + plain(outcome) + "”";
  }

  private static String points(Contrast contrast) {
    Estimate gap = contrast.difference();
    double sign = contrast.sign();
    return "%s points (%s to %s)"
        .formatted(
            fixed(100 * sign * gap.value(), 0),
            fixed(100 * Math.min(sign * gap.low(), sign * gap.high()), 0),
            fixed(100 * Math.max(sign * gap.low(), sign * gap.high()), 0));
  }

  private void size(String which, List<Family> families) {
    List<Estimate> gaps =
        families.stream().flatMap(f -> f.contrasts().stream()).map(Contrast::difference).toList();
    double[] margins = gaps.stream().mapToDouble(d -> (d.high() - d.low()) / 2).sorted().toArray();
    if (margins.length > 0 && margins[margins.length / 2] > WIDE) {
      out.finding(
          "small",
          "This study is too small to show a difference, unless it is very large. %s rest "
              + "on at most %s, and a typical one is uncertain by %s percentage points either "
              + "way. So “no clear difference” does not mean that two sources are alike; more "
              + "cards would tell.",
          which,
          counted(gaps.stream().mapToInt(Estimate::n).max().orElseThrow(), "card"),
          fixed(100 * margins[margins.length / 2], 0));
    }
  }

  /** Where each source stands under the trained listener, beside the built-in sources. */
  public void trained(Family gaps) {
    Map<String, Double> chances = TrainedPicks.chances(yours);
    for (String source : gaps.contrasts().stream().map(Contrast::group).distinct().toList()) {
      Map<Integer, List<String>> bySign =
          gaps.about(source).stream()
              .collect(
                  groupingBy(
                      Contrast::sign,
                      TreeMap::new,
                      mapping(c -> TrainedPicks.name(c.baseline()), toList())));
      List<String> beside = new ArrayList<>();
      bySign.forEach(
          (sign, others) ->
              beside.add(
                  List.of("below", "not clearly different from", "above").get(sign + 1)
                      + " its share for "
                      + listed(others)));
      Estimate picks = out.get("trained.picks." + source);
      double chance = chances.getOrDefault(source, 0.0);
      // A handful of clues cannot beat chance clearly, even if it finds most of them.
      boolean guessing = picks.low() <= chance && picks.value() < (1 + chance) / 2;
      out.finding(
          "standing",
          "The trained listener finds the target for %s of the clues from %s. %s %s.",
          percent(picks),
          plain(source),
          guessing
              ? "That is not clearly better than chance, which finds %s. A likely cause is wrong card numbers: unless yours are the standard deck's, its picks and its forecast mean nothing. If they are, the share is"
                  .formatted(percent(chance))
              : "That is",
          String.join("; and ", beside));
    }
    size("The trained listener's comparisons", List.of(gaps));
  }

  static String counted(int n, String noun) {
    return count(n) + " " + noun + (n == 1 ? "" : "s");
  }

  static String named(List<String> sources) {
    return listed(sources.stream().map(Prose::plain).toList());
  }
}
