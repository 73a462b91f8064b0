package ambiguity.dixit;

import ambiguity.stats.Agreement.Scale;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One question of the rubric, with its codes in order and what each means.
 *
 * @param question in words; empty if the codebook gives none
 * @param onlyIf the answer that it follows up, as domain does a cultural reference
 * @param derived outcomes that join several codes, as describes does literal and mixed
 */
public record Dimension(
    String name,
    Scale scale,
    List<String> codes,
    List<String> meanings,
    String question,
    Needs needs,
    Optional<Answer> onlyIf,
    NavigableMap<String, List<String>> derived) {
  /** The consensus of coders who split evenly. */
  public static final String UNRESOLVED = "unresolved";

  /** What a coder must see beside the clue: the target's picture, or the whole board. */
  public enum Needs {
    /** The clue alone. */
    NOTHING,
    /** The target's picture. */
    PICTURE,
    /** Every card of the board. */
    BOARD
  }

  /** A code on another dimension. */
  public record Answer(String dimension, String code) {}

  /** Whether it is to be answered by a coder who gave these codes, by dimension. */
  public boolean appliesTo(Map<String, String> given) {
    return onlyIf.map(answer -> answer.code().equals(given.get(answer.dimension()))).orElse(true);
  }

  /** Where {@link Study#items} has its consensus: under its name, unless the clue's source is. */
  public String column() {
    return name.equals("source") ? "source-code" : name;
  }

  /**
   * The median of ordinal codes or the commonest of nominal ones; empty if nobody gave a code.
   *
   * @param counts how many coders chose each code
   */
  public String consensus(int[] counts) {
    int coders = Arrays.stream(counts).sum();
    if (coders == 0) {
      return "";
    }
    if (scale == Scale.ORDINAL) {
      int lower = ranked(counts, (coders - 1) / 2);
      return lower == ranked(counts, coders / 2) ? codes.get(lower) : UNRESOLVED;
    }
    int most = Arrays.stream(counts).max().orElseThrow();
    int[] commonest = IntStream.range(0, counts.length).filter(c -> counts[c] == most).toArray();
    return commonest.length == 1 ? codes.get(commonest[0]) : UNRESOLVED;
  }

  /** The code at a position, from 0, when all the given codes are sorted. */
  private static int ranked(int[] counts, int position) {
    int code = 0;
    for (int passed = counts[0]; passed <= position; passed += counts[code]) {
      code++;
    }
    return code;
  }
}
