package ambiguity.report;

import ambiguity.data.Source;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Colours that colour-blind readers can tell apart (Okabe and Ito; Tol), one for each source. */
final class Palette {
  static final Color INK = new Color(0x222222);
  static final Color GREY = new Color(0x666666);
  static final Color GRID = new Color(0xe4e4e4);

  static final List<Color> SERIES =
      colours(
          0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x332288, 0x999933, 0x882255,
          0x666666);

  /** For sources whose row names no colour, in their order. No published source has these. */
  private static final List<Color> SPARE =
      colours(0x663300, 0xee3377, 0x225522, 0xaa4499, 0x44aa99, 0x004488);

  private Palette() {}

  private static List<Color> colours(int... rgb) {
    return IntStream.of(rgb).mapToObj(Color::new).toList();
  }

  /** A source's own colour; for any other name, the next colour that none of these has. */
  static Color of(String name, List<String> names) {
    List<Color> free = new ArrayList<>(SERIES);
    names.stream().map(Palette::of).forEach(free::remove);
    int index = names.stream().filter(n -> !isSource(n)).toList().indexOf(name);
    return isSource(name) || free.isEmpty()
        ? of(name)
        : free.get(Math.floorMod(index, free.size()));
  }

  static boolean isSource(String name) {
    return Legend.find(name).isPresent();
  }

  /** A source's own colour, or ink. */
  static Color of(String name) {
    return Legend.find(name).map(Palette::of).orElse(INK);
  }

  private static Color of(Source source) {
    var without = Legend.sources().stream().filter(s -> s.colour().isEmpty()).toList();
    return source.colour().isEmpty()
        ? SPARE.get(Math.floorMod(without.indexOf(source), SPARE.size()))
        : Color.decode(source.colour());
  }

  /** From light at 0 to dark at 1. */
  static Color shade(double depth) {
    return new Color(
        (int) Math.round(232 - 198 * Math.pow(depth, 1.2)),
        (int) Math.round(238 - 182 * Math.pow(depth, 1.4)),
        (int) Math.round(243 - 149 * depth * depth));
  }

  /** The colour, see-through to a degree from 0 (unseen) to 255. */
  static Color faint(Color colour, int opacity) {
    return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), opacity);
  }
}
