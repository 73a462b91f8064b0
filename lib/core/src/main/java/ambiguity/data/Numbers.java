package ambiguity.data;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** How numbers are written to files. */
public final class Numbers {
  private static final Pattern NUMBER =
      Pattern.compile("-?Infinity|-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?");

  private Numbers() {}

  /** The number that a cell spells; NaN if it spells none, or is a label such as 007. */
  static double read(String cell) {
    return NUMBER.matcher(cell).matches() ? Double.parseDouble(cell) : Double.NaN;
  }

  /** Six significant digits, at which processors agree. Whole numbers stay whole; NaN is empty. */
  public static String write(double value) {
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "" : String.valueOf(value);
    }
    // A sum that is zero, or halfway between two results, on paper may be off in its last bits.
    BigDecimal settled =
        Math.abs(value) < 1e-14 ? BigDecimal.ZERO : new BigDecimal(value, new MathContext(12));
    int digits = value == Math.rint(value) ? 0 : 6;
    BigDecimal rounded = settled.round(new MathContext(digits, RoundingMode.HALF_UP));
    return rounded.stripTrailingZeros().toPlainString();
  }
}
