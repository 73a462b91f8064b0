package ambiguity.stats;

/** The values that an observation could take. It is stated, and never guessed from the data. */
public record Range(double low, double high) {
  /** For outcomes of 0 or 1, and for scores such as a share of votes. */
  public static final Range UNIT = new Range(0, 1);

  /** For counts and measurements with no upper limit, such as words. */
  public static final Range NON_NEGATIVE = new Range(0, Double.POSITIVE_INFINITY);

  /** For values with no limit on either side. */
  public static final Range ANY = new Range(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

  /** Refuses ends that are not in order. */
  public Range {
    Arguments.require(low < high, "a range must run from a lower to a higher value");
  }

  boolean isBounded() {
    return Double.isFinite(high - low);
  }

  /** The range of one such value minus another. */
  Range ofDifferences() {
    return new Range(low - high, high - low);
  }
}
