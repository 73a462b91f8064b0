package ambiguity.tool.folder;

import ambiguity.data.InputException;
import ambiguity.dixit.folder.Names;
import ambiguity.dixit.folder.StudyFolder;
import java.util.List;
import java.util.Optional;

/**
 * The source that the others are compared with.
 *
 * @param source empty if the study has none
 * @param note why it is not the one that the folder names, or why there is none; otherwise empty
 */
public record Baseline(String source, String note) {
  static final String FILE = "baseline.txt";
  private static final String USUAL = "human";

  /** The source asked for, which must exist; if that is empty, the folder's or else human. */
  public static Baseline of(StudyFolder folder, String asked) {
    List<String> sources = folder.sources();
    String choices = String.join(", ", sources);
    if (!asked.isEmpty()) {
      String refusal =
          "No source is named \"%s\". The baseline must be one of: %s".formatted(asked, choices);
      return new Baseline(find(sources, asked).orElseThrow(() -> new InputException(refusal)), "");
    }
    String stored = folder.baseline();
    Optional<String> named = find(sources, stored);
    String source = named.or(() -> find(sources, USUAL)).orElse("");
    String stale =
        stored.isEmpty() || named.isPresent()
            ? ""
            : "%s names \"%s\", which is not a source. ".formatted(FILE, stored);
    if (source.isEmpty() && sources.size() > 1) {
      return new Baseline(
          "",
          stale
              + "No source is named %s, so the sources are not compared with each other. To compare them, choose a --baseline: %s."
                  .formatted(USUAL, choices));
    }
    return new Baseline(source, stale.strip());
  }

  private static Optional<String> find(List<String> sources, String name) {
    return sources.stream().filter(source -> Names.key(source).equals(Names.key(name))).findFirst();
  }
}
