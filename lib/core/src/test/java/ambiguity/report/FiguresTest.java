package ambiguity.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ambiguity.stats.Estimate;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.knowm.xchart.BoxChartBuilder;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.PieChart;
import org.knowm.xchart.XYChart;

/** What figures draw, measured in their pixels. */
class FiguresTest {
  @TempDir Path folder;
  private final List<Object> said = new ArrayList<>();
  private Exhibits out;

  @BeforeEach
  void open() {
    out = new Exhibits(folder, (content, _) -> said.add(content.get("text/html")), false);
  }

  @Test
  void aForestDrawsEachPointAndIntervalWhereItsNumbersSay() throws IOException {
    // The first row runs from 0 to 1, and so is the ruler for the others.
    var image =
        image(
            new Forest("Share (%)")
                .percent()
                .reference(0.7)
                .heading("First")
                .add("human", new Estimate(0.5, 0, 1, 10))
                .heading("Second")
                .add("arena", new Estimate(0.25, 0.1, 0.6, 10))
                .add("claude-minimal", Estimate.withoutInterval(0.9, 1, "one card"))
                .add("claude-allusive", Estimate.undefined(0, "no clues")));
    Rectangle ruler = patches(image, Palette.of("human"), 10).getFirst();
    Rectangle arena = patches(image, Palette.of("arena"), 10).getFirst();
    Rectangle alone = patches(image, Palette.of("claude-minimal"), 10).getFirst();
    // Only the point reaches above the line of its interval.
    var top = image.getSubimage(0, arena.y, image.getWidth(), 3);
    Rectangle point = patches(top, Palette.of("arena"), 1).getFirst();
    Rectangle line =
        patches(image, Palette.GREY, 1).stream()
            .filter(p -> p.height > 60)
            .findFirst()
            .orElseThrow();

    double[] drawn = {
      arena.getMinX(), point.getCenterX(), arena.getMaxX(), alone.getCenterX(), line.getCenterX()
    };
    assertThat(Arrays.stream(drawn).map(x -> (x - ruler.x) / ruler.width).toArray())
        .containsExactly(new double[] {0.1, 0.25, 0.6, 0.9, 0.7}, within(0.004));
    assertThat(alone.width).isLessThan(20);
    assertThat(List.of(ruler.y, arena.y, alone.y)).isSorted();
    assertThat(patches(image, Palette.of("claude-allusive"), 1)).isEmpty();
  }

  @Test
  void aForestsLabelsAndNumbersStandLevelWithTheirMarks() throws IOException {
    Estimate first = new Estimate(0.5, 0, 1, 10);
    var before =
        image(new Forest("x").add("human", first).add("arena", new Estimate(0.2, 0.1, 0.3, 10)));
    var after =
        image(new Forest("x").add("human", first).add("arena", new Estimate(0.2, 0.1, 0.3, 99)));
    Rectangle mark = patches(after, Palette.of("arena"), 10).getFirst();
    Rectangle changed = difference(before, after);

    assertThat(changed.getCenterY()).isCloseTo(mark.getCenterY(), within(3.0));
    assertThat(changed.x).isGreaterThan(after.getWidth() - 60);
    var renamed =
        image(
            new Forest("x")
                .add("human", first)
                .add("ARENA", new Estimate(0.2, 0.1, 0.3, 99))
                .add("arena", Estimate.undefined(0, "")));
    var label =
        renamed.getSubimage(
            0, 0, patches(renamed, Palette.of("human"), 10).getFirst().x - 20, renamed.getHeight());
    var point = patches(renamed, Palette.INK, 100).getFirst();
    assertThat(patches(label, Palette.INK, 1))
        .anyMatch(letter -> Math.abs(letter.getCenterY() - point.getCenterY()) < 3);
  }

  @Test
  void eachBarIsAsLongAsItsShareAndCarriesItsOwnInterval() throws IOException {
    List<Estimate> shares =
        List.of(
            new Estimate(0.2, 0.1, 0.4, 8),
            new Estimate(0.5, 0.3, 0.6, 8),
            new Estimate(0.3, 0.15, 0.45, 8));
    var bars = new StackedBars("Clues (%)").heading("Two coders");
    bars.add("x", "a", shares.get(0))
        .add("x", "b", shares.get(1))
        .add("x", "unresolved", shares.get(2));
    var image = image(bars);
    List<Rectangle> fills = patches(image, Palette.shade(0.5), 20);
    List<Rectangle> whiskers = patches(image, Palette.INK, 40);
    double scale = fills.get(1).width / 0.5;

    assertThat(fills).hasSize(3);
    for (int i = 0; i < 3; i++) {
      Rectangle bar = fills.get(i);
      assertThat(bar.width / scale).isCloseTo(shares.get(i).value(), within(0.01));
      assertThat(whiskers.get(i).getCenterY()).isCloseTo(bar.getCenterY(), within(1.0));
      assertThat((whiskers.get(i).x - bar.x) / scale).isCloseTo(shares.get(i).low(), within(0.01));
      assertThat((whiskers.get(i).getMaxX() - bar.x) / scale)
          .isCloseTo(shares.get(i).high(), within(0.01));
    }
  }

  @Test
  void manySegmentsWrapAndNoneIsLost() throws IOException {
    var bars = new StackedBars("Clues (%)");
    for (int code = 0; code < 10; code++) {
      bars.add("x", "code " + code, Estimate.withoutInterval(0.1, 10, ""));
    }
    assertThat(patches(image(bars), Palette.shade(0.5), 20)).hasSize(10);
    assertThat(bars.width()).isLessThanOrEqualTo(800);
  }

  @Test
  void aSavedFigureHasItsCaptionAndSourceAboveThePicture() throws Exception {
    var lines = new Lines("Words", "Clues (%)").percent();
    lines
        .add("human", 1, new Estimate(0.25, 0.2, 0.3, 84))
        .add("human", 2, new Estimate(0.5, 0.4, 0.6, 420));
    out.figure("a", "Length of clues. Bands are 95% intervals.", lines);
    out.source("Other data");
    out.figure("b", "Length of clues. Bands are 95% intervals.", lines);
    byte[] saved = Files.readAllBytes(folder.resolve("a.png"));
    var cropped = read(Pictures.withoutCaption(saved, Exhibit.in(folder).getFirst()));
    int band = read(saved).getHeight() - cropped.getHeight();

    assertThat(difference(cropped, image(lines)).isEmpty()).isTrue();
    assertThat(patches(read(saved).getSubimage(0, 0, 400, band), Palette.INK, 1)).isNotEmpty();
    assertThat(difference(read(saved), ImageIO.read(folder.resolve("b.png").toFile())).getMaxY())
        .isBetween(1.0, 1.0 * band);
    var titled = (NotedFigure) NotedFigure.captioned(lines, "Length. Bands are 95%.", lines.size());
    assertThat(titled.note()).isEqualTo("Length.");
    assertThat(titled.figure().words()).endsWith("Bands are 95%. n = 84–420 at each point.");
    assertThat(folder.resolve("a.csv"))
        .hasContent(
            "source,Words,Clues (%),95% CI low,95% CI high,n\nhuman,1,25,20,30,84\nhuman,2,50,40,60,420\n");
    var parser = DocumentBuilderFactory.newInstance();
    parser.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
    var svg = parser.newDocumentBuilder().parse(folder.resolve("a.svg").toFile());
    assertThat(svg.getDocumentElement().getAttribute("height"))
        .isEqualTo(read(saved).getHeight() / 2 + "px");
  }

  @Test
  void aFigureSaysWhenItsFontLacksALetter() {
    Estimate half = new Estimate(0.5, 0.4, 0.6, 8);
    Figure latin = new Forest("x").add("Łódź, Αθήνα, Москва", half);
    assertThat(Pictures.checked(latin)).isSameAs(latin);
    for (Figure figure :
        List.of(
            new Forest("x").add("孔子", half),
            new StackedBars("ねこ").add("a", "b", half),
            latin.noted("猫"))) {
      assertThat(Pictures.checked(figure).words()).contains("cannot print");
    }
    out.figure("f", "[1] is 孔子.", latin);
    assertThat(said).contains("<p>[1] is 孔子.</p>");
  }

  @Test
  void anyChartIsAFigureWithItsNumbers() {
    var scatter = new XYChart(300, 200);
    scatter.addSeries("s", new double[] {1, 2}, new double[] {3, 4});
    var bars = HouseStyle.apply(new CategoryChart(300, 200));
    bars.addSeries("s", List.of("a", "b"), List.of(3, 4));
    var pie = new PieChart(300, 200);
    pie.addSeries("s", 4);
    var box = new BoxChartBuilder().build();
    box.addSeries("s", new double[] {1, 2, 3, 4});
    for (var chart : List.of(scatter, bars, pie, box)) {
      chart.setYAxisTitle("Words");
      out.figure("f", "", chart);
      assertThat(folder.resolve("f.csv"))
          .content()
          .startsWith("series,x,Words\ns,")
          .endsWith(",4\n");
    }
  }

  @Test
  void barsThatWouldStandUnderTheWrongLabelsAreRefused() {
    var chart = new CategoryChart(300, 200);
    chart.addSeries("people", List.of("a", "b", "c"), List.of(1, 2, 3));
    for (List<String> categories : List.of(List.of("b", "c"), List.of("c", "b", "a"))) {
      chart.addSeries("models", categories, categories.stream().map(String::length).toList());
      assertThatThrownBy(() -> out.figure("f", "", chart))
          .hasMessageContaining("people and models");
      chart.removeSeries("models");
    }
    chart.addSeries("models", List.of("a", "b", "c"), Arrays.asList(null, 2, 3));
    out.figure("f", "", chart);
    assertThat(folder.resolve("f.csv")).content().contains("models,a,\nmodels,b,2");
  }

  @Test
  void figuresOfUndefinedEstimatesAreStillDrawn() {
    Estimate none = Estimate.undefined(0, "no items");
    out.figure("a", "", new Forest("n").add("row", none));
    out.figure("b", "", new StackedBars("x").add("row", "code", none));
    out.figure("c", "", new Lines("x", "x").add("series", 1, none));
    out.figure("d", "", new HeatMap("x", "x").add("row", "column", 0, 0));
    out.figure("e", "", new StackedBars("x"));
    assertThat(Exhibit.in(folder))
        .extracting(Exhibit::name)
        .containsExactly("a", "b", "c", "d", "e");
  }

  private static BufferedImage image(Figure figure) throws IOException {
    return read(Pictures.png(figure));
  }

  private static BufferedImage read(byte[] png) throws IOException {
    return ImageIO.read(new ByteArrayInputStream(png));
  }

  /** The bounds of the pixels in which two pictures of one size differ. */
  private static Rectangle difference(BufferedImage a, BufferedImage b) {
    assertThat(b.getRaster().getBounds().getSize()).isEqualTo(a.getRaster().getBounds().getSize());
    var bounds = new Rectangle(0, 0, -1, -1);
    for (int y = 0; y < a.getHeight(); y++) {
      for (int x = 0; x < a.getWidth(); x++) {
        if (a.getRGB(x, y) != b.getRGB(x, y)) {
          bounds.add(new Rectangle(x, y, 1, 1));
        }
      }
    }
    return bounds;
  }

  /** The bounds of each connected patch of a colour that is at least so wide, from the left. */
  private static List<Rectangle> patches(BufferedImage image, Color colour, int least) {
    int width = image.getWidth();
    int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
    List<Rectangle> patches = new ArrayList<>();
    for (int start = 0; start < pixels.length; start++) {
      if (pixels[start] == colour.getRGB()) {
        var patch = new Rectangle(0, 0, -1, -1);
        for (var open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
          int at = open.pop();
          if (at >= 0 && at < pixels.length && pixels[at] == colour.getRGB()) {
            pixels[at] = 0;
            patch.add(new Rectangle(at % width, at / width, 1, 1));
            open.addAll(List.of(at - 1, at + 1, at - width, at + width));
          }
        }
        patches.add(patch);
      }
    }
    return patches.stream()
        .filter(p -> p.width >= least)
        .sorted(Comparator.comparing(p -> p.x))
        .toList();
  }
}
