package ambiguity.report;

import ambiguity.stats.Estimate;
import com.google.common.collect.Lists;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import tech.tablesaw.api.Table;

/**
 * Shares that add up to 1, a row for each whole. The stack is drawn pulled apart: each segment has
 * a column, starts at zero on a common scale, and carries its own interval.
 */
public final class StackedBars implements Figure {
  private static final int LINE = 20;
  private static final int HEADING = 25;
  private static final int MOST_COLUMNS = 4;

  /** The room before a bar for its number, and after the last for n. */
  private static final int NUMBER = 40;

  private static final int COUNT = 56;

  private final String axis;
  private final Marks marks = new Marks("segment");

  /** Starts a figure whose axis has this title, such as "Clues (%)". */
  public StackedBars(String axis) {
    this.axis = axis;
  }

  /** Starts a titled group of rows. Rows under different headings may have the same name. */
  public StackedBars heading(String title) {
    marks.heading(title);
    return this;
  }

  /** Adds one segment of a row: a share from 0 to 1. */
  public StackedBars add(String row, String segment, Estimate share) {
    marks.add(row, segment, share);
    return this;
  }

  /** Adds every share of a table of estimates, by the columns that name its row and segment. */
  public StackedBars add(Table shares, String row, String segment) {
    marks.add(shares, row, segment);
    return this;
  }

  /** The segments, in blocks that stand one below the other if there are too many for one. */
  private List<List<String>> blocks() {
    List<String> all = marks.series();
    int blocks = Math.max(1, Math.ceilDiv(all.size(), MOST_COLUMNS));
    return Lists.partition(all, Math.max(1, Math.ceilDiv(all.size(), blocks)));
  }

  /** How far a segment's axis runs: past its longest interval, to the next tenth. */
  private double reach(String segment) {
    var own = marks.all().stream().filter(mark -> mark.series().equals(segment)).toList();
    return Math.ceil(10 * Mark.span(own, 0, 0.1).getMax() - 1e-9) / 10;
  }

  private int left() {
    return 18 + Text.PLAIN.widest(marks.rows());
  }

  /** A column is as wide as its axis, or as its title if that is wider. */
  private double column(String segment, double scale) {
    return Math.max(NUMBER + scale * reach(segment), 20 + Text.STRONG.width(segment));
  }

  private double widest(double scale) {
    return blocks().stream()
        .mapToDouble(block -> block.stream().mapToDouble(s -> column(s, scale)).sum())
        .max()
        .orElse(0);
  }

  @Override
  public int width() {
    int bars = left() + (int) Math.ceil(widest(120)) + COUNT;
    return Math.max(680, Math.max(bars, 16 + Text.STRONG.widest(marks.headings())));
  }

  @Override
  public int height() {
    int lines = LINE * marks.lines().size() + HEADING * marks.headings().size();
    return blocks().size() * (lines + 54) + 24;
  }

  @Override
  public void paint(Graphics2D graphics) {
    int left = left();
    int width = width();
    int scale = 120;
    while (scale < 600 && left + widest(scale + 10) + COUNT <= width) {
      scale += 10;
    }
    List<List<String>> blocks = blocks();
    int high = (height() - 24) / Math.max(1, blocks.size());
    for (int i = 0; i < blocks.size(); i++) {
      paint(graphics, blocks.get(i), i * high + 16, scale);
    }
    Text.PLAIN.draw(graphics, axis, (left + width - COUNT) / 2.0, height() - 16, Text.CENTRE);
  }

  private void paint(Graphics2D graphics, List<String> segments, int top, int scale) {
    int left = left();
    int right = width() - 10;
    List<Double> zeros = new ArrayList<>(List.of((double) left + NUMBER));
    segments.forEach(segment -> zeros.add(zeros.getLast() + column(segment, scale)));
    List<List<Double>> ticks = segments.stream().map(s -> ticks(reach(s), scale)).toList();
    Text.SMALL.draw(graphics, "n", right, top, Text.RIGHT);
    double y = top + 4;
    String heading = "";
    for (List<Mark<String>> line : marks.lines()) {
      Mark<String> first = line.getFirst();
      if (!first.heading().equals(heading) && !first.heading().isEmpty()) {
        y += HEADING;
        Text.STRONG.draw(graphics, first.heading(), 8, y - 1, Text.LEFT);
      }
      heading = first.heading();
      y += LINE;
      Text.PLAIN.draw(graphics, first.position(), left, y, Text.RIGHT);
      Text.SMALL.draw(graphics, Mark.sizes(line), right, y, Text.RIGHT);
      for (int i = 0; i < segments.size(); i++) {
        for (double tick : ticks.get(i)) {
          box(graphics, Palette.GRID, zeros.get(i) + scale * tick - 0.5, y, 1, LINE);
        }
      }
      for (Mark<String> mark : line) {
        if (segments.contains(mark.series())) {
          bar(graphics, mark, zeros.get(segments.indexOf(mark.series())), y, scale);
        }
      }
    }
    for (int i = 0; i < segments.size(); i++) {
      Text.STRONG.draw(graphics, segments.get(i), zeros.get(i) - 22, top, Text.LEFT);
      for (double tick : ticks.get(i)) {
        double x = zeros.get(i) + scale * tick;
        Text.SMALL.draw(graphics, Prose.fixed(100 * tick, 0), x, y + LINE, Text.CENTRE);
      }
    }
  }

  private static List<Double> ticks(double reach, int scale) {
    double step = scale < 300 ? 0.2 : 0.1;
    List<Double> ticks = new ArrayList<>();
    while (step * ticks.size() <= reach + 1e-9) {
      ticks.add(step * ticks.size());
    }
    return ticks;
  }

  private static void bar(Graphics2D graphics, Mark<String> mark, double x, double y, int scale) {
    Estimate share = mark.estimate();
    String number = share.isDefined() ? Prose.fixed(100 * share.value(), 0) : "–";
    Text.PLAIN.draw(graphics, number, x - 6, y, Text.RIGHT);
    if (share.isDefined()) {
      String row = mark.position();
      Color fill = Palette.isSource(row) ? Palette.faint(Palette.of(row), 150) : Palette.shade(0.5);
      box(graphics, fill, x, y, scale * share.value(), 14);
    }
    if (share.hasInterval()) {
      double low = x + scale * share.low();
      double high = x + scale * share.high();
      box(graphics, Palette.INK, low, y, high - low, 1.5);
      box(graphics, Palette.INK, low - 0.5, y, 1, 7);
      box(graphics, Palette.INK, high - 0.5, y, 1, 7);
    }
  }

  /** Fills a box that starts at {@code x} and has its middle at height {@code y}. */
  private static void box(
      Graphics2D graphics, Color colour, double x, double y, double wide, double high) {
    graphics.setColor(colour);
    graphics.fill(new Rectangle2D.Double(x, y - high / 2, wide, high));
  }

  @Override
  public Table data() {
    return marks.table(axis, true);
  }
}
