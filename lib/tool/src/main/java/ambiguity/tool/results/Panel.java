package ambiguity.tool.results;

import ambiguity.dixit.Coding;
import ambiguity.dixit.Dimension;
import ambiguity.dixit.Participant;
import ambiguity.dixit.Study;
import ambiguity.dixit.Vote;
import ambiguity.report.Prose;
import ambiguity.tool.folder.FolderWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/**
 * The study as some of its coders and listeners, its judges, saw it. What they judge is a measure:
 * a dimension or, for the votes, "listener".
 */
public final class Panel {
  /** One source's items and the baseline's, judged only by those who judged both. */
  public record Matched(Table source, Table baseline, List<String> judges) {}

  static final String LISTENER = "listener";
  private static final String STORED = "stored-models";
  private static final String TRAINED = "trained";
  private static final String EVERYONE = "everyone";

  private final String name;
  private final Study study;
  private final Set<String> stored;
  // By measure, and then by source.
  private final Map<String, Map<String, Set<String>>> judges = new HashMap<>();
  private final Map<List<Object>, Table> matched = new HashMap<>();

  private Panel(String name, Study study, Set<String> stored) {
    this.name = name;
    this.study = study;
    this.stored = stored;
    Map<String, String> sources = new HashMap<>();
    study.items().forEach(row -> sources.put(row.getString("id"), row.getString("source")));
    for (Coding coding : study.codings()) {
      for (String dimension : coding.codes().keySet()) {
        judges(dimension, sources.getOrDefault(coding.id(), "")).add(coding.coder());
      }
    }
    for (Vote vote : study.votes()) {
      if (vote.votes() > 0) {
        judges(LISTENER, sources.getOrDefault(vote.id(), "")).add(vote.listener());
      }
    }
  }

  /**
   * Everyone; each kind alone, if there are several; and the panels of {@code coders.csv}. The
   * trained listener is in none of them.
   */
  static List<Panel> of(Study study, Set<String> stored) {
    Map<String, Set<String>> members = new LinkedHashMap<>();
    Stream.of(EVERYONE, "people", "models", STORED).forEach(k -> members.put(k, new TreeSet<>()));
    for (String judge :
        Stream.concat(study.coders().stream(), study.listeners().stream()).toList()) {
      String kind = kind(study, judge, stored);
      String panel = FolderWriter.fileName(study.participant(judge).panel());
      for (String group :
          kind.equals(TRAINED) ? List.<String>of() : List.of(EVERYONE, kind, panel)) {
        members.computeIfAbsent(group, _ -> new TreeSet<>()).add(judge);
      }
    }
    members.remove("");
    Set<String> everyone = members.getOrDefault(EVERYONE, Set.of());
    return members.entrySet().stream()
        .filter(
            part ->
                part.getKey().equals(EVERYONE)
                    || !(part.getValue().isEmpty() || part.getValue().equals(everyone)))
        .map(part -> new Panel(part.getKey(), study.judgedBy(part.getValue()::contains), stored))
        .toList();
  }

  private static String kind(Study study, String judge, Set<String> stored) {
    if (judge.equals(Participant.TRAINED)) {
      return TRAINED;
    }
    return !study.participant(judge).isModel()
        ? "people"
        : stored.contains(judge) ? STORED : "models";
  }

  /** Everyone, people, models, stored-models (the built-in study's), or a panel's name. */
  public String name() {
    return name;
  }

  /** The protocol's id for everyone together; for any other panel, the same after its name. */
  public String id(String id) {
    return name.equals(EVERYONE) ? id : name + "." + id;
  }

  public Study study() {
    return study;
  }

  /** The dimensions that anyone here has coded. */
  public List<Dimension> dimensions() {
    return study.codebook().dimensions().stream().filter(d -> !judges(d.name()).isEmpty()).toList();
  }

  /** The measures that anyone here has judged. */
  public List<String> measures() {
    return Stream.concat(study.codebook().names().stream(), Stream.of(LISTENER))
        .filter(measure -> !judges(measure).isEmpty())
        .toList();
  }

  /** The columns that a measure gives. */
  public List<String> outcomes(String measure) {
    return study.codebook().find(measure).map(study.codebook()::outcomes).orElse(List.of(LISTENER));
  }

  public Set<String> judges(String measure, String source) {
    return judges
        .computeIfAbsent(measure, _ -> new HashMap<>())
        .computeIfAbsent(source, _ -> new TreeSet<>());
  }

  public List<String> judges(String measure) {
    var sources = judges.getOrDefault(measure, Map.of()).values();
    return sources.stream().flatMap(Set::stream).distinct().sorted().toList();
  }

  /** All coders and listeners. */
  public List<String> judges() {
    return Stream.concat(study.coders().stream(), study.listeners().stream()).distinct().toList();
  }

  long modelsAmong(List<String> judges) {
    return judges.stream().filter(judge -> study.participant(judge).isModel()).count();
  }

  /** Such as "2 people and 3 stored models". */
  public String describe(Collection<String> judges) {
    Map<String, Long> counts =
        judges.stream()
            .collect(Collectors.groupingBy(j -> kind(study, j, stored), Collectors.counting()));
    List<String> parts = new ArrayList<>();
    for (String kind : List.of("people", "models", STORED, TRAINED)) {
      long n = counts.getOrDefault(kind, 0L);
      String one = kind.equals("people") ? "person" : kind.replace("models", "model");
      if (n > 0) {
        parts.add(
            kind.equals(TRAINED)
                ? "the trained listener"
                : n + " " + (n == 1 ? one : kind).replace('-', ' '));
      }
    }
    return parts.isEmpty() ? "nobody" : Prose.listed(parts);
  }

  /** A gap between sources that different coders coded could be a gap between the coders. */
  public Matched matched(String measure, String source, String baseline) {
    // A coder who saw no cultural reference in a source had no domain to give.
    var follows = study.codebook().find(measure).flatMap(Dimension::onlyIf);
    String asked = follows.map(Dimension.Answer::dimension).orElse(measure);
    List<String> both =
        judges(asked, source).stream().filter(judges(asked, baseline)::contains).toList();
    return new Matched(
        judged(measure, asked, source, both), judged(measure, asked, baseline, both), both);
  }

  /** Only the columns that a contrast needs are kept: a large study has room for few copies. */
  private Table judged(String measure, String asked, String source, List<String> by) {
    String[] columns =
        Stream.concat(Stream.of("card"), outcomes(measure).stream()).toArray(String[]::new);
    boolean all = by.size() == judges(asked, source).size();
    return matched.computeIfAbsent(
        List.of(measure, source, by),
        _ -> (all ? study : study.judgedBy(by::contains)).of(source).selectColumns(columns));
  }
}
