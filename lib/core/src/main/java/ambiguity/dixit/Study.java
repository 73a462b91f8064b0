package ambiguity.dixit;

import static com.google.common.base.Preconditions.checkArgument;

import ambiguity.data.Source;
import ambiguity.data.Source.Role;
import ambiguity.data.Tables;
import ambiguity.stats.Agreement;
import ambiguity.stats.Family;
import ambiguity.stats.Range;
import ambiguity.stats.Sample;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.selection.Selection;

/** Clues with their codes and votes, whether the built-in ones or a study folder's. */
public final class Study implements Family.Groups {
  /** What stays the same whoever's answers count. */
  private record Collected(
      Codebook codebook,
      Table clues,
      Map<String, Integer> positions,
      List<Coding> codings,
      List<Vote> votes,
      List<Participant> listed,
      List<Source> described,
      Map<String, UnaryOperator<Table>> subsets) {}

  private final Collected all;
  private final List<Coding> codings;
  private final List<Vote> votes;
  private final Map<String, int[][]> tallies = new HashMap<>();
  private final Map<String, Table> bySource = new HashMap<>();
  private @Nullable Table table;

  /**
   * A study in which every answer counts.
   *
   * @param clues a row for each item, with the text columns id, source, card (the target) and
   *     wording, the number words, and any others
   * @param listed those coders and listeners whose kind or panel is stated
   * @param described the rows of {@code sources.csv}
   * @param subsets further sources, each of which picks its rows from all the items
   */
  public Study(
      Codebook codebook,
      Table clues,
      List<Coding> codings,
      List<Vote> votes,
      List<Participant> listed,
      List<Source> described,
      Map<String, UnaryOperator<Table>> subsets) {
    this(
        new Collected(
            codebook,
            clues,
            new HashMap<>(),
            List.copyOf(codings),
            List.copyOf(votes),
            listed,
            described,
            subsets),
        codings,
        votes);
    all.clues().stringColumn("id").forEach(id -> all.positions().put(id, all.positions().size()));
  }

  private Study(Collected all, List<Coding> codings, List<Vote> votes) {
    this.all = all;
    this.codings = List.copyOf(codings);
    this.votes = List.copyOf(votes);
  }

  /**
   * A new table with a row for each item: the clue's own columns; each dimension's consensus, empty
   * if uncoded; a column of 0 and 1 for each {@link Codebook#outcome}; and listener, the share of
   * votes on the target. A missing number is NaN.
   */
  public Table items() {
    return copy(table());
  }

  /** Each item's id and card alone, which is all that {@link #agreement} needs. */
  public Table targets() {
    return copy(Table.create("items", all.clues().columns("id", "card")));
  }

  /** The items of one source or subset. */
  public Table of(String source) {
    return copy(rows(source));
  }

  private synchronized Table rows(String source) {
    return bySource.computeIfAbsent(source, this::select);
  }

  private Table select(String source) {
    UnaryOperator<Table> subset = all.subsets().get(source);
    if (subset == null && !all.clues().stringColumn("source").contains(source)) {
      throw Tables.unknown("source", source, sources(_ -> true).stream().sorted().toList());
    }
    return subset == null ? Tables.where(table(), "source", source) : subset.apply(table());
  }

  /** Where some text is missing, computing on the column clue must fail, not count blanks. */
  private static Table copy(Table rows) {
    Table items = Tables.rows(rows, IntStream.range(0, rows.rowCount()).toArray());
    if (items.containsColumn("clue") && items.stringColumn("clue").contains("")) {
      items.column("clue").setName("clue (some not fetched)");
    }
    return items;
  }

  /** The sources that the clues name: in the order of {@code sources.csv}, then of the alphabet. */
  public List<String> sources() {
    return sources(source -> !all.subsets().containsKey(source.name()));
  }

  /** The sources and subsets that pass a test, in the same order. */
  public List<String> sources(Predicate<Source> test) {
    var known = new LinkedHashSet<>(all.subsets().keySet());
    known.addAll(all.clues().stringColumn("source").asSet());
    return Stream.concat(all.described().stream().map(Source::name), known.stream().sorted())
        .distinct()
        .filter(name -> known.contains(name) && test.test(source(name)))
        .toList();
  }

  /** The paper's own sources that have one of these roles; with no role named, all of them. */
  public List<String> published(Role... roles) {
    return sources(s -> s.published() && (roles.length == 0 || List.of(roles).contains(s.role())));
  }

  /** The sources that are not the paper's own. */
  public List<String> added() {
    return sources(source -> !source.published());
  }

  /** A source's label, role and description, from its row or else the defaults. */
  public Source source(String name) {
    return all.described().stream()
        .filter(row -> row.name().equals(name))
        .findFirst()
        .orElseGet(() -> Source.named(name));
  }

  /** Those of these sources that have an outcome here: a code such as over, or listener. */
  public List<String> having(String outcome, List<String> sources) {
    return sources.stream().filter(source -> has(source, outcome)).toList();
  }

  boolean has(String source, String outcome) {
    return !rows(source).numberColumn(outcome).isNotMissing().isEmpty();
  }

  /**
   * One source minus each of the {@link #baselines}, as a family of its own. It leaves out a
   * baseline that has the outcome for none of the source's cards.
   */
  public Family contrasts(String source, String outcome) {
    var each = Family.of(this, outcome, List.of(source), baselines(outcome)).contrasts();
    return new Family(each.stream().filter(c -> c.difference().isDefined()).toList());
  }

  /** The published baselines that have an outcome here, and so can be compared with. */
  public List<String> baselines(String outcome) {
    return having(outcome, published(Role.BASELINE));
  }

  @Override
  public Sample sample(String source, String outcome) {
    return ByCard.sample(rows(source), outcome);
  }

  @Override
  public Range range(String outcome) {
    return ByCard.rangeOf(outcome);
  }

  /** The questions that the coders answered. */
  public Codebook codebook() {
    return all.codebook();
  }

  /** The codes that count here. */
  public List<Coding> codings() {
    return codings;
  }

  /** The votes that count here. */
  public List<Vote> votes() {
    return votes;
  }

  /** Those whose codes count here. */
  public List<String> coders() {
    return codings.stream().map(Coding::coder).distinct().sorted().toList();
  }

  /** Those whose votes count here. */
  public List<String> listeners() {
    return votes.stream().map(Vote::listener).distinct().sorted().toList();
  }

  /** Whether a coder or listener is a model, and its panel. */
  public Participant participant(String name) {
    return all.listed().stream()
        .filter(listed -> listed.name().equals(name))
        .findFirst()
        .orElseGet(() -> Participant.named(name));
  }

  /** The panels, in the order of {@code coders.csv}. */
  public List<String> panels() {
    return all.listed().stream()
        .map(Participant::panel)
        .filter(p -> !p.isEmpty())
        .distinct()
        .toList();
  }

  /** The same clues and votes under the codes of one panel, whichever codes count here. */
  public Study panel(String name) {
    if (!panels().contains(name)) {
      throw Tables.unknown("panel", name, panels());
    }
    var members =
        all.listed().stream().filter(p -> p.panel().equals(name)).map(Participant::name).toList();
    return new Study(all, all.codings(), votes).codedBy(members::contains);
  }

  /** The same study, had only some of its coders taken part. */
  public Study codedBy(Predicate<String> coder) {
    return new Study(all, codings.stream().filter(c -> coder.test(c.coder())).toList(), votes);
  }

  /** The same study, had only some of its coders and listeners taken part. */
  public Study judgedBy(Predicate<String> name) {
    List<Vote> cast = votes.stream().filter(vote -> name.test(vote.listener())).toList();
    return new Study(all, codedBy(name).codings, cast);
  }

  /** The same clues under every coder and listener, whichever count here. */
  public Study everyone() {
    return new Study(all, all.codings(), all.votes());
  }

  /** The same clues under the codes and votes of people alone, whichever count here. */
  public Study people() {
    return everyone().judgedBy(name -> !participant(name).isModel());
  }

  /**
   * The study in which to read a source and compare it with the {@link #baselines}: the first of
   * its {@link #panelsOf panels}, with model listeners chosen in the same way. A gap between
   * sources that different judges saw could be a gap between the judges, so a baseline has codes or
   * votes there only from those who judged the source too, and may have none.
   */
  public Study beside(String source) {
    return panelsOf(source).getFirst();
  }

  /**
   * The study under each panel that a source's verdicts need: those that coded the most of it and
   * of the baselines, with only their coders who coded both. Coders in no panel are grouped as by
   * {@link Participant#group}, and people lead only where no model will do. If nobody coded the
   * source, there is one study, without codes.
   */
  public List<Study> panelsOf(String source) {
    var heard = Judges.listeners(this, all.votes()).of(source).getFirst();
    List<Vote> cast = all.votes().stream().filter(v -> heard.contains(v.listener())).toList();
    Study every = new Study(all, all.codings(), cast);
    var panels = Judges.coders(this, all.codings()).of(source);
    return panels.stream().map(panel -> every.codedBy(panel::contains)).toList();
  }

  /** The panel whose codes count here, such as "first"; empty if there are none. */
  public String panelName() {
    return String.join("+", coders().stream().map(c -> participant(c).group()).distinct().toList());
  }

  /** The ids of a source's items, which need no consensus. */
  List<String> ids(String source) {
    return all.subsets()
        .getOrDefault(source, clues -> Tables.where(clues, "source", source))
        .apply(all.clues())
        .stringColumn("id")
        .asList();
  }

  /** For each of these items, how many coders chose each code. */
  public int[][] counts(Table rows, String dimension) {
    int[][] tally = tally(codebook().dimension(dimension));
    return rows.stringColumn("id").asList().stream()
        .map(id -> tally[position(id)].clone())
        .toArray(int[][]::new);
  }

  /** How far the coders agree on these items, with the card as the cluster. */
  public Agreement agreement(Table rows, String dimension) {
    return new Agreement(counts(rows, dimension), Tables.labels(rows, "card"));
  }

  /** Those of these items that were given one code only. */
  public Table unanimous(Table rows, String dimension) {
    int[][] tally = counts(rows, dimension);
    IntPredicate single = row -> Arrays.stream(tally[row]).filter(count -> count > 0).count() == 1;
    return rows.where(Selection.with(IntStream.range(0, tally.length).filter(single).toArray()));
  }

  @Override
  public String toString() {
    return "%d clues from %s, with codes by %s and votes by %s"
        .formatted(all.clues().rowCount(), sources(), coders(), listeners());
  }

  /** Made when first needed, and never handed out: it shares the clues' columns. */
  private synchronized Table table() {
    if (table == null) {
      Table items = Table.create("items", all.clues().columns());
      codebook().dimensions().forEach(dimension -> addConsensus(items, dimension));
      double[] shares = Vote.shares(votes, this::position, items.stringColumn("card").asList());
      table = items.addColumns(DoubleColumn.create("listener", shares));
    }
    return table;
  }

  private synchronized int[][] tally(Dimension dimension) {
    return tallies.computeIfAbsent(
        dimension.name(),
        name -> {
          int[][] tally = new int[all.clues().rowCount()][dimension.codes().size()];
          for (Coding coding : codings) {
            String code = coding.codes().get(name);
            if (code != null) {
              tally[position(coding.id())][dimension.codes().indexOf(code)]++;
            }
          }
          return tally;
        });
  }

  /** A follow-up has a consensus only where the answer that it follows is the consensus too. */
  private List<String> consensus(Dimension dimension) {
    List<String> own = Arrays.stream(tally(dimension)).map(dimension::consensus).toList();
    if (dimension.onlyIf().isEmpty()) {
      return own;
    }
    Dimension.Answer needed = dimension.onlyIf().get();
    List<String> earlier = consensus(codebook().dimension(needed.dimension()));
    return IntStream.range(0, own.size())
        .mapToObj(row -> earlier.get(row).equals(needed.code()) ? own.get(row) : "")
        .toList();
  }

  private void addConsensus(Table items, Dimension dimension) {
    List<String> consensus = consensus(dimension);
    items.addColumns(StringColumn.create(dimension.column(), consensus));
    List<String> outcomes = new ArrayList<>(dimension.codes());
    outcomes.add(Dimension.UNRESOLVED);
    outcomes.addAll(dimension.derived().keySet());
    for (String outcome : outcomes) {
      List<String> codes = dimension.derived().getOrDefault(outcome, List.of(outcome));
      double[] flags = new double[consensus.size()];
      Arrays.setAll(
          flags,
          i -> consensus.get(i).isEmpty() ? Double.NaN : codes.contains(consensus.get(i)) ? 1 : 0);
      items.addColumns(DoubleColumn.create(codebook().outcome(dimension.name(), outcome), flags));
    }
  }

  private int position(String id) {
    Integer position = all.positions().get(id);
    checkArgument(position != null, "the study has no item %s", id);
    return position;
  }
}
