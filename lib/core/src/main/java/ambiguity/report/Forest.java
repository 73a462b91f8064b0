package ambiguity.report;

import ambiguity.stats.Estimate;
import ambiguity.stats.Family;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tech.tablesaw.api.Table;

/** Estimates as points with intervals, one to a line, each with its numbers and n beside it. */
public final class Forest implements Figure {
  private static final int LINE = 19;
  private static final double GAP = 0.45;
  private static final String NUMBERS = "estimate (95% CI)";

  private final String axis;
  private final Marks marks = new Marks("series");
  private Function<Estimate, String> format = estimate -> Prose.fixed(estimate, 2);
  private String legendTitle = "";
  private boolean percent;
  private double reference = Double.NaN;
  private double min = Double.NaN;
  private double max = Double.NaN;

  /** Where the headings, row labels and marks lie, in lines below the top. */
  private record Places(
      Map<Double, String> headings,
      Map<Double, String> rows,
      Map<Double, Mark<String>> marks,
      double depth) {}

  /** Starts a figure whose axis has this title, which should name the unit. */
  public Forest(String axis) {
    this.axis = axis;
  }

  /** Shows shares from 0 to 1 in per cent. */
  public Forest percent() {
    percent = true;
    format = Prose::percent;
    return this;
  }

  /** Shows differences of shares in percentage points, with a line at zero. */
  public Forest points() {
    percent = true;
    format = Prose::points;
    return reference(0);
  }

  /** Shows plain numbers with this many decimals; without a format they have two. */
  public Forest decimals(int decimals) {
    format = estimate -> Prose.fixed(estimate, decimals);
    return this;
  }

  /** Draws a vertical line, such as chance. */
  public Forest reference(double value) {
    reference = value;
    return this;
  }

  /** Makes the axis cover at least this range. */
  public Forest range(double low, double high) {
    min = low;
    max = high;
    return this;
  }

  /** Starts a titled group of rows. */
  public Forest heading(String title) {
    marks.heading(title);
    return this;
  }

  /** Adds a row with one mark. */
  public Forest add(String row, Estimate estimate) {
    return add(row, "", estimate);
  }

  /** Marks of one row stand together, told apart by the colour and shape of their series. */
  public Forest add(String row, String series, Estimate estimate) {
    marks.add(row, series, estimate);
    return this;
  }

  /** A row for each estimate of a table, named by one of its columns. */
  public Forest add(Table estimates, String row) {
    return add(estimates, row, "");
  }

  /** The same, with a second column that names the series. */
  public Forest add(Table estimates, String row, String series) {
    marks.add(estimates, row, series);
    return this;
  }

  /** A row for each group, with a mark for each baseline. */
  public Forest add(Family family) {
    legendTitle = "against";
    marks.name("group", "baseline");
    family.contrasts().forEach(c -> add(c.group(), c.baseline(), c.difference()));
    return this;
  }

  private Places places() {
    Map<Double, String> titles = new LinkedHashMap<>();
    Map<Double, String> rows = new LinkedHashMap<>();
    Map<Double, Mark<String>> depths = new LinkedHashMap<>();
    double depth = 0;
    for (List<Mark<String>> line : marks.lines()) {
      String heading = line.getFirst().heading();
      if (!heading.isEmpty() && !titles.containsValue(heading)) {
        titles.put(depth + 0.7, heading);
        depth += 1.3;
      }
      rows.put(depth + (GAP + line.size()) / 2, line.getFirst().position());
      for (Mark<String> mark : line) {
        depths.put(depth++ + (GAP + 1) / 2, mark);
      }
      depth += GAP;
    }
    return new Places(titles, rows, depths, Math.max(1, depth));
  }

  private List<String> series() {
    return marks.series().stream().filter(name -> !name.isEmpty()).toList();
  }

  private String numbers(Mark<String> mark) {
    Estimate e = mark.estimate();
    return format.apply(
        e.isDefined() && !e.hasInterval() ? Estimate.withoutInterval(e.value(), e.n(), "") : e);
  }

  private int left() {
    return 22
        + Math.max(Text.PLAIN.widest(marks.rows()), Text.STRONG.widest(marks.headings()) - 10);
  }

  private int right() {
    int widest = Text.SMALL.widest(marks.all().stream().map(this::numbers).toList());
    return Math.max(76 + widest, 36 + Text.SMALL.width(NUMBERS));
  }

  @Override
  public int width() {
    return Math.max(Math.max(800, left() + 380 + right()), 70 + Plot.keysWidth(series()));
  }

  @Override
  public int height() {
    return (int) (places().depth() * LINE / 0.95) + 92;
  }

  @Override
  public void paint(Graphics2D graphics) {
    int width = width();
    int left = left();
    int right = right();
    Places places = places();
    List<String> series = series();
    var span = Mark.span(marks.all(), min, max, reference);
    Plot plot = new Plot(left, 28, width - left - right, height() - 30);
    plot.horizontal(axis, span.getMin(), span.getMax(), percent).rows(places.depth());
    if (!Double.isNaN(reference)) {
      plot.segment(reference, 0, reference, -places.depth(), Palette.GREY, 1);
    }
    places.marks().forEach((depth, mark) -> draw(plot, mark, -depth, series));
    plot.paint(graphics);

    int x = Math.max(60, Math.min(left, width - Plot.keysWidth(series) - right));
    Text.PLAIN.draw(graphics, legendTitle, x - 8, 14, Text.RIGHT);
    for (String name : series) {
      x = Plot.key(graphics, name, colour(name, series), series.indexOf(name), x, 14);
    }
    places
        .headings()
        .forEach((d, title) -> Text.STRONG.draw(graphics, title, 8, plot.y(-d), Text.LEFT));
    places
        .rows()
        .forEach((d, row) -> Text.PLAIN.draw(graphics, row, left - 4, plot.y(-d), Text.RIGHT));
    int column = width - right + 6;
    Text.SMALL.draw(graphics, NUMBERS, column, 28, Text.LEFT);
    Text.SMALL.draw(graphics, "n", width - 10, 28, Text.RIGHT);
    for (var place : places.marks().entrySet()) {
      Mark<String> mark = place.getValue();
      double y = plot.y(-place.getKey());
      Text.SMALL.in(Palette.INK).draw(graphics, numbers(mark), column, y, Text.LEFT);
      Text.SMALL.draw(graphics, Prose.count(mark.estimate().n()), width - 10, y, Text.RIGHT);
    }
  }

  /** Where the rows are sources, their colours are taken, and other series are shades of one. */
  private Color colour(String name, List<String> series) {
    return Palette.isSource(marks.all().getFirst().position()) && !Palette.isSource(name)
        ? Palette.shade(1 - 0.5 * series.indexOf(name) / Math.max(1, series.size() - 1))
        : Palette.of(name, series);
  }

  private void draw(Plot plot, Mark<String> mark, double y, List<String> series) {
    Estimate estimate = mark.estimate();
    Color colour =
        mark.series().isEmpty() ? Palette.of(mark.position()) : colour(mark.series(), series);
    if (estimate.hasInterval()) {
      plot.segment(estimate.low(), y, estimate.high(), y, colour, 2);
    }
    if (estimate.isDefined()) {
      int shape = Math.max(0, series.indexOf(mark.series()));
      plot.points(new double[] {estimate.value()}, new double[] {y}, colour, shape);
    }
  }

  @Override
  public Table data() {
    return marks.table(axis, percent);
  }
}
