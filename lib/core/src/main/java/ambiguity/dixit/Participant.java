package ambiguity.dixit;

/** A coder or listener, with the panel of coders that it belongs to; empty if there is none. */
public record Participant(String name, boolean isModel, String panel) {
  /** How the name of a model starts. */
  public static final String MODEL = "model-";

  /** The trained listener, whose picks are never pooled with other listeners' votes. */
  public static final String TRAINED = MODEL + "trained";

  /** Someone whom {@code coders.csv} does not list: a model if named so, and else a person. */
  public static Participant named(String name) {
    return new Participant(name, name.regionMatches(true, 0, MODEL, 0, MODEL.length()), "");
  }

  /** Its panel or, without one, "added" for a model and "people" for a person. */
  public String group() {
    return !panel.isEmpty() ? panel : isModel ? "added" : "people";
  }
}
