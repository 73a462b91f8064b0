package ambiguity.dixit;

import ambiguity.data.CsvFile;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/** The protocol's rules for the text of a clue. */
public final class ClueText {
  // Combining marks belong to their letters: without them, a Hindi word would fall into pieces.
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}]*");
  private static final Pattern OUTER_QUOTES = Pattern.compile("^[\"“”]+|[\"“”]+$");

  private ClueText() {}

  /** The first line that is not blank, with single spaces and without quotes at its ends. */
  public static String clean(String raw) {
    String line = raw.lines().map(CsvFile::trim).filter(l -> !l.isEmpty()).findFirst().orElse("");
    return OUTER_QUOTES.matcher(CsvFile.singleSpaced(line)).replaceAll("").strip();
  }

  /** A clue as coders and listeners see it, without the style that could reveal its author. */
  public static String blind(String clue) {
    return clue.toLowerCase(Locale.ROOT).replaceFirst("(?<!\\.)\\.$", "");
  }

  /** The runs of letters and digits, in lower case and without apostrophes. */
  public static List<String> words(String clue) {
    String plain = clue.toLowerCase(Locale.ROOT).replace("'", "").replace("’", "");
    return WORD.matcher(plain).results().map(MatchResult::group).toList();
  }

  /** A key shared by clues with the same words in order; clues with no words must be identical. */
  public static String wording(String clue) {
    List<String> words = words(clue);
    return hash(words.isEmpty() ? clue : String.join(" ", words));
  }

  /** The first 12 hex digits of the SHA-256, as in {@code clues.csv}. */
  public static String hash(String text) {
    return sha256(text).substring(0, 12);
  }

  /** The SHA-256 of the text's UTF-8 bytes, in hexadecimal. */
  public static String sha256(String text) {
    return DigestUtils.sha256Hex(text);
  }
}
