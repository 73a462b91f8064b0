package ambiguity.report;

import java.awt.Graphics2D;
import java.util.List;
import tech.tablesaw.api.Table;

/** A figure with small print under it. */
record NotedFigure(Figure figure, String note) implements Figure {
  private static final int LINE = 17;

  private List<String> lines() {
    return Text.SMALL.wrap(note, width() - 16);
  }

  @Override
  public int width() {
    return figure.width();
  }

  @Override
  public int height() {
    return figure.height() + LINE * lines().size() + 3;
  }

  @Override
  public void paint(Graphics2D graphics) {
    figure.paint((Graphics2D) graphics.create());
    int y = figure.height() + 8;
    for (String line : lines()) {
      Text.SMALL.draw(graphics, line, 8, y, Text.LEFT);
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
