package ambiguity.tool.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import ambiguity.data.InputException;
import ambiguity.data.TextFiles;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.coobird.thumbnailator.Thumbnails;
import net.coobird.thumbnailator.filters.ImageFilter;
import net.coobird.thumbnailator.util.exif.ExifFilterUtils;
import net.coobird.thumbnailator.util.exif.ExifUtils;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * A card's picture. Only its pixels leave this class: upright, on white, and without the file's
 * metadata, which may say who took it and where.
 */
public final class Picture {
  private static final int LARGEST_MB = 60;
  private static final int MOST_MEGAPIXELS = 120;
  private static final int SIDE_FOR_MODELS = 1024;
  private static final int LEAST_SIDE = 320;

  private static final Pattern EXIF =
      Pattern.compile("(?s)(?:Exif\0\0|eXIf)((?:MM\0|II\\*).{0,65535})");

  private final String name;
  // A deck of photos would fill the memory, so a file is read again when it is needed.
  private final Supplier<byte[]> file;
  private final String sha256;
  private @Nullable String forModels;

  static {
    // Otherwise every picture passes through a temporary file.
    ImageIO.setUseCache(false);
  }

  /** The contents of a PNG or JPEG file, and what messages call it. */
  public Picture(String name, byte[] bytes) {
    this(name, bytes.clone()::clone);
  }

  private Picture(String name, Supplier<byte[]> file) {
    this.name = name;
    this.file = file;
    this.sha256 = DigestUtils.sha256Hex(file.get());
  }

  public static Picture read(Path file) {
    try {
      if (Files.size(file) > LARGEST_MB * 1_000_000L) {
        throw new InputException(file + ": above the limit of " + LARGEST_MB + " MB");
      }
      return new Picture(file.toString(), () -> TextFiles.bytes(file));
    } catch (IOException e) {
      throw new InputException(file + ": cannot be read: " + TextFiles.reason(e), e);
    }
  }

  /** Of the file as it is stored, so that a reply log does not depend on how it is scaled. */
  public String sha256() {
    return sha256;
  }

  /** What a model is sent. */
  synchronized String dataUrl() {
    if (forModels == null) {
      forModels = dataUrl(SIDE_FOR_MODELS, Integer.MAX_VALUE);
    }
    return forModels;
  }

  /**
   * The picture as a data address. A PNG that is small enough keeps its exact pixels; any other
   * picture becomes a JPEG, which shrinks until its address has that length or its side is 320.
   *
   * @throws InputException if the file is no picture
   */
  public String dataUrl(int longestSide, int length) {
    byte[] bytes = file.get();
    try (var input = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
      if (!readers.hasNext()) {
        throw new IOException("unknown format");
      }
      ImageReader reader = readers.next();
      reader.setInput(input);
      if ((long) reader.getWidth(0) * reader.getHeight(0) > MOST_MEGAPIXELS * 1_000_000L) {
        throw new IOException("more than " + MOST_MEGAPIXELS + " megapixels");
      }
      int side = Math.max(reader.getWidth(0), reader.getHeight(0));
      boolean exact = side <= longestSide && reader.getFormatName().equalsIgnoreCase("png");
      // Twice the pixels wanted are enough to scale smoothly, and a large photo never fills memory.
      BufferedImage image = onWhite(decode(reader, Math.max(1, side / longestSide / 2)));
      List<ImageFilter> upright = rotation(bytes).stream().toList();
      side = Math.min(side, longestSide);
      String address = encode(image, upright, side, exact ? "png" : "jpeg");
      if (exact && address.length() > length) {
        address = encode(image, upright, side, "jpeg");
      }
      while (address.length() > length && side > LEAST_SIDE) {
        side =
            Math.max(LEAST_SIDE, (int) (0.95 * side * Math.sqrt(1.0 * length / address.length())));
        address = encode(image, upright, side, "jpeg");
      }
      return address;
    } catch (IOException | RuntimeException e) {
      // Decoders throw unchecked exceptions at damaged files too.
      throw new InputException(
          "%s: not a picture that can be read (%s). Save it as PNG or JPEG."
              .formatted(name, e.getMessage()),
          e);
    }
  }

  private static BufferedImage decode(ImageReader reader, int step) throws IOException {
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener((_, warning) -> warnings.add(warning));
    ImageReadParam some = reader.getDefaultReadParam();
    some.setSourceSubsampling(step, step, 0, 0);
    BufferedImage image = reader.read(0, some);
    // The decoder would fill the rest of a JPEG with grey.
    if (warnings.stream().anyMatch(warning -> warning.contains("premature end"))) {
      throw new IOException("the file is cut short");
    }
    if (image.getRaster().getNumBands() != 2) {
      return image;
    }
    // Java would draw grey with transparency far too light.
    var colours =
        new ComponentColorModel(
            ColorSpace.getInstance(ColorSpace.CS_sRGB),
            true,
            false,
            Transparency.TRANSLUCENT,
            image.getRaster().getTransferType());
    int[] greyThrice = {0, 0, 0, 1};
    var pixels =
        image
            .getRaster()
            .createWritableChild(0, 0, image.getWidth(), image.getHeight(), 0, 0, greyThrice);
    return new BufferedImage(colours, pixels, false, null);
  }

  /** How the camera was held. JPEG and PNG keep the same Exif data under different markers. */
  private static Optional<ImageFilter> rotation(byte[] bytes) {
    Matcher exif = EXIF.matcher(new String(bytes, ISO_8859_1));
    return Optional.of(exif)
        .filter(Matcher::find)
        .map(found -> ("Exif\0\0" + found.group(1)).getBytes(ISO_8859_1))
        .map(ExifUtils::getOrientationFromExif)
        .map(ExifFilterUtils::getFilterForOrientation);
  }

  private static BufferedImage onWhite(BufferedImage image) {
    var flat = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
    Graphics pen = flat.getGraphics();
    pen.drawImage(image, 0, 0, Color.WHITE, null);
    pen.dispose();
    return flat;
  }

  private static String encode(
      BufferedImage image, List<ImageFilter> upright, int side, String format) throws IOException {
    var file = new ByteArrayOutputStream();
    Thumbnails.of(image)
        .scale((double) side / Math.max(image.getWidth(), image.getHeight()))
        .addFilters(upright)
        .outputFormat(format)
        .outputQuality(format.equals("png") ? 0.5 : 0.85)
        .toOutputStream(file);
    String base64 = Base64.getEncoder().encodeToString(file.toByteArray());
    return "data:image/" + format + ";base64," + base64;
  }
}
