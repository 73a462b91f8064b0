package ambiguity.report;

import java.awt.Graphics2D;
import java.util.List;
import tech.tablesaw.api.Table;

/** A figure with lines of text above or below it. */
record NotedFigure(Figure figure, Text style, String note, boolean above) implements Figure {
  private static final int LINE = 17;
  private static final int MARGIN = 8;

  /** The caption's first sentence becomes a title; the rest is small print, before the source. */
  static Figure captioned(Figure figure, String caption, String source) {
    String[] parts = caption.split("(?<=[.?])\\s+(?=[\\p{Lu}\\[]|n )", 2);
    String rest = (parts.length > 1 ? parts[1] + " " : "") + source;
    String boxes = Pictures.canDraw(caption + source) ? "" : " " + Pictures.BOXES;
    Figure sourced = new NotedFigure(figure, Text.SMALL, rest + boxes, true);
    return new NotedFigure(sourced, Text.STRONG, parts[0], true);
  }

  private List<String> lines() {
    return style.wrap(note, width() - 2 * MARGIN);
  }

  @Override
  public int width() {
    return figure.width();
  }

  @Override
  public int height() {
    return figure.height() + LINE * lines().size() + 4;
  }

  @Override
  public void paint(Graphics2D graphics) {
    Graphics2D inner = (Graphics2D) graphics.create();
    inner.translate(0, above ? height() - figure.height() : 0);
    figure.paint(inner);
    int y = above ? (style.equals(Text.STRONG) ? 13 : 8) : figure.height() + 8;
    for (String line : lines()) {
      style.draw(graphics, line, MARGIN, y, Text.LEFT);
      y += LINE;
    }
  }

  @Override
  public Table data() {
    return figure.data();
  }

  @Override
  public String size() {
    return figure.size();
  }

  @Override
  public String words() {
    return figure.words() + note;
  }
}
