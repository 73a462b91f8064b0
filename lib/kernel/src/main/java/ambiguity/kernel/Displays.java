package ambiguity.kernel;

import ambiguity.data.Numbers;
import ambiguity.data.Regression;
import ambiguity.data.Tables;
import ambiguity.dixit.Codebook;
import ambiguity.dixit.Dimension;
import ambiguity.dixit.Study;
import ambiguity.dixit.Verdicts;
import ambiguity.report.Contrasts;
import ambiguity.report.Figure;
import ambiguity.report.Markup;
import ambiguity.report.Pictures;
import ambiguity.report.Prose;
import ambiguity.report.Rows;
import ambiguity.stats.Contrast;
import ambiguity.stats.Estimate;
import ambiguity.stats.Family;
import ambiguity.stats.Paired;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import io.github.spencerpark.jupyter.kernel.display.Renderer;
import io.github.spencerpark.jupyter.kernel.display.common.Image;
import io.github.spencerpark.jupyter.kernel.display.common.Text;
import io.github.spencerpark.jupyter.kernel.display.common.Url;
import java.awt.image.RenderedImage;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.knowm.xchart.internal.chartpart.Chart;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** How a cell's result is shown. Tables take the theme's colours, and pictures bring their own. */
final class Displays extends Renderer {
  private static final int MOST_ROWS = 60;
  private static final int ROWS_OF_A_LONG_TABLE = 20;
  private static final int MOST_WRAPPED_COLUMNS = 10;

  Displays() {
    Image.registerAll(this);
    Url.registerAll(this);
    Text.registerAll(this);
  }

  @Override
  public DisplayData render(Object value) {
    return switch (value) {
      case DisplayData ready -> ready;
      case Table fit when Regression.isFit(fit) -> render(Rows.of(fit));
      case Table table -> table(Tables.cells(table.first(MOST_ROWS)), table.rowCount(), "");
      case Column<?> column -> render(Table.create(column));
      case Rows rows -> table(rows.text(), rows.size(), "");
      case Estimate estimate -> new DisplayData(text(estimate));
      case Paired.Result test ->
          new DisplayData(text(test.difference()) + ", " + Prose.pEquals(test.p()));
      case Verdicts verdicts -> render(verdicts.table());
      case Contrast contrast -> render(List.of(contrast));
      case Family family -> render(Contrasts.table(family));
      case List<?> list when all(list, Contrast.class) ->
          render(new Family(list.stream().map(Contrast.class::cast).toList()));
      case Map<?, ?> map when all(map.values(), Estimate.class) -> estimates(map);
      case Study study -> study(study);
      case Codebook codebook -> codebook(codebook);
      case Chart<?, ?> chart -> render(Figure.of(chart));
      case Figure figure -> picture(figure);
      case RenderedImage image -> named(super.render(image), "A picture");
      case Object array when array.getClass().isArray() ->
          new DisplayData(Arrays.deepToString(new Object[] {array}).replaceAll("\\A.|.\\z", ""));
      default -> {
        DisplayData data = super.render(value);
        yield isOpaque(value) ? named(data, "(" + value.getClass().getSimpleName() + ")") : data;
      }
    };
  }

  /** Whether all that could be shown is a class and an address. */
  static boolean isOpaque(Object value) {
    boolean drawn = value instanceof Figure || value instanceof Chart || value instanceof Rows;
    try {
      return !drawn
          && !(value instanceof DisplayData || value.getClass().isArray())
          && value.getClass().getMethod("toString").getDeclaringClass() == Object.class;
    } catch (NoSuchMethodException e) {
      throw new AssertionError(e);
    }
  }

  static DisplayData of(Map<String, Object> content, Map<String, Object> metadata) {
    var data = new DisplayData();
    content.forEach(data::putData);
    metadata.forEach(data::putMetaData);
    return data;
  }

  private static boolean all(Collection<?> values, Class<?> type) {
    return !values.isEmpty() && values.stream().allMatch(type::isInstance);
  }

  private static DisplayData named(DisplayData data, String text) {
    data.putText(text);
    return data;
  }

  private static String text(Estimate estimate) {
    String interval =
        estimate.hasInterval()
            ? "95%% CI %s to %s, ".formatted(number(estimate.low()), number(estimate.high()))
            : "";
    return "%s (%sn = %s)%s"
        .formatted(
            estimate.isDefined() ? number(estimate.value()) : "undefined",
            interval,
            Prose.count(estimate.n()),
            estimate.note().isEmpty() ? "" : ": " + estimate.note());
  }

  private static String number(double value) {
    return Math.abs(value) < 0.01 || value == Math.rint(value)
        ? Numbers.write(value)
        : Prose.fixed(value, 3);
  }

  private DisplayData estimates(Map<?, ?> estimates) {
    var rows = new Rows("name", "estimate");
    estimates.forEach((name, value) -> rows.add(String.valueOf(name), text((Estimate) value)));
    return render(rows);
  }

  private static DisplayData study(Study study) {
    var rows = new Rows("source", "in figures", "clues", "cards");
    for (String source : study.sources()) {
      Table clues = study.of(source);
      rows.add(source, Prose.plain(source), clues.rowCount(), clues.column("card").countUnique());
    }
    return table(Tables.cells(rows.table()), rows.size(), study.toString());
  }

  private DisplayData codebook(Codebook codebook) {
    var rows = new Rows("dimension", "code", "meaning");
    for (Dimension dimension : codebook.dimensions()) {
      for (int i = 0; i < dimension.codes().size(); i++) {
        rows.add(dimension.name(), dimension.codes().get(i), dimension.meanings().get(i));
      }
    }
    return render(rows.table());
  }

  private static DisplayData table(List<List<String>> cells, int size, String caption) {
    int count = size > MOST_ROWS ? ROWS_OF_A_LONG_TABLE : size;
    List<List<String>> shown = cells.subList(0, count + 1);
    String note =
        count < size
            ? "The first %d of %s rows. %s".formatted(count, Prose.count(size), caption).strip()
            : size == 0 ? "No rows." : caption;
    // A wide table scrolls anyway, and would squeeze its text to a word a line.
    String html =
        "%s<div%s>%s</div>"
            .formatted(
                note.isEmpty() ? "" : "<p>" + Markup.htmlText(note) + "</p>\n",
                cells.getFirst().size() > MOST_WRAPPED_COLUMNS
                    ? " style=\"white-space: nowrap\""
                    : "",
                Markup.html(shown));
    var data = new DisplayData((note + "\n" + Markup.markdown(shown)).strip());
    data.putHTML(Markup.withoutMaths(html));
    return data;
  }

  private static DisplayData picture(Figure figure) {
    String png = Base64.getEncoder().encodeToString(Pictures.png(Pictures.checked(figure)));
    return of(
        Map.of("text/plain", "A figure", "image/png", png),
        Map.of("image/png", Map.of("width", figure.width())));
  }
}
