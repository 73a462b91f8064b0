package ambiguity.tool.folder;

import ambiguity.dixit.folder.StudyFolder;
import java.util.List;

/** The former name of {@link Sharing}, until its callers have moved. */
public final class GitIgnore {
  private GitIgnore() {}

  public static List<String> update(StudyFolder folder) {
    return Sharing.update(folder);
  }
}
