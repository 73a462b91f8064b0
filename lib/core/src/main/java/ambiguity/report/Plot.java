package ambiguity.report;

import ambiguity.data.Numbers;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** An XChart plot in the project's style, placed in a figure that adds labels around it. */
final class Plot {
  private static final Marker[] MARKERS = {
    SeriesMarkers.CIRCLE, SeriesMarkers.SQUARE, SeriesMarkers.DIAMOND, SeriesMarkers.TRIANGLE_UP
  };

  private final XYChart chart;
  private final int left;
  private final int top;

  Plot(int left, int top, int width, int height) {
    this.left = left;
    this.top = top;
    chart = HouseStyle.apply(new XYChart(width, height));
    chart.getStyler().setChartTitleVisible(false).setLegendVisible(false);
  }

  Plot horizontal(String title, double min, double max, boolean percent) {
    chart.setXAxisTitle(title);
    chart.getStyler().setXAxisMin(min).setXAxisMax(max);
    chart.getStyler().setxAxisTickLabelsFormattingFunction(x -> tick(x, percent));
    return this;
  }

  Plot vertical(String title, double min, double max, boolean percent) {
    chart.setYAxisTitle(title);
    chart.getStyler().setYAxisMin(min).setYAxisMax(max);
    chart.getStyler().setyAxisTickLabelsFormattingFunction(y -> tick(y, percent));
    return this;
  }

  /** No vertical axis: rows run down from 0 to {@code -rows}. */
  Plot rows(double rows) {
    chart.getStyler().setYAxisMin(-rows).setYAxisMax(0.0);
    chart.getStyler().setYAxisTicksVisible(false).setPlotGridHorizontalLinesVisible(false);
    chart.getStyler().setYAxisTitleVisible(false);
    return this;
  }

  XYStyler style() {
    return chart.getStyler();
  }

  /** Draws a series' marker and name from {@code x} on, and returns where the next may start. */
  static int key(Graphics2D graphics, String name, Color colour, int shape, int x, double y) {
    graphics.setColor(colour);
    MARKERS[shape % MARKERS.length].paint(graphics, x + 6, y, 10);
    Text.PLAIN.draw(graphics, name, x + 17, y, Text.LEFT);
    return x + keysWidth(List.of(name));
  }

  static int keysWidth(List<String> names) {
    return names.stream().mapToInt(name -> Text.PLAIN.width(name) + 35).sum();
  }

  private static String tick(double value, boolean percent) {
    return Numbers.write(percent ? 100 * value : value).replace('-', '−');
  }

  void line(double[] x, double[] y, Color colour, float thickness) {
    XYSeries series = series(x, y);
    series.setLineColor(colour);
    series.setLineStyle(new BasicStroke(thickness, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
  }

  void segment(double x1, double y1, double x2, double y2, Color colour, float thickness) {
    line(new double[] {x1, x2}, new double[] {y1, y2}, colour, thickness);
  }

  void points(double[] x, double[] y, Color colour, int shape) {
    XYSeries series = series(x, y);
    series.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter);
    series.setMarker(MARKERS[shape % MARKERS.length]);
    series.setMarkerColor(colour);
  }

  void area(double[] x, double[] y, Color colour) {
    XYSeries series = series(x, y);
    series.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.PolygonArea);
    series.setFillColor(colour);
    series.setLineColor(new Color(0, true));
  }

  private XYSeries series(double[] x, double[] y) {
    XYSeries series = chart.addSeries("s" + chart.getSeriesMap().size(), x, y);
    series.setMarker(SeriesMarkers.NONE);
    return series;
  }

  void paint(Graphics2D graphics) {
    if (chart.getSeriesMap().isEmpty()) {
      // XChart draws no axes without a series.
      series(new double[] {0}, new double[] {0});
    }
    Graphics2D inner = (Graphics2D) graphics.create();
    inner.translate(left, top);
    chart.paint(inner, chart.getWidth(), chart.getHeight());
    inner.dispose();
    // XChart would misplace labels on any axis shorter than this hint, such as that of one row.
    chart.getStyler().setXAxisTickMarkSpacingHint(1);
  }

  /** Where a value lies in the figure, once the plot has been painted. */
  double x(double value) {
    return left + chart.getScreenXFromChart(value);
  }

  double y(double value) {
    return top + chart.getScreenYFromChart(value);
  }
}
