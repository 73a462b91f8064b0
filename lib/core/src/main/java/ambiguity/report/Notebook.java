package ambiguity.report;

/** Holds {@code out} for the kernel. As a JShell variable, a wildcard import would reset it. */
public final class Notebook {
  /** Where the running notebook shows and keeps its results. */
  @SuppressWarnings({"NonFinalStaticField", "NullAway"}) // Set once, by startup.jshell.
  public static Exhibits out;

  private Notebook() {}
}
