package ambiguity.dixit;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import ambiguity.data.Source.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Chooses the coders, or the listeners, under whom a source can be set beside the baselines. */
final class Judges {
  /** Someone judged the item with this id. */
  private record Answer(String judge, String id) {}

  private final Study study;
  private final Map<String, Set<String>> judged;
  private final Map<String, List<String>> groups = new LinkedHashMap<>();

  /** The {@code favoured} are a group of their own, which comes before the panels. */
  private Judges(Study study, Stream<Answer> answers, List<String> favoured) {
    this.study = study;
    judged = answers.collect(groupingBy(Answer::judge, TreeMap::new, mapping(Answer::id, toSet())));
    Stream.concat(Stream.of(""), study.panels().stream())
        .forEach(panel -> groups.put(panel, new ArrayList<>()));
    for (String judge : judged.keySet()) {
      String group = favoured.contains(judge) ? "" : study.participant(judge).group();
      groups.computeIfAbsent(group, _ -> new ArrayList<>()).add(judge);
    }
  }

  static Judges coders(Study study, List<Coding> codings) {
    var given = codings.stream().filter(coding -> !coding.codes().isEmpty());
    return new Judges(study, given.map(c -> new Answer(c.coder(), c.id())), List.of());
  }

  /** Models only, and first those who count in the study. */
  static Judges listeners(Study study, List<Vote> votes) {
    var heard =
        votes.stream()
            .map(vote -> new Answer(vote.listener(), vote.id()))
            .filter(a -> !a.judge().equals(Participant.TRAINED))
            .filter(a -> study.participant(a.judge()).isModel());
    return new Judges(study, heard, study.listeners());
  }

  /**
   * The best groups among those who judged the source and all baselines or, failing that, one
   * baseline or none. The last baseline is tried first: it has the moved boards.
   */
  List<List<String>> of(String source) {
    var baselines = study.published(Role.BASELINE).stream().map(study::ids).toList();
    List<List<List<String>>> choices = new ArrayList<>(List.of(baselines));
    baselines.reversed().forEach(baseline -> choices.add(List.of(baseline)));
    choices.add(List.of());
    List<String> own = study.ids(source);
    return choices.stream()
        .map(others -> best(Stream.concat(Stream.of(own), others.stream()).toList()))
        .filter(best -> !best.isEmpty())
        .findFirst()
        .orElse(List.of(List.of()));
  }

  /** Of each group, those who judged some of each source; of those, the models who judged most. */
  private List<List<String>> best(List<List<String>> sources) {
    var able =
        groups.values().stream()
            .map(group -> group.stream().filter(j -> judgedEach(j, sources)).toList())
            .filter(group -> !group.isEmpty())
            .toList();
    Comparator<List<String>> merit =
        Comparator.<List<String>, Boolean>comparing(g -> study.participant(g.getFirst()).isModel())
            .thenComparingLong(group -> count(group, sources.stream().flatMap(List::stream)));
    return able.stream().filter(g -> merit.compare(g, Collections.max(able, merit)) == 0).toList();
  }

  private boolean judgedEach(String judge, List<List<String>> sources) {
    return sources.stream().allMatch(ids -> count(List.of(judge), ids.stream()) > 0);
  }

  /** How many of these items anyone in the group judged. */
  private long count(List<String> group, Stream<String> ids) {
    var seen = group.stream().map(judge -> judged.getOrDefault(judge, Set.of())).toList();
    return ids.filter(id -> seen.stream().anyMatch(own -> own.contains(id))).count();
  }
}
