package ambiguity.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.util.Locale;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.CategoryStyler;
import org.knowm.xchart.style.DialStyler;
import org.knowm.xchart.style.HeatMapStyler;
import org.knowm.xchart.style.PieStyler;
import org.knowm.xchart.style.RadarStyler;
import org.knowm.xchart.style.Styler;

/** The look of the project's figures, for any XChart chart. */
public final class HouseStyle {
  private HouseStyle() {}

  /** Gives a chart the bundled font, a white ground and colours safe for colour-blindness. */
  public static <C extends Chart<?, ?>> C apply(C chart) {
    Styler style = chart.getStyler();
    style.setChartTitleFont(Text.STRONG.font()).setLegendFont(Text.PLAIN.font());
    style.setChartFontColor(Palette.INK).setChartBackgroundColor(Color.WHITE).setChartPadding(6);
    style.setPlotBorderVisible(false).setPlotContentSize(0.95).setMarkerSize(8);
    style.setLegendBorderColor(Color.WHITE).setSeriesColors(Palette.SERIES.toArray(Color[]::new));
    if (style instanceof AxesChartStyler axes) {
      axes.setAxisTitleFont(Text.PLAIN.font()).setAxisTickLabelsFont(Text.SMALL.font());
      axes.setPlotGridLinesColor(Palette.GRID).setPlotGridLinesStroke(new BasicStroke(1));
      axes.setAxisTickMarksColor(Palette.GREY).setXAxisTickMarkSpacingHint(56);
    }
    return portable(chart);
  }

  /** Swaps in the bundled font, since the project's JVM knows no other, and fixes the locale. */
  static <C extends Chart<?, ?>> C portable(C chart) {
    Styler style = chart.getStyler();
    style.setBaseFont(bundled(style.getBaseFont()));
    style.setChartTitleFont(bundled(style.getChartTitleFont()));
    style.setLegendFont(bundled(style.getLegendFont()));
    style.setAnnotationTextFont(bundled(style.getAnnotationTextFont()));
    style.setAnnotationTextPanelFont(bundled(style.getAnnotationTextPanelFont()));
    if (style instanceof AxesChartStyler axes) {
      axes.setAxisTitleFont(bundled(axes.getAxisTitleFont()));
      axes.setAxisTickLabelsFont(bundled(axes.getAxisTickLabelsFont()));
      axes.setLocale(Locale.ROOT).setTimezone(TimeZone.getTimeZone("UTC"));
    }
    switch (style) {
      case HeatMapStyler map -> map.setValueFont(bundled(map.getValueFont()));
      case CategoryStyler bars -> bars.setLabelsFont(bundled(bars.getLabelsFont()));
      case PieStyler pie ->
          pie.setLabelsFont(bundled(pie.getLabelsFont())).setSumFont(bundled(pie.getSumFont()));
      case RadarStyler radar -> radar.setRadiiTitleFont(bundled(radar.getRadiiTitleFont()));
      case DialStyler dial ->
          dial.setAxisTitleFont(bundled(dial.getAxisTitleFont()))
              .setLabelFont(bundled(dial.getLabelsFont()));
      default -> {}
    }
    return chart;
  }

  private static Font bundled(@Nullable Font font) {
    if (font == null) {
      return Text.PLAIN.font();
    }
    boolean strong = font.isBold() || font.equals(Text.STRONG.font());
    return (strong ? Text.STRONG : Text.PLAIN).font().deriveFont(font.getSize2D());
  }
}
