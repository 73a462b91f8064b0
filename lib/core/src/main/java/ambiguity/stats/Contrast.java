package ambiguity.stats;

/** A group minus a baseline, with its p-value before and after Holm's correction. */
public record Contrast(
    String outcome,
    String group,
    String baseline,
    Estimate difference,
    double p,
    double holm,
    boolean ofShares) {

  /** The uncorrected contrast of two named samples; {@link Family#corrected} corrects several. */
  public static Contrast of(String outcome, String group, String baseline, Paired.Result test) {
    return new Contrast(
        outcome, group, baseline, test.difference(), test.p(), test.p(), test.ofShares());
  }

  Contrast withHolm(double corrected) {
    return new Contrast(outcome, group, baseline, difference, p, corrected, ofShares);
  }

  /** The protocol's value id. */
  public String id() {
    return "diff." + outcome + "." + group + ".vs." + baseline;
  }

  /** 1 or -1 if the difference is significant at 5% after correction, and otherwise 0. */
  public int sign() {
    return holm < MeanTest.LEVEL ? (int) Math.signum(difference.value()) : 0;
  }
}
