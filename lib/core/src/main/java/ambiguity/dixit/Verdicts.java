package ambiguity.dixit;

import static com.google.common.base.Preconditions.checkArgument;

import ambiguity.data.Source;
import ambiguity.data.Tables;
import ambiguity.report.Exhibits;
import ambiguity.report.Prose;
import ambiguity.report.Rows;
import ambiguity.stats.Contrast;
import ambiguity.stats.Family;
import ambiguity.stats.Fragility;
import ambiguity.stats.Intervals;
import ambiguity.stats.Sample;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One claim's verdict on each group. A verdict stands only if every panel that coded the group
 * reaches it, and comes with the number of the group's consensus codes that would overturn it.
 */
public final class Verdicts {
  /** One group under one panel, whose family of contrasts corrects its p-values. */
  private record Case(String group, Family.Groups panel, Family family, Rule rule) {
    List<Contrast> own() {
      return family.about(group);
    }

    Sample sample(String source) {
      return panel.sample(source, own().getFirst().outcome());
    }

    Verdict verdict() {
      return rule.judge(Intervals.share(sample(group)), own());
    }

    int changesUntil(Predicate<Verdict> goal) {
      Map<String, Sample> baselines = new LinkedHashMap<>();
      own().forEach(contrast -> baselines.put(contrast.baseline(), sample(contrast.baseline())));
      return Fragility.changes(
          sample(group),
          sample(own().getFirst().baseline()),
          changed -> goal.test(verdictOn(changed, baselines)));
    }

    private Verdict verdictOn(Sample changed, Map<String, Sample> baselines) {
      Family again =
          Family.of(
              (source, _) -> baselines.getOrDefault(source, changed),
              own().getFirst().outcome(),
              List.of(group),
              List.copyOf(baselines.keySet()));
      var others = family.contrasts().stream().filter(c -> !c.group().equals(group));
      Family whole = Family.corrected(Stream.concat(others, again.contrasts().stream()).toList());
      return rule.judge(Intervals.share(changed), whole.about(group));
    }
  }

  private static final Map<String, String> OUTCOMES =
      Map.of(
          "collapse", "over",
          "describes", "describes",
          "fewer", "cultural",
          "rare", "cultural",
          "flattening", "cultural",
          "asked", "cultural");

  private final String claim;
  private final Rule rule;
  private final Map<String, Map<String, Case>> groups = new LinkedHashMap<>();
  private final Map<String, Integer> overturning = new LinkedHashMap<>();

  /** The claim's name goes in the value ids. */
  public Verdicts(String claim, Rule rule) {
    this.claim = claim;
    this.rule = rule;
  }

  /** The column of {@link Study#items} that a claim of {@code data/claims.csv} is about. */
  public static String outcome(String claim) {
    String outcome = OUTCOMES.get(claim);
    if (outcome == null) {
      throw Tables.unknown("claim", claim, new TreeSet<>(OUTCOMES.keySet()));
    }
    return outcome;
  }

  /**
   * The same claim and rule for these added sources. Each is a family of its own under each of
   * {@link Study#panelsOf its panels}, so it moves no other verdict. A source gets none unless its
   * role is model, and someone coded both it and a baseline.
   */
  public Verdicts forAdded(Study study, List<String> sources) {
    Verdicts own = new Verdicts(claim, rule);
    for (String source : sources) {
      for (Study panel : study.panelsOf(source)) {
        if (study.source(source).role() == Source.Role.MODEL) {
          own.under(panel.panelName(), panel, panel.contrasts(source, outcome(claim)));
        }
      }
    }
    return own;
  }

  String claim() {
    return claim;
  }

  /** The groups that have a verdict. */
  public List<String> groups() {
    return List.copyOf(groups.keySet());
  }

  /** Judges every group of a family of contrasts, which rests on this panel's codes. */
  public Verdicts under(String name, Family.Groups panel, Family family) {
    for (Contrast contrast : family.contrasts()) {
      groups
          .computeIfAbsent(contrast.group(), _ -> new LinkedHashMap<>())
          .put(name, new Case(contrast.group(), panel, family, rule));
    }
    overturning.clear();
    return this;
  }

  private Map<String, Case> cases(String group) {
    Map<String, Case> cases = groups.get(group);
    checkArgument(cases != null, "no verdict on %s, only on %s", group, groups.keySet());
    return cases;
  }

  /** The verdict on one group. */
  public Verdict on(String group) {
    return Verdict.agreed(cases(group).values().stream().map(Case::verdict).toList());
  }

  /** Any one panel can undo a clear verdict, but every panel must move to settle an open one. */
  public int codesToOverturn(String group) {
    return overturning.computeIfAbsent(
        group,
        _ -> {
          var cases = cases(group).values();
          Verdict now = on(group);
          if (now != Verdict.INCONCLUSIVE) {
            return cases.stream().mapToInt(c -> c.changesUntil(v -> v != now)).min().orElseThrow();
          }
          return (int)
              Stream.of(Verdict.REPLICATES, Verdict.DOES_NOT_REPLICATE)
                  .mapToLong(
                      goal -> cases.stream().mapToLong(c -> c.changesUntil(goal::equals)).sum())
                  .reduce(Fragility.NEVER, Math::min);
        });
  }

  private double shownCodes(String group) {
    return codesToOverturn(group) == Fragility.NEVER ? Double.NaN : codesToOverturn(group);
  }

  /** Records {@code verdict.<claim>.<group>}, the same after each panel's name, and overturn. */
  public Verdicts record(Exhibits out) {
    groups.forEach(
        (group, cases) -> {
          String id = claim + "." + group;
          int clues = cases.values().iterator().next().sample(group).size();
          out.value("verdict." + id, on(group).score(), clues);
          out.value("overturn." + id, shownCodes(group), clues);
          cases.forEach(
              (panel, c) -> out.value(panel + ".verdict." + id, c.verdict().score(), clues));
        });
    return this;
  }

  /** A row for each group, with each panel's verdict beside the joint one. */
  public Rows table() {
    List<String> panels =
        groups.values().stream().flatMap(cases -> cases.keySet().stream()).distinct().toList();
    List<String> columns = new ArrayList<>(List.of("group"));
    panels.forEach(panel -> columns.add(panel + " panel"));
    columns.addAll(List.of("verdict", "changed codes that overturn it"));
    Rows rows = new Rows(columns);
    groups.forEach(
        (group, cases) ->
            rows.add(
                group,
                panels.stream()
                    .map(p -> cases.containsKey(p) ? cases.get(p).verdict() : "not coded")
                    .toList(),
                on(group),
                shownCodes(group)));
    return rows;
  }

  /** Such as "replicates for A and B; is inconclusive for C", to follow the claim in a sentence. */
  @Override
  public String toString() {
    StringJoiner clauses = new StringJoiner("; it ");
    for (Verdict verdict : Verdict.values()) {
      var named = groups().stream().filter(g -> on(g) == verdict).map(Prose::plain).toList();
      if (!named.isEmpty()) {
        clauses.add(verdict.verb() + " for " + Prose.listed(named));
      }
    }
    return clauses.toString();
  }
}
