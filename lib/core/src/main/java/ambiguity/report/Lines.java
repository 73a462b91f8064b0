package ambiguity.report;

import ambiguity.stats.Estimate;
import com.google.common.primitives.Doubles;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import tech.tablesaw.api.Table;

/** Estimates along a numeric axis, a line for each series, with its interval as a band. */
public final class Lines implements Figure {
  private static final int MOST_MARKERS = 25;

  private final String xAxis;
  private final String yAxis;
  private final List<Mark<Double>> marks = new ArrayList<>();
  private boolean percent;
  private double reference = Double.NaN;
  private double min = Double.NaN;
  private double max = Double.NaN;

  /** Starts a figure whose axes have these titles, which should name their units. */
  public Lines(String xAxis, String yAxis) {
    this.xAxis = xAxis;
    this.yAxis = yAxis;
  }

  /** Shows shares from 0 to 1 in per cent on the vertical axis. */
  public Lines percent() {
    percent = true;
    return this;
  }

  /** Draws a horizontal line. */
  public Lines reference(double value) {
    reference = value;
    return this;
  }

  /** Makes the vertical axis cover at least this range. */
  public Lines range(double low, double high) {
    min = low;
    max = high;
    return this;
  }

  /** Adds a point to a series; points may come in any order. */
  public Lines add(String series, double x, Estimate y) {
    marks.add(new Mark<>("", x, series, y));
    return this;
  }

  @Override
  public int height() {
    return 420;
  }

  @Override
  public void paint(Graphics2D graphics) {
    List<String> names = Mark.distinct(marks, Mark::series);
    var across = Mark.span(List.of(), numbers(marks, Mark::position));
    var up = Mark.span(marks, min, max, reference);
    int right = 44 + Text.PLAIN.widest(names);
    Plot plot = new Plot(4, 8, width() - right, height() - 10);
    plot.horizontal(xAxis, across.getMin(), across.getMax(), false);
    plot.vertical(yAxis, up.getMin(), up.getMax(), percent);
    if (!Double.isNaN(reference)) {
      plot.segment(across.getMin(), reference, across.getMax(), reference, Palette.GREY, 1);
    }
    List<Mark<Double>> ends = new ArrayList<>();
    for (String name : names) {
      List<Mark<Double>> line =
          marks.stream()
              .filter(mark -> mark.series().equals(name) && mark.estimate().isDefined())
              .sorted(Comparator.comparing(Mark::position))
              .toList();
      if (!line.isEmpty()) {
        draw(plot, line, Palette.of(name, names), names.indexOf(name));
        ends.add(line.getLast());
      }
    }
    plot.paint(graphics);
    // Each name stands level with the end of its line, moved only as far as it must be.
    ends.sort(Comparator.comparingDouble(end -> -end.estimate().value()));
    double y = 0;
    for (int i = 0; i < ends.size(); i++) {
      String name = ends.get(i).series();
      double lowest = height() - 16.0 * (ends.size() - i);
      y = Math.min(lowest, Math.max(y + 16, plot.y(ends.get(i).estimate().value())));
      Plot.key(
          graphics, name, Palette.of(name, names), names.indexOf(name), width() - right + 8, y);
    }
  }

  private static void draw(Plot plot, List<Mark<Double>> line, Color colour, int shape) {
    List<Mark<Double>> band = line.stream().filter(mark -> mark.estimate().hasInterval()).toList();
    if (band.size() > 1) {
      plot.area(
          Doubles.concat(numbers(band, Mark::position), numbers(band.reversed(), Mark::position)),
          Doubles.concat(
              numbers(band, m -> m.estimate().low()),
              numbers(band.reversed(), m -> m.estimate().high())),
          Palette.faint(colour, 45));
    }
    double[] x = numbers(line, Mark::position);
    double[] y = numbers(line, mark -> mark.estimate().value());
    plot.line(x, y, colour, 2);
    if (line.size() <= MOST_MARKERS) {
      plot.points(x, y, colour, shape);
    }
  }

  private static double[] numbers(List<Mark<Double>> line, ToDoubleFunction<Mark<Double>> part) {
    return line.stream().mapToDouble(part).toArray();
  }

  @Override
  public String size() {
    return "n = " + Mark.sizes(marks) + " at each point.";
  }

  @Override
  public Table data() {
    String line = Marks.kind(Mark.distinct(marks, Mark::series), "line");
    return Mark.table(
        marks, List.of(line, xAxis), m -> List.of(m.series(), m.position()), yAxis, percent);
  }
}
