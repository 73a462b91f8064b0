package ambiguity.report;

import ambiguity.data.Tables;
import java.awt.Graphics2D;
import org.knowm.xchart.internal.chartpart.Chart;
import tech.tablesaw.api.Table;

/** A picture and the numbers behind it. Sizes are in points. */
public interface Figure {
  /** Any XChart chart as a figure. Bars whose series differ in their categories are refused. */
  static Figure of(Chart<?, ?> chart) {
    return new ChartFigure(chart);
  }

  /** How wide the picture is. */
  default int width() {
    return 800;
  }

  /** How high the picture is. */
  int height();

  /** Draws the picture on a white ground. */
  void paint(Graphics2D graphics);

  /** The numbers that it draws, in the units of its axes and under their titles. */
  Table data();

  /** A sentence that gives its n for the caption; empty if the picture itself shows n. */
  default String size() {
    return "";
  }

  /** The text that it draws, in any order, so that letters which the font lacks can be noticed. */
  default String words() {
    return Tables.csv(data());
  }

  /** The figure with a line of small print, which stays with it when it is saved alone. */
  default Figure noted(String note) {
    return new NotedFigure(this, Text.SMALL, note, false);
  }

  /** For a figure that rests on the codes or votes of models. */
  default Figure modelLabelled() {
    return noted("Model-labelled: language models, not people, judged the clues.");
  }
}
