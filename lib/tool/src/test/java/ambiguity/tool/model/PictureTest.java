package ambiguity.tool.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.data.InputException;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageTypeSpecifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PictureTest {
  /** A JPEG as phones save it: stored wide, red at the top left, and Exif data before all else. */
  private static byte[] photo(int orientation) {
    var image = new BufferedImage(1600, 1200, BufferedImage.TYPE_INT_RGB);
    Graphics pen = image.getGraphics();
    pen.setColor(Color.RED);
    pen.fillRect(0, 0, 800, 600);
    byte[] jpeg = NamedPictures.file(image, "jpeg");
    int jfifEnd = 20;
    ByteBuffer file = ByteBuffer.allocate(jpeg.length - jfifEnd + 56);
    file.putInt(0xffd8ffe1).putShort((short) 52).put("Exif\0\0MM\0*".getBytes(ISO_8859_1));
    file.putInt(8).putShort((short) 2);
    file.putInt(0x01120003).putInt(1).putInt(orientation << 16);
    file.putInt(0x013b0002).putInt(6).putInt(38).putInt(0).put("Owner\0".getBytes(ISO_8859_1));
    return file.put(jpeg, jfifEnd, jpeg.length - jfifEnd).array();
  }

  // Where the first row and column belong, by the Exif standard. Corners count in reading order.
  @ParameterizedTest
  @CsvSource({
    "1,1024,0",
    "2,1024,1",
    "3,1024,3",
    "4,1024,2",
    "5,768,0",
    "6,768,1",
    "7,768,3",
    "8,768,2"
  })
  void aPhotoIsSentUprightAndSmallWithoutItsOwner(int orientation, int width, int redCorner) {
    String sent = new Picture("photo", photo(orientation)).dataUrl();
    BufferedImage image = NamedPictures.image(sent);
    assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(width, 1792 - width);
    assertThat(IntStream.range(0, 4))
        .filteredOn(c -> new Color(image.getRGB(c % 2 * 700, c / 2 * 700)).getRed() > 128)
        .containsExactly(redCorner);
    assertThat(new String(NamedPictures.file(sent), ISO_8859_1)).doesNotContain("Exif", "Owner");
  }

  @Test
  void aPictureShrinksUntilItFits() {
    var noise = new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB);
    noise.setRGB(0, 0, 800, 600, new Random(1).ints(800 * 600).toArray(), 0, 800);
    Picture picture = new Picture("noise", NamedPictures.file(noise, "png"));
    assertThat(picture.dataUrl(900, 9_000_000)).startsWith("data:image/png");
    assertThat(picture.dataUrl(900, 150_000)).hasSizeBetween(75_000, 150_000);
    assertThat(NamedPictures.image(picture.dataUrl(900, 1)).getWidth()).isEqualTo(320);
  }

  @Test
  void aSmallPngKeepsItsPixelsOnWhite() {
    var image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, 0xff123456);
    String sent = new Picture("drawing", NamedPictures.file(image, "png")).dataUrl();
    assertThat(NamedPictures.image(sent).getRGB(0, 0, 2, 1, null, 0, 2))
        .containsExactly(0xff123456, 0xffffffff);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void greyIsNotMadeLighter(boolean opaque) {
    var type =
        opaque
            ? ImageTypeSpecifier.createGrayscale(8, DataBuffer.TYPE_BYTE, false)
            : ImageTypeSpecifier.createGrayscale(8, DataBuffer.TYPE_BYTE, false, false);
    BufferedImage image = type.createBufferedImage(1, 1);
    image.getRaster().setPixel(0, 0, new int[] {0x40, 0xff});
    String sent = new Picture("scan", NamedPictures.file(image, "png")).dataUrl();
    assertThat(NamedPictures.image(sent).getRGB(0, 0)).isEqualTo(0xff404040);
  }

  @Test
  void aFileThatIsNoPictureIsNamed() {
    byte[] half = Arrays.copyOf(NamedPictures.png("a long name"), 50);
    for (byte[] bytes :
        List.of(new byte[0], "<html>".getBytes(ISO_8859_1), half, Arrays.copyOf(photo(1), 9000))) {
      assertThatThrownBy(() -> new Picture("cards/7.png", bytes).dataUrl())
          .isInstanceOf(InputException.class)
          .hasMessageStartingWith("cards/7.png: not a picture");
    }
  }
}
