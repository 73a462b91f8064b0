package ambiguity.dixit;

import java.util.Collection;
import java.util.Locale;

/** Whether a claim holds for one group of models. */
public enum Verdict {
  /** The data bear the claim out. */
  REPLICATES(1),
  /** The data leave it open. */
  INCONCLUSIVE(0),
  /** The data speak against it. */
  DOES_NOT_REPLICATE(-1);

  private final int score;

  Verdict(int score) {
    this.score = score;
  }

  /** The verdict that every panel reached, and inconclusive if they differ. */
  public static Verdict agreed(Collection<Verdict> panels) {
    return panels.stream().distinct().count() == 1 ? panels.iterator().next() : INCONCLUSIVE;
  }

  /** The number that stands for this verdict in values.csv. */
  public int score() {
    return score;
  }

  /** The verdict that a positive number, zero or a negative one stands for. */
  public static Verdict ofScore(double score) {
    return score > 0 ? REPLICATES : score < 0 ? DOES_NOT_REPLICATE : INCONCLUSIVE;
  }

  /** The words that follow a claim in a sentence. */
  String verb() {
    return (this == INCONCLUSIVE ? "is " : "") + this;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
