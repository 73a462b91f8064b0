package ambiguity.tool.results;

import ambiguity.dixit.ByCard;
import ambiguity.dixit.Coding;
import ambiguity.dixit.Dimension;
import ambiguity.dixit.Study;
import ambiguity.dixit.Vote;
import ambiguity.dixit.folder.Clue;
import ambiguity.report.Rows;
import ambiguity.stats.Contrast;
import ambiguity.stats.Family;
import ambiguity.stats.Paired;
import ambiguity.stats.Sample;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tech.tablesaw.api.Row;
import tech.tablesaw.api.Table;

/** Tables that list a study's contents, and estimate nothing. */
public final class Listings {
  static final String UNPAIRED = "on different cards";

  private Listings() {}

  /** For each source, who wrote it and how many of its clues lack a code or a vote. */
  public static Rows sources(YourStudy yours) {
    Study study = yours.everyone().study();
    var asked = yours.everyone().dimensions().stream().filter(d -> d.onlyIf().isEmpty()).toList();
    List<String> columns = new ArrayList<>(List.of("source", "written by model", "clues", "cards"));
    asked.forEach(dimension -> columns.add("no " + dimension.name() + " code"));
    boolean voted = !study.votes().isEmpty();
    columns.addAll(voted ? List.of("no votes") : List.of());
    Rows rows = new Rows(columns);
    var clues = yours.folder().clues().stream().collect(Collectors.groupingBy(Clue::source));
    for (String source : yours.sources()) {
      Table items = study.of(source);
      Stream<String> models = clues.getOrDefault(source, List.of()).stream().map(Clue::model);
      rows.add(
          source,
          models.filter(m -> !m.isEmpty()).distinct().sorted().collect(Collectors.joining(", ")),
          items.rowCount(),
          items.stringColumn("card").asSet().size(),
          asked.stream().map(d -> items.stringColumn(d.column()).countMissing()).toList(),
          voted ? List.of(items.doubleColumn(Panel.LISTENER).countMissing()) : List.of());
    }
    return rows;
  }

  /** Every coder and listener, with their kind and the number of clues they answered. */
  public static Rows judges(YourStudy yours) {
    Map<String, int[]> counts = new TreeMap<>();
    yours.folder().codings().forEach(c -> counts.computeIfAbsent(c.coder(), _ -> new int[2])[0]++);
    yours.folder().votes().stream()
        .map(vote -> new Vote(vote.id(), vote.listener(), "", 0))
        .distinct()
        .forEach(vote -> counts.computeIfAbsent(vote.listener(), _ -> new int[2])[1]++);
    Rows rows = new Rows("name", "kind", "panel", "clues coded", "clues voted on");
    Panel all = yours.everyone();
    counts.forEach(
        (name, n) -> {
          String kind = all.describe(List.of(name)).replaceFirst("^1 ", "");
          rows.add(name, kind, all.study().participant(name).panel(), n[0], n[1]);
        });
    return rows;
  }

  /** A dimension's codes, each with its meaning. */
  static Rows codes(Dimension dimension) {
    Rows rows = new Rows("code", "meaning");
    for (int i = 0; i < dimension.codes().size(); i++) {
      rows.add(dimension.codes().get(i), dimension.meanings().get(i));
    }
    dimension
        .derived()
        .forEach((name, of) -> rows.add(name, "Coded " + String.join(" or ", of) + "."));
    return rows;
  }

  /** What each contrast rests on, or why there is none. */
  public static Rows basis(YourStudy yours) {
    Rows rows =
        new Rows("panel", "source", "measure", "judged in both by", "cards in both", "compared");
    for (Panel panel : yours.panels()) {
      for (String source : yours.groups()) {
        for (String measure : panel.measures()) {
          Panel.Matched both = panel.matched(measure, source, yours.baseline().source());
          String outcome = panel.outcomes(measure).getFirst();
          Sample own = ByCard.sample(both.source(), outcome);
          Sample theirs = ByCard.sample(both.baseline(), outcome);
          int cards = Paired.differences(own, theirs).length;
          String how = cards > 0 ? "card by card" : UNPAIRED;
          if (both.judges().isEmpty()) {
            how = "no: nobody judged both it and the baseline";
          } else if (own.size() == 0 || theirs.size() == 0) {
            how = "no: one of them has no clue with such a code";
          }
          rows.add(panel.name(), source, measure, String.join(", ", both.judges()), cards, how);
        }
      }
    }
    return rows;
  }

  /** The contrasts of people's votes, with each outcome in words. */
  public static Rows gaps(List<Family> families) {
    Rows rows = new Rows("share of", "source", "baseline", "difference", "cards", "p", "Holm p");
    for (Contrast c : families.stream().flatMap(family -> family.contrasts().stream()).toList()) {
      String what = Findings.what(c.outcome());
      rows.add(what, c.group(), c.baseline(), c.difference(), c.difference().n(), c.p(), c.holm());
    }
    return rows.points("difference").pValues("p", "Holm p");
  }

  /** Each clue with its consensus codes and its share of the listeners' votes. */
  public static Rows consensus(Study study) {
    Table items = study.items();
    List<String> columns = columns(study, items);
    columns.add(Panel.LISTENER);
    return Rows.of(items.selectColumns(columns.toArray(String[]::new))).percent(Panel.LISTENER);
  }

  /** The clues that were given different codes, with who gave which. */
  public static Rows disagreements(Study study) {
    var codings = study.codings().stream().collect(Collectors.groupingBy(Coding::id));
    Table items = study.items();
    Rows rows = new Rows(columns(study, items));
    for (Row item : items) {
      List<Coding> given = codings.getOrDefault(item.getString("id"), List.of());
      var splits = study.codebook().names().stream().map(name -> split(given, name)).toList();
      if (splits.stream().anyMatch(split -> !split.isEmpty())) {
        rows.add(rows.columns().stream().limit(4).map(item::getString).toList(), splits);
      }
    }
    return rows;
  }

  /** Four columns for the clue, and one for each dimension. */
  private static List<String> columns(Study study, Table items) {
    String text = items.containsColumn("clue") ? "clue" : "clue (some not fetched)";
    List<String> columns = new ArrayList<>(List.of("id", "source", "card", text));
    study.codebook().dimensions().forEach(dimension -> columns.add(dimension.column()));
    return columns;
  }

  /** Such as "over: ann, bo; under: cy"; empty if all agree. */
  private static String split(List<Coding> codings, String dimension) {
    Map<String, List<String>> coders = new TreeMap<>();
    for (Coding coding : codings.stream().sorted(Comparator.comparing(Coding::coder)).toList()) {
      String code = coding.codes().get(dimension);
      if (code != null) {
        coders.computeIfAbsent(code, _ -> new ArrayList<>()).add(coding.coder());
      }
    }
    return coders.size() < 2
        ? ""
        : coders.entrySet().stream()
            .map(code -> code.getKey() + ": " + String.join(", ", code.getValue()))
            .collect(Collectors.joining("; "));
  }
}
