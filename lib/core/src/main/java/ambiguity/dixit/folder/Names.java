package ambiguity.dixit.folder;

import ambiguity.data.CsvFile;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** When two spellings of a card, source, coder or listener are the same name. */
public final class Names {
  /** Numbers in their order, and otherwise any fixed order. */
  public static final Comparator<String> CARD_ORDER =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  private static final Pattern ENDING = Pattern.compile("(?i)\\.(png|jpe?g)\\s*$");
  private static final Pattern WHOLE = Pattern.compile("0*(\\d{1,18})(?:[.,]0{1,2})?");
  private static final Pattern SCIENTIFIC = Pattern.compile("\\d([.,]\\d{1,15})?e\\+0\\d");
  private static final Pattern MARKED_AS_TEXT = Pattern.compile("^'(?=[=+@-])");

  private Names() {}

  /** A card's name as the study knows it: in lower case, and 12 for 12.0, 012 or 1.20E+01. */
  public static String card(String typed) {
    String name = key(typed);
    if (name.isEmpty() || !Character.isDigit(name.charAt(0))) {
      return name.startsWith("'") ? MARKED_AS_TEXT.matcher(name).replaceFirst("") : name;
    }
    if (SCIENTIFIC.matcher(name).matches()) {
      return new BigDecimal(name.replace(',', '.')).stripTrailingZeros().toPlainString();
    }
    Matcher number = WHOLE.matcher(name);
    return number.matches() ? number.group(1) : name;
  }

  /** The card that a picture's name stands for: IMG_0001.JPG and img_0001 are one card. */
  public static String picture(String typed) {
    return card(ENDING.matcher(typed).replaceFirst(""));
  }

  /** The same for all spellings of a name. */
  public static String key(String typed) {
    return CsvFile.fold(typed);
  }

  /** With single spaces, and accents composed, which macOS file names are not. */
  public static String tidy(String typed) {
    return Normalizer.normalize(CsvFile.singleSpaced(typed), Normalizer.Form.NFC);
  }

  /** Maps each of these names to its commonest spelling among them, whatever their order. */
  static UnaryOperator<String> commonest(Collection<String> names) {
    Map<String, Integer> counts = new HashMap<>();
    names.forEach(name -> counts.merge(name, 1, Integer::sum));
    Map<String, String> best = new HashMap<>();
    counts.entrySet().stream()
        .sorted(
            Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
        .forEach(spelling -> best.put(key(spelling.getKey()), tidy(spelling.getKey())));
    Map<String, String> chosen = new HashMap<>();
    counts.keySet().forEach(name -> chosen.put(name, best.getOrDefault(key(name), name)));
    return name -> chosen.getOrDefault(name, name);
  }
}
