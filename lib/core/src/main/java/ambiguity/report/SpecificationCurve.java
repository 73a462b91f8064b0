package ambiguity.report;

import ambiguity.stats.Estimate;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/**
 * A difference of shares under many analyses (Simonsohn, Simmons and Nelson 2020): estimates in
 * rising order within each group, and under each one the choices that gave it.
 */
public final class SpecificationCurve implements Figure {
  private static final int CURVE = 300;
  private static final int LINE = 17;
  private static final int LEFT = 150;
  private static final int GAP = 5;

  private final String axis;
  private final List<String> decisions;
  private final List<Mark<List<String>>> marks = new ArrayList<>();

  /** Starts a figure with this title on its axis, and the decisions on which analyses differ. */
  public SpecificationCurve(String axis, List<String> decisions) {
    this.axis = axis;
    this.decisions = List.copyOf(decisions);
  }

  /** Adds one analysis, with its choice for each of the decisions. */
  public SpecificationCurve add(String group, List<String> choices, Estimate difference) {
    marks.add(new Mark<>("", List.copyOf(choices), group, difference));
    return this;
  }

  private List<String> options(int decision) {
    return Mark.distinct(marks, mark -> mark.position().get(decision));
  }

  @Override
  public int width() {
    return Math.max(960, LEFT + Plot.keysWidth(Mark.distinct(marks, Mark::series)));
  }

  @Override
  public int height() {
    int lines = IntStream.range(0, decisions.size()).map(d -> 1 + options(d).size()).sum();
    return CURVE + 40 + LINE * lines;
  }

  @Override
  public void paint(Graphics2D graphics) {
    List<String> groups = Mark.distinct(marks, Mark::series);
    List<Mark<List<String>>> sorted =
        marks.stream()
            .filter(mark -> mark.estimate().isDefined())
            .sorted(
                Comparator.<Mark<List<String>>>comparingInt(mark -> groups.indexOf(mark.series()))
                    .thenComparingDouble(mark -> Math.rint(1e9 * mark.estimate().value())))
            .toList();
    var span = Mark.span(marks, 0);
    double end = sorted.size() + GAP * (groups.size() - 1.0);
    Plot plot = new Plot(LEFT - 50, 26, width() - LEFT + 50, CURVE);
    plot.horizontal("", 0, end, false).vertical(axis, span.getMin(), span.getMax(), true);
    plot.style()
        .setXAxisTicksVisible(false)
        .setPlotGridVerticalLinesVisible(false)
        .setMarkerSize(4);
    plot.segment(0, 0, end, 0, Palette.GREY, 1);
    double[] places = new double[sorted.size()];
    for (int i = 0; i < places.length; i++) {
      Estimate e = sorted.get(i).estimate();
      Color colour = Palette.of(sorted.get(i).series(), groups);
      places[i] = i + 0.5 + GAP * groups.indexOf(sorted.get(i).series());
      if (e.hasInterval()) {
        plot.segment(places[i], e.low(), places[i], e.high(), Palette.faint(colour, 120), 1.4f);
      }
      plot.points(new double[] {places[i]}, new double[] {e.value()}, colour, 0);
    }
    plot.paint(graphics);
    int x = LEFT;
    for (String group : groups) {
      x = Plot.key(graphics, group, Palette.of(group, groups), 0, x, 14);
    }

    int y = CURVE + 20;
    for (int decision = 0; decision < decisions.size(); decision++) {
      y += LINE;
      Text.STRONG.draw(graphics, decisions.get(decision), 8, y, Text.LEFT);
      for (String option : options(decision)) {
        y += LINE;
        Text.PLAIN.draw(graphics, option, 18, y, Text.LEFT);
        for (int i = 0; i < places.length; i++) {
          if (sorted.get(i).position().get(decision).equals(option)) {
            graphics.setColor(Palette.of(sorted.get(i).series(), groups));
            graphics.fill(new Rectangle2D.Double(plot.x(places[i]) - 0.9, y - 5, 1.8, 10));
          }
        }
      }
    }
  }

  @Override
  public String size() {
    return "n = " + Mark.sizes(marks) + " in each analysis.";
  }

  @Override
  public Table data() {
    List<String> columns = Stream.concat(Stream.of("group"), decisions.stream()).toList();
    return Mark.table(
        marks,
        columns,
        m -> Stream.concat(Stream.of(m.series()), m.position().stream()).toList(),
        axis,
        true);
  }
}
