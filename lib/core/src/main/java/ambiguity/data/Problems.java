package ambiguity.data;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects what is wrong with some files, so that the user hears of all of it at once. */
public final class Problems {
  private static final int MOST_LISTED = 200;

  private final Set<String> problems = new LinkedHashSet<>();
  private final List<Map.Entry<Path, String>> notes = new ArrayList<>();
  private int count;

  /** Starts with none. */
  public Problems() {}

  /** Something wrong with one line of a file. */
  public void add(Path file, long line, String cause) {
    add(Project.name(file) + ", line " + line + ": " + cause);
  }

  /** Something wrong with a file as a whole. */
  public void add(Path file, String cause) {
    add(Project.name(file) + ": " + cause);
  }

  /** A refusal that already names its file. */
  public void add(InputException refusal) {
    add(String.valueOf(refusal.getMessage()));
  }

  private void add(String problem) {
    if (count >= MOST_LISTED || problems.add(problem)) {
      count++;
    }
  }

  /** Something that was passed over: the rest of a sentence that starts with the file's name. */
  public void note(Path file, String remark) {
    notes.add(Map.entry(file, remark));
  }

  /** The notes as sentences, with each file named from {@code dir}. */
  public List<String> notes(Path dir) {
    List<String> listed = new ArrayList<>();
    notes.stream()
        .limit(MOST_LISTED)
        .forEach(note -> listed.add(dir.relativize(note.getKey()) + " " + note.getValue()));
    if (notes.size() > MOST_LISTED) {
      listed.add("There are " + (notes.size() - MOST_LISTED) + " more such notes.");
    }
    return listed;
  }

  /** How many problems there are so far. */
  public int count() {
    return count;
  }

  /** Throws an {@link InputException} that lists the problems, if there are any. */
  public void refuseIfAny() {
    if (count > 0) {
      String more = count > MOST_LISTED ? "\nand " + (count - MOST_LISTED) + " more" : "";
      throw new InputException(String.join("\n", problems) + more);
    }
  }
}
