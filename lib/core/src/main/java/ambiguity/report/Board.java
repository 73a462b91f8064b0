package ambiguity.report;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.imageio.ImageIO;
import tech.tablesaw.api.Table;

/** A clue above a row of cards, with the target framed. Each picture is a file's bytes. */
public record Board(String clue, String target, List<String> cards, List<byte[]> pictures)
    implements Figure {
  private static final int GAP = 12;
  private static final int TOP = 44;
  private static final int WIDE = 120;
  private static final int HIGH = 164;

  @Override
  public int width() {
    return GAP + Math.max((WIDE + GAP) * cards.size(), Text.STRONG.width(title()) + GAP);
  }

  @Override
  public int height() {
    return TOP + HIGH + 34;
  }

  private String title() {
    return "“" + clue + "”";
  }

  @Override
  public void paint(Graphics2D graphics) {
    graphics.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
    Text.STRONG.draw(graphics, title(), GAP, TOP / 2.0, Text.LEFT);
    for (int i = 0; i < cards.size(); i++) {
      int left = GAP + (WIDE + GAP) * i;
      boolean isTarget = cards.get(i).equals(target);
      String label = cards.get(i) + (isTarget ? ", the target" : "");
      Text.PLAIN.draw(graphics, label, left + WIDE / 2.0, TOP + HIGH + 18, Text.CENTRE);
      if (isTarget) {
        graphics.fillRect(left - 4, TOP - 4, WIDE + 8, HIGH + 8);
      }
      try {
        var picture = ImageIO.read(new ByteArrayInputStream(pictures.get(i)));
        graphics.drawImage(picture, left, TOP, WIDE, HIGH, null);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @Override
  public String words() {
    return clue + cards;
  }

  @Override
  public Table data() {
    Rows rows = new Rows("card", "target");
    cards.forEach(card -> rows.add(card, card.equals(target)));
    return rows.table();
  }
}
