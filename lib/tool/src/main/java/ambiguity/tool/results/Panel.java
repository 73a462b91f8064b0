package ambiguity.tool.results;

import ambiguity.dixit.Coding;
import ambiguity.dixit.Dimension;
import ambiguity.dixit.Participant;
import ambiguity.dixit.Study;
import ambiguity.dixit.Vote;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.report.Prose;
import ambiguity.tool.folder.FolderWriter;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/**
 * The study as some of its coders and listeners, its judges, saw it. What they judge is a measure:
 * a dimension or, for the votes, "listener".
 */
public final class Panel {
  /** One source's items and the baseline's, judged only by those who judged both. */
  public record Matched(Table source, Table baseline, List<String> judges) {}

  static final String LISTENER = "listener";
  static final String PEOPLE = "people";
  static final String EVERYONE = "everyone";
  private static final String STORED = "stored-models";
  private static final String TRAINED = "trained";
  static final List<String> KINDS = List.of(PEOPLE, "models", STORED);

  private final String name;
  private final Study study;
  private final Set<String> stored;
  private final boolean codedByPeople;
  // By measure, and then by source.
  private final Map<String, Map<String, Set<String>>> judges = new HashMap<>();
  private final Map<List<Object>, Table> matched = new HashMap<>();
  // A large study has room for few copies, and sources often need the same one.
  private Map<List<String>, Study> lastPart = Map.of();

  private Panel(String name, Study study, Set<String> stored, Map<String, String> sources) {
    this.name = name;
    this.study = study;
    this.stored = stored;
    codedByPeople = modelsAmong(study.coders()) == 0;
    for (Coding coding : study.codings()) {
      for (String dimension : coding.codes().keySet()) {
        judges(dimension, sources.getOrDefault(coding.id(), "")).add(coding.coder());
      }
    }
    for (Vote vote : study.votes()) {
      if (vote.votes() > 0 && !name.equals(PEOPLE)) {
        judges(LISTENER, sources.getOrDefault(vote.id(), "")).add(vote.listener());
      }
    }
  }

  /**
   * Everyone; each kind alone, if there are several; and the first {@link #most} panels of {@code
   * coders.csv}. The trained listener is in none of them, and people's votes are no measure of
   * their panel, since they are analysed apart.
   */
  static List<Panel> of(Study study, StudyFolder folder) {
    Set<String> stored = folder.storedCoders();
    Map<String, Set<String>> members = new LinkedHashMap<>();
    Stream.of(List.of(EVERYONE), KINDS, named(study).stream().limit(most(folder)).toList())
        .flatMap(List::stream)
        .forEach(part -> members.put(part, new TreeSet<>()));
    for (String judge : Iterables.concat(study.coders(), study.listeners())) {
      String kind = kind(study, judge, stored);
      String panel = FolderWriter.fileName(study.participant(judge).panel());
      Stream.of(EVERYONE, kind, panel)
          .filter(part -> !kind.equals(TRAINED))
          .forEach(part -> members.getOrDefault(part, new TreeSet<>()).add(judge));
    }
    Map<String, String> sources = new HashMap<>();
    folder.clues().forEach(clue -> sources.put(clue.id(), clue.source()));
    List<Panel> panels = new ArrayList<>();
    members.forEach(
        (part, own) -> {
          if (part.equals(PEOPLE)) {
            Study coded = study.judgedBy(own::contains);
            if (!coded.codings().isEmpty() && !panels.getFirst().codedByPeople) {
              panels.add(new Panel(part, coded, stored, sources));
            }
          } else if (panels.isEmpty() || !(own.isEmpty() || own.equals(members.get(EVERYONE)))) {
            panels.add(new Panel(part, study.judgedBy(own::contains), stored, sources));
          }
        });
    return panels;
  }

  /** The panels of {@code coders.csv}, in its order. */
  static List<String> named(Study study) {
    return study.panels().stream()
        .map(FolderWriter::fileName)
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }

  /** Each panel repeats the whole analysis, so a larger study has time for fewer of them. */
  static int most(StudyFolder folder) {
    long codes =
        Math.max(1, folder.codebook().dimensions().stream().mapToLong(d -> d.codes().size()).sum());
    long estimates = codes * (codes + folder.sources().size());
    return Math.clamp(
        Math.min(60_000 / estimates, 5_000_000 / (codes * folder.clues().size())), 3, 100);
  }

  private static String kind(Study study, String judge, Set<String> stored) {
    if (judge.equals(Participant.TRAINED)) {
      return TRAINED;
    }
    return !study.participant(judge).isModel()
        ? PEOPLE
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

  /** What a measure's ids start with. If only people coded, everyone's codes are people's too. */
  public List<String> prefixes(String measure) {
    return name.equals(EVERYONE) && codedByPeople && !measure.equals(LISTENER)
        ? List.of("", PEOPLE + ".")
        : List.of(id(""));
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
    List<String> kinds = judges.stream().map(judge -> kind(study, judge, stored)).toList();
    List<String> parts = new ArrayList<>();
    for (String kind : KINDS.stream().filter(kinds::contains).toList()) {
      int n = Collections.frequency(kinds, kind);
      String one = kind.equals(PEOPLE) ? "person" : kind.replace("models", "model");
      parts.add(n + " " + (n == 1 ? one : kind).replace('-', ' '));
    }
    parts.addAll(kinds.contains(TRAINED) ? List.of("the trained listener") : List.of());
    return parts.isEmpty() ? "nobody" : Prose.listed(parts);
  }

  /** A gap between sources that different coders coded could be a gap between the coders. */
  public synchronized Matched matched(String measure, String source, String baseline) {
    // A coder who saw no cultural reference in a source had no domain to give.
    var follows = study.codebook().find(measure).flatMap(Dimension::onlyIf);
    String asked = follows.map(Dimension.Answer::dimension).orElse(measure);
    List<String> both =
        judges(asked, source).stream().filter(judges(asked, baseline)::contains).toList();
    return new Matched(judged(asked, source, both), judged(asked, baseline, both), both);
  }

  private Table judged(String asked, String source, List<String> by) {
    boolean all = by.size() == judges(asked, source).size();
    return matched.computeIfAbsent(
        List.of(source, all ? "all" : by),
        _ -> {
          if (!all && !lastPart.containsKey(by)) {
            lastPart = Map.of(by, study.judgedBy(Set.copyOf(by)::contains));
          }
          Table own = (all ? study : lastPart.getOrDefault(by, study)).of(source);
          // Only the card and the numbers are kept.
          return own.selectColumns("card")
              .addColumns(own.numericColumns().toArray(Column<?>[]::new));
        });
  }
}
