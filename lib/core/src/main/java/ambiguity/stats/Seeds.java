package ambiguity.stats;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** The one seed of the project. Each statistic starts afresh from it, whatever ran before. */
public final class Seeds {
  /** Any fixed number would do. */
  public static final long SEED = 20_261_231L;

  private Seeds() {}

  /** The generator that reported statistics use. */
  public static UniformRandomProvider generator() {
    return generator(0);
  }

  /** One of many independent generators, for simulations. */
  public static UniformRandomProvider generator(long stream) {
    return RandomSource.XO_RO_SHI_RO_128_PP.create(SEED + stream);
  }
}
