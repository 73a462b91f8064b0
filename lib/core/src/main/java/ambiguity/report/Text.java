package ambiguity.report;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * Labels in the bundled font, drawn as outlines so that no installed font matters. The id of a
 * source or code is drawn as its plain name.
 */
record Text(Font font, Color colour) {
  static final Text PLAIN = new Text(load("OpenSans-Regular.ttf", 13), Palette.INK);
  static final Text STRONG = new Text(load("OpenSans-Semibold.ttf", 13), Palette.INK);
  static final Text SMALL = new Text(PLAIN.font().deriveFont(11.5f), Palette.GREY);

  static final double LEFT = 0;
  static final double CENTRE = 0.5;
  static final double RIGHT = 1;

  private static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);

  private static Font load(String name, float size) {
    try (var stream = Text.class.getResourceAsStream(name)) {
      return Font.createFont(Font.TRUETYPE_FONT, stream).deriveFont(size);
    } catch (IOException | FontFormatException e) {
      throw new IllegalStateException("cannot load the font " + name, e);
    }
  }

  Text in(Color other) {
    return new Text(font, other);
  }

  int width(String text) {
    return (int)
        Math.ceil(font.createGlyphVector(CONTEXT, Prose.plain(text)).getLogicalBounds().getWidth());
  }

  int widest(Collection<String> texts) {
    return texts.stream().mapToInt(this::width).max().orElse(0);
  }

  /** The text in lines of at most this width, broken at spaces. */
  List<String> wrap(String text, int width) {
    List<String> lines = new ArrayList<>();
    for (String word : Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().split(text)) {
      boolean fits = !lines.isEmpty() && width(lines.getLast() + " " + word) <= width;
      lines.add(fits ? lines.removeLast() + " " + word : word);
    }
    return lines;
  }

  /** Draws with its middle at height {@code y}, aligned to {@code x} as LEFT, CENTRE or RIGHT. */
  void draw(Graphics2D graphics, String text, double x, double y, double align) {
    float left = (float) (x - align * width(text));
    float baseline = (float) (y + 0.36 * font.getSize2D());
    graphics.setColor(colour);
    graphics.fill(font.createGlyphVector(CONTEXT, Prose.plain(text)).getOutline(left, baseline));
  }
}
