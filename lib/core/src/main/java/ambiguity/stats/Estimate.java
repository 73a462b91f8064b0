package ambiguity.stats;

/**
 * A statistic with its two-sided 95% interval and the number of items behind it. What is undefined
 * is NaN, and {@code note} then says why.
 */
public record Estimate(double value, double low, double high, int n, String note) {
  /** An estimate whose value and bounds are all defined. */
  public Estimate(double value, double low, double high, int n) {
    this(value, low, high, n, "");
  }

  /** A statistic that these data do not define. */
  public static Estimate undefined(int n, String reason) {
    return withoutInterval(Double.NaN, n, reason);
  }

  /** A value whose uncertainty cannot be estimated, or that has none. */
  public static Estimate withoutInterval(double value, int n, String reason) {
    return new Estimate(value, Double.NaN, Double.NaN, n, reason);
  }

  /** Whether there is a value. */
  public boolean isDefined() {
    return !Double.isNaN(value);
  }

  /** Whether there are both bounds. */
  public boolean hasInterval() {
    return !Double.isNaN(low) && !Double.isNaN(high);
  }

  /** The same estimate in other units, such as per cent; {@code factor} is positive. */
  public Estimate times(double factor) {
    return new Estimate(value * factor, low * factor, high * factor, n, note);
  }

  /** Cuts the bounds back to the range that the statistic can take. */
  public Estimate within(double min, double max) {
    return new Estimate(value, Math.max(low, min), Math.min(high, max), n, note);
  }
}
