package ambiguity.dixit;

import ambiguity.report.Prose;
import ambiguity.stats.Estimate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One source's outcome as one set of coders or listeners judged it: a row of a figure.
 *
 * @param study the study under those judges
 * @param outcome a code such as over, or listener
 * @param judges as {@link #by} names them, but empty for those who lead the paper
 * @param prefix what its value ids start with
 */
public record Reading(String source, Study study, String outcome, String judges, String prefix) {
  /**
   * A source under the judges who count in {@code study}, if it is published and they judged it;
   * otherwise under those of {@link Study#beside}.
   */
  public static Reading of(Study study, String source, String outcome) {
    boolean published = study.source(source).published();
    if (published && study.has(source, outcome)) {
      return new Reading(source, study, outcome, "", "");
    }
    Study beside = study.beside(source);
    List<String> names = judges(beside, outcome);
    String who = names.equals(judges(study, outcome)) ? "" : describe(beside, source, names);
    boolean panel = published && !outcome.equals("listener");
    return new Reading(source, beside, outcome, who, panel ? beside.panelName() + "." : "");
  }

  /**
   * All that the study has on an outcome, but for subsets: each source {@link #of as it is led};
   * the {@link #baseline} under an added source's own judges; and each source as people coded it.
   */
  public static List<Reading> all(Study study, String outcome) {
    List<Reading> all = new ArrayList<>();
    for (String source : study.sources()) {
      Reading own = of(study, source, outcome);
      if (!study.source(source).published() && !own.judges().isEmpty()) {
        own.baseline().ifPresent(all::add);
      }
      all.add(own);
    }
    Study people = study.people();
    if (!outcome.equals("listener") && !people.codings().isEmpty()) {
      study.sources().forEach(s -> all.add(new Reading(s, people, outcome, "people", "people.")));
    }
    Set<List<String>> seen = new HashSet<>();
    return all.stream()
        .filter(r -> r.study().has(r.source(), outcome) && seen.add(List.of(r.source(), r.by())))
        .toList();
  }

  /** People's clues under the same judges: the moved ones, if they judged any for its cards. */
  public Optional<Reading> baseline() {
    boolean own = !judges.isEmpty() && prefix.isEmpty();
    return study.baselines(outcome).reversed().stream()
        .filter(b -> !Collections.disjoint(cards(b), cards(source)))
        .findFirst()
        .map(b -> new Reading(b, study, outcome, judges, own ? "beside." + source + "." : prefix));
  }

  private Set<String> cards(String of) {
    return study.sample(of, outcome).totals().keySet();
  }

  boolean byModels() {
    return judges(study, outcome).stream().anyMatch(name -> study.participant(name).isModel());
  }

  /** Who judged it, such as "the first panel", "model-mine" or "people". */
  public String by() {
    String usual =
        outcome.equals("listener")
            ? "the published listeners"
            : "the " + study.panelName() + " panel";
    return judges.isEmpty() ? usual : judges;
  }

  /** The share of the outcome, with its interval by card. */
  public Estimate share() {
    return share(outcome);
  }

  /** The share of another code, under the same judges. */
  public Estimate share(String code) {
    return ByCard.share(study.of(source), code);
  }

  /** The value id of {@link #share()}. */
  public String id() {
    return outcome.equals("listener") ? prefix + "listener." + source : id(outcome);
  }

  /** The value id of {@link #share(String)}. */
  public String id(String code) {
    return prefix + "share." + source + "." + code;
  }

  /** The small print for a figure of these rows. */
  public static String note(List<Reading> rows) {
    return !rows.stream().allMatch(Reading::byModels)
        ? "Model-labelled, except where people are named as the judges."
        : "Model-labelled: language models, not people, judged the clues.";
  }

  private static List<String> judges(Study study, String outcome) {
    return outcome.equals("listener") ? study.listeners() : study.coders();
  }

  private static String describe(Study study, String source, List<String> names) {
    if (names.stream().noneMatch(name -> study.participant(name).isModel())) {
      return "the people who coded " + Prose.plain(source);
    }
    String panel = study.participant(names.getFirst()).panel();
    boolean whole = !panel.isEmpty() && study.panel(panel).coders().equals(names);
    return whole ? "the " + panel + " panel" : Prose.listed(names);
  }
}
