package ambiguity.stats;

/** How many resamples a bootstrap draws, and from which of the {@link Seeds} streams. */
public record Resampling(int count, long stream) {
  /** What every reported interval uses. Simulations draw fewer, each from a stream of its own. */
  public static final Resampling STANDARD = new Resampling(10_000, 0);

  /** Refuses too few resamples. */
  public Resampling {
    Arguments.require(count >= 39, "a 95% interval needs at least 39 resamples");
  }
}
