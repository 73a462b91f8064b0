package ambiguity.report;

import com.google.common.primitives.Doubles;
import java.awt.Graphics2D;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.HeatMapSeries;
import org.knowm.xchart.PieSeries;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.internal.series.AxesChartSeriesCategory;
import org.knowm.xchart.internal.series.AxesChartSeriesNumericalNoErrorBars;
import org.knowm.xchart.internal.series.Series;
import tech.tablesaw.api.Table;

/** An XChart chart as a figure. */
record ChartFigure(Chart<?, ?> chart) implements Figure {
  /** XChart places the bars of every series by their order, under the labels of the first. */
  ChartFigure {
    if (chart instanceof CategoryChart bars) {
      Map<List<?>, String> labels = new LinkedHashMap<>();
      bars.getSeriesMap().forEach((name, s) -> labels.putIfAbsent(List.copyOf(s.getXData()), name));
      if (labels.size() > 1) {
        throw new IllegalArgumentException(
            "The series "
                + Prose.listed(List.copyOf(labels.values()))
                + " differ in their categories, so bars would stand under the wrong labels. Give"
                + " each the same categories in the same order, with 0 or null where it has none.");
      }
    }
  }

  @Override
  public int width() {
    return chart.getWidth();
  }

  @Override
  public int height() {
    return chart.getHeight();
  }

  @Override
  public void paint(Graphics2D graphics) {
    HouseStyle.portable(chart).paint(graphics, width(), height());
  }

  @Override
  public String size() {
    return Prose.count(data().rowCount()) + " values are plotted.";
  }

  @Override
  public String words() {
    return chart.getTitle() + Figure.super.words();
  }

  @Override
  public Table data() {
    String x = chart.getXAxisTitle().isEmpty() ? "x" : chart.getXAxisTitle();
    String y = chart.getYAxisTitle().isEmpty() ? "y" : chart.getYAxisTitle();
    boolean grid = chart instanceof HeatMapChart;
    Rows rows = new Rows(Rows.distinct(grid ? List.of(y, x, "value") : List.of("series", x, y)));
    for (Series series : chart.getSeriesMap().values()) {
      String name = series.getName();
      switch (series) {
        case AxesChartSeriesNumericalNoErrorBars s ->
            add(rows, name, Doubles.asList(s.getXData()), Doubles.asList(s.getYData()));
        case AxesChartSeriesCategory s -> add(rows, name, s.getXData(), s.getYData());
        case PieSeries s -> rows.add(name, "", s.getValue());
        case HeatMapSeries s -> {
          for (Number[] cell : s.getHeatData()) {
            Object row = s.getYData().get(cell[1].intValue());
            rows.add(row, s.getXData().get(cell[0].intValue()), cell[2]);
          }
        }
        default -> rows.add(name, "", "");
      }
    }
    return rows.table();
  }

  private static void add(Rows rows, String name, Collection<?> across, Collection<?> up) {
    // A box plot has no positions, and XChart takes null for a gap.
    List<?> x = across == null ? List.of() : List.copyOf(across);
    int i = 0;
    for (Object y : up) {
      rows.add(name, i < x.size() ? x.get(i++) : "", y == null ? "" : y);
    }
  }
}
