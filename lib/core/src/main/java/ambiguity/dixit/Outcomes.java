package ambiguity.dixit;

import java.util.List;
import java.util.stream.DoubleStream;

/** The chances that nobody, some or everybody finds the card. Only on some does a clue score. */
public record Outcomes(double nobody, double some, double everybody) {
  /** The outcomes, from the most obscure to the most obvious. */
  public static final List<String> NAMES = List.of("nobody", "some", "everybody");

  /** From the two ways to fail; {@code some} is the rest. */
  public static Outcomes of(double nobody, double everybody) {
    return new Outcomes(nobody, 1 - nobody - everybody, everybody);
  }

  /** For independent voters, each with this chance of finding the card. */
  public static Outcomes among(double... voters) {
    return of(
        DoubleStream.of(voters).reduce(1, (all, chance) -> all * (1 - chance)),
        DoubleStream.of(voters).reduce(1, (all, chance) -> all * chance));
  }

  /** The three chances, in the order of {@link #NAMES}. */
  public List<Double> chances() {
    return List.of(nobody, some, everybody);
  }
}
