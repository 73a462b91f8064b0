package ambiguity.tool.results;

import ambiguity.dixit.Dimension;
import ambiguity.dixit.Outcomes;
import ambiguity.report.Exhibits;
import ambiguity.report.Figure;
import ambiguity.report.Forest;
import ambiguity.report.Legend;
import ambiguity.report.Pictures;
import ambiguity.report.Rows;
import ambiguity.report.StackedBars;
import ambiguity.stats.Estimate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/** Shows tables and figures of a study that may have few answers, many sources and any names. */
public final class Display {
  private static final int MOST_SOURCES = 20;
  private static final int MOST_LINES = 100;
  private static final int MOST_CODES = 24;
  private static final int MOST_CELLS = 25_000;
  private static final int LONGEST_NAME = 40;

  private final Exhibits out;
  private final YourStudy yours;
  private final Set<String> undrawn;

  /** In the figure being drawn, the numbers that stand for names which it cannot print. */
  private final Map<String, String> numbers = new LinkedHashMap<>();

  public Display(Exhibits out, YourStudy yours) {
    this.out = out;
    this.yours = yours;
    undrawn = yours.sources().stream().skip(MOST_SOURCES).collect(Collectors.toSet());
    out.source("the study's own clues, codes and votes");
    out.ownNames(ownNames(yours));
  }

  /** What the user has named. Only the project's own rubric has longer names for its codes. */
  private static List<String> ownNames(YourStudy yours) {
    List<String> names = new ArrayList<>(yours.sources());
    names.removeIf(source -> Legend.find(source).isPresent());
    yours.panels().forEach(panel -> names.add(panel.name()));
    for (Dimension d : yours.ownDimensions()) {
      names.add(d.name());
      names.addAll(d.codes());
      names.addAll(yours.shares(d));
    }
    return names;
  }

  /** A table, unless it has no rows. One too large for a page is written as CSV alone. */
  public void table(String name, String caption, Rows rows) {
    if (rows.size() * rows.columns().size() > MOST_CELLS) {
      out.data(name + "-table", rows.table());
      out.finding(
          name,
          "%s With more than %,d cells, this table is left off the page. Its %,d rows are in figures/%s-table.csv, where shares run from 0 to 1.",
          caption,
          MOST_CELLS,
          rows.size(),
          name);
    } else if (rows.size() > 0) {
      out.table(name, caption, rows);
    }
  }

  /**
   * Draws each row's first estimate. The first column labels it if that is the source; otherwise
   * the first is a heading, and the second the label.
   *
   * @param judges whose answers the figure rests on, so that it can say if models are among them
   */
  public void forest(String name, String caption, Forest forest, Rows rows, List<String> judges) {
    List<List<Object>> columns = rows.columns().stream().map(rows::cells).toList();
    int named = rows.columns().getFirst().equals("source") ? 0 : 1;
    boolean headed = named == 1 && !columns.getFirst().stream().allMatch("everyone"::equals);
    int lines = 0;
    for (int i = 0; i < rows.size(); i++) {
      int row = i;
      List<Object> cells = columns.stream().map(column -> column.get(row)).toList();
      Object first = cells.stream().filter(Estimate.class::isInstance).findFirst().orElseThrow();
      if (first instanceof Estimate e
          && e.isDefined()
          && !undrawn.contains("" + cells.get(named))
          && ++lines <= MOST_LINES) {
        forest.heading(headed ? label("" + cells.get(0)) : "").add(label("" + cells.get(named)), e);
      }
    }
    String cut =
        lines > MOST_LINES ? " It shows the first " + MOST_LINES + " lines of the table." : "";
    figure(name, caption + cut, forest, judges);
  }

  /** As bars and in numbers, a table of evidence, source, clues, and the three outcomes. */
  public void outcomes(String name, String caption, Rows rows) {
    var bars = bars("Share of clues (%)", rows, Outcomes.NAMES, Outcomes.NAMES, _ -> true);
    boolean byModels = rows.cells("evidence").toString().contains("model listeners");
    String note = "The model listeners' forecast is model-labelled.";
    figure(name, caption + ", with 95% intervals.", byModels ? bars.noted(note) : bars, List.of());
    table(name, caption + ", in numbers.", rows.percent());
  }

  /** A table's first column is the heading, which only some pass, and its second the source. */
  private Figure bars(
      String axis, Rows rows, List<String> columns, List<String> labels, Predicate<String> shown) {
    var bars = new StackedBars(axis);
    List<Object> headings = rows.cells(rows.columns().getFirst());
    List<Object> sources = rows.cells("source");
    for (int i = 0; i < columns.size(); i++) {
      List<Object> shares = rows.cells(columns.get(i));
      for (int row = 0; row < rows.size(); row++) {
        String heading = "" + headings.get(row);
        if (shown.test(heading) && !undrawn.contains("" + sources.get(row))) {
          bars.heading(heading.equals(Panel.EVERYONE) ? "" : heading)
              .add(label("" + sources.get(row)), label(labels.get(i)), (Estimate) shares.get(row));
        }
      }
    }
    return bars;
  }

  /**
   * An empty table for a dimension's shares. Its first columns are named as no code is likely to
   * be.
   */
  public Rows sharesTable(Dimension dimension) {
    Stream<String> first = Stream.of("in panel", "source", "coded by", "n (clues)");
    return new Rows(Stream.concat(first, yours.shares(dimension).stream()).toList());
  }

  /** A dimension's codes; their shares as bars; and the table. */
  public void shares(Dimension dimension, Rows table) {
    var codebook = yours.folder().codebook();
    String name = dimension.name();
    List<String> codes = new ArrayList<>(dimension.codes());
    Table items = yours.everyone().study().items();
    if (items.stringColumn(dimension.column()).contains(Dimension.UNRESOLVED)) {
      codes.add(Dimension.UNRESOLVED);
    }
    // Where people coded it, their bars lead, and the models' follow.
    List<String> panels =
        yours.leads(yours.everyone(), name) ? List.of(Panel.EVERYONE) : Panel.KINDS;
    List<String> columns = codes.stream().map(code -> codebook.outcome(name, code)).toList();
    // A name that is not plain might not do for a file.
    String file =
        "shares-"
            + (name.matches("[a-z][a-z0-9_]{0,39}") ? name : codebook.names().indexOf(name) + 1);
    String among = dimension.onlyIf().map(a -> ", among the clues coded " + a.code()).orElse("");
    table(
        file + "-codes",
        ("The codes of " + name + ". " + dimension.question()).strip(),
        Listings.codes(dimension));
    String consensus = "Consensus on " + name + among;
    if (codes.size() <= MOST_CODES) {
      Figure bars = bars("Clues (%)", table, columns, codes, panels::contains);
      figure(file, consensus + ", with 95% intervals.", bars, yours.everyone().judges(name));
    }
    String none =
        codes.size() > MOST_CODES ? " More than " + MOST_CODES + " codes get no figure." : "";
    table(file, consensus + ", in numbers." + none, table.percent());
  }

  private String label(String name) {
    return name.length() <= LONGEST_NAME && Pictures.canDraw(name) && !name.matches("\\[\\d+]")
        ? name
        : numbers.computeIfAbsent(name, _ -> "[" + (numbers.size() + 1) + "]");
  }

  private void figure(String name, String caption, Figure figure, List<String> judges) {
    StringBuilder text = new StringBuilder(caption);
    numbers.forEach((full, number) -> text.append(" %s is %s.".formatted(number, full)));
    numbers.clear();
    if (!undrawn.isEmpty()) {
      text.append(" Figures show the first " + MOST_SOURCES + " sources; the tables have all.");
    }
    if (!figure.data().isEmpty()) {
      out.figure(name, text.toString(), stamped(figure, judges));
    }
  }

  private Figure stamped(Figure figure, List<String> judges) {
    long models = yours.everyone().modelsAmong(judges);
    if (models == 0) {
      return figure;
    }
    return models < judges.size()
        ? figure.noted("Partly model-labelled: both models and people judged the clues.")
        : figure.modelLabelled();
  }
}
