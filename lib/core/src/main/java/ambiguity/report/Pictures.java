package ambiguity.report;

import de.erichseifert.vectorgraphics2d.VectorGraphics2D;
import de.erichseifert.vectorgraphics2d.svg.SVGProcessor;
import de.erichseifert.vectorgraphics2d.util.PageSize;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Turns a figure into files. */
public final class Pictures {
  static final String BOXES =
      "A box stands for a letter that this font cannot print, such as a Chinese or Japanese one.";

  private static final int PIXELS_PER_POINT = 2;

  private Pictures() {}

  /** Whether the bundled font has every letter of a label. */
  public static boolean canDraw(String label) {
    return Text.PLAIN.font().canDisplayUpTo(label.replace('\n', ' ')) < 0;
  }

  /** The figure as a PNG file, at two pixels to the point. */
  public static byte[] png(Figure figure) {
    var image =
        new BufferedImage(
            figure.width() * PIXELS_PER_POINT,
            figure.height() * PIXELS_PER_POINT,
            BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D graphics = image.createGraphics();
    graphics.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
    paint(figure, graphics);
    return encode(image);
  }

  /** A saved figure's PNG file without its caption, for a document that sets one of its own. */
  public static byte[] withoutCaption(byte[] png, Exhibit figure) {
    try {
      BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
      int height = figure.height() == 0 ? image.getHeight() : figure.height() * PIXELS_PER_POINT;
      return encode(image.getSubimage(0, image.getHeight() - height, image.getWidth(), height));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The figure, with a note if the font lacks any of its letters. */
  public static Figure checked(Figure figure) {
    return canDraw(figure.words()) ? figure : figure.noted(BOXES);
  }

  private static byte[] encode(BufferedImage image) {
    var bytes = new ByteArrayOutputStream();
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    ImageWriteParam options = writer.getDefaultWriteParam();
    options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    // Less compression than usual: much faster, for a file that is 4% larger.
    options.setCompressionQuality(0.65f);
    try (var stream = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(stream);
      writer.write(null, new IIOImage(image, null, null), options);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static String svg(Figure figure) {
    var graphics =
        new VectorGraphics2D() {
          @Override
          public void fill(Shape shape) {
            super.fill(shape instanceof Path2D outline ? rounded(outline) : shape);
          }
        };
    paint(figure, graphics);
    var bytes = new ByteArrayOutputStream();
    try {
      new SVGProcessor()
          .getDocument(graphics.getCommands(), new PageSize(figure.width(), figure.height()))
          .writeTo(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toString(StandardCharsets.UTF_8).replace("\r\n", "\n");
  }

  /** A hundredth of a point is finer than any print, and shrinks the file to a third. */
  private static Shape rounded(Path2D outline) {
    Path2D path = new Path2D.Double(outline.getWindingRule());
    double[] p = new double[6];
    for (PathIterator part = outline.getPathIterator(null); !part.isDone(); part.next()) {
      int kind = part.currentSegment(p);
      Arrays.setAll(p, i -> Math.rint(100 * p[i]) / 100);
      switch (kind) {
        case PathIterator.SEG_MOVETO -> path.moveTo(p[0], p[1]);
        case PathIterator.SEG_LINETO -> path.lineTo(p[0], p[1]);
        case PathIterator.SEG_QUADTO -> path.quadTo(p[0], p[1], p[2], p[3]);
        case PathIterator.SEG_CUBICTO -> path.curveTo(p[0], p[1], p[2], p[3], p[4], p[5]);
        default -> path.closePath();
      }
    }
    return path;
  }

  private static void paint(Figure figure, Graphics2D graphics) {
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setColor(Color.WHITE);
    graphics.fillRect(0, 0, figure.width(), figure.height());
    figure.paint(graphics);
  }
}
