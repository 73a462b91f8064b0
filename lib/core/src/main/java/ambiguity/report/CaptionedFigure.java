package ambiguity.report;

import java.awt.Graphics2D;
import java.util.List;
import tech.tablesaw.api.Table;

/** A figure that stands alone, under a title and small print. */
record CaptionedFigure(Figure figure, List<String> title, List<String> details) implements Figure {
  private static final int LINE = 17;
  private static final int MARGIN = 8;

  /** The caption's first sentence is the title; the rest comes before the {@code source}. */
  static Figure of(Figure figure, String caption, String source) {
    String[] parts = caption.split("(?<=[.?])\\s+(?=[\\p{Lu}\\[]|n )", 2);
    String rest = (parts.length > 1 ? parts[1] + " " : "") + source;
    if (!Pictures.canDraw(caption + source)) {
      rest += " " + Pictures.BOXES;
    }
    int width = figure.width() - 2 * MARGIN;
    return new CaptionedFigure(
        figure, Text.STRONG.wrap(parts[0], width), Text.SMALL.wrap(rest, width));
  }

  @Override
  public int width() {
    return figure.width();
  }

  @Override
  public int height() {
    return LINE * (title.size() + details.size()) + 2 * MARGIN + figure.height();
  }

  @Override
  public void paint(Graphics2D graphics) {
    int y = LINE;
    for (String line : title) {
      Text.STRONG.draw(graphics, line, MARGIN, y, Text.LEFT);
      y += LINE;
    }
    for (String line : details) {
      Text.SMALL.draw(graphics, line, MARGIN, y, Text.LEFT);
      y += LINE;
    }
    Graphics2D below = (Graphics2D) graphics.create();
    below.translate(0, height() - figure.height());
    figure.paint(below);
  }

  @Override
  public Table data() {
    return figure.data();
  }
}
