package ambiguity.report;

import ambiguity.stats.Estimate;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.HeatMapChartBuilder;
import org.knowm.xchart.style.AxesChartStyler;
import tech.tablesaw.api.Table;

/** A grid of numbers, such as a confusion matrix, each cell as dark as it is large. */
public final class HeatMap implements Figure {
  private final String rowAxis;
  private final String columnAxis;
  private final List<Mark<String>> marks = new ArrayList<>();
  private int decimals;

  /** Starts a grid whose rows and columns have these titles. */
  public HeatMap(String rowAxis, String columnAxis) {
    this.rowAxis = rowAxis;
    this.columnAxis = columnAxis;
  }

  /** Shows each number with this many decimals; without this call, with none. */
  public HeatMap decimals(int count) {
    decimals = count;
    return this;
  }

  /** Adds a cell whose value rests on {@code n} items. */
  public HeatMap add(String row, String column, double value, int n) {
    Estimate cell = Estimate.withoutInterval(value, n, "");
    marks.add(new Mark<>("", Prose.plain(row), Prose.plain(column), cell));
    return this;
  }

  @Override
  public int width() {
    return 180 + 100 * Mark.distinct(marks, Mark::series).size();
  }

  @Override
  public int height() {
    return 70 + 44 * Mark.distinct(marks, Mark::position).size();
  }

  @Override
  public void paint(Graphics2D graphics) {
    List<String> rows = Mark.distinct(marks, Mark::position).reversed();
    List<String> columns = Mark.distinct(marks, Mark::series);
    HeatMapChart chart =
        HouseStyle.apply(new HeatMapChartBuilder().width(width()).height(height()).build());
    chart.setXAxisTitle(columnAxis);
    chart.setYAxisTitle(rowAxis);
    chart
        .getStyler()
        .setShowValue(true)
        .setValueFont(Text.PLAIN.font())
        .setHeatMapDecimalValueFormatter(value -> Prose.fixed(value, decimals))
        .setRangeColors(new Color[] {Color.WHITE, Palette.shade(0.55)})
        .setYAxisLabelAlignment(AxesChartStyler.TextAlignment.Right)
        .setPlotGridLinesVisible(false)
        .setPlotContentSize(1)
        .setLegendVisible(false);
    List<Number[]> cells = new ArrayList<>();
    for (Mark<String> m : marks) {
      cells.add(
          new Number[] {
            columns.indexOf(m.series()), rows.indexOf(m.position()), m.estimate().value()
          });
    }
    chart.addSeries("cells", columns, rows, cells);
    Figure.of(chart).paint(graphics);
  }

  @Override
  public String size() {
    return "n = " + Mark.sizes(marks) + ".";
  }

  @Override
  public Table data() {
    boolean counts = marks.stream().allMatch(mark -> mark.estimate().value() % 1 == 0);
    var rows =
        new Rows(Rows.distinct(List.of(rowAxis, columnAxis, counts ? "count" : "value", "n")));
    marks.forEach(m -> rows.add(m.position(), m.series(), m.estimate().value(), m.estimate().n()));
    return rows.table();
  }
}
