package ambiguity.tool.folder;

import ambiguity.data.InputException;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.Names;
import ambiguity.dixit.folder.StudyFolder;
import com.google.common.collect.Maps;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Keeps people's answers when a card's picture is replaced by another of the same card. */
public final class ReplacedPictures {
  private ReplacedPictures() {}

  /** Has the sheets' keys record today's pictures of these cards, and returns how many changed. */
  public static int accept(Path dir, List<String> typed) {
    StudyFolder folder = StudyFolder.readClues(dir);
    Map<String, Clue> clues = Maps.uniqueIndex(folder.clues(), Clue::id);
    List<String> cards =
        typed.stream().map(card -> Names.picture(new File(card).getName())).toList();
    for (String card : cards) {
      if (!folder.pictures().containsKey(card)) {
        throw new InputException(
            dir.resolve("cards") + " has no picture of the card " + card + ".");
      }
    }
    int changed = 0;
    for (Path file : FolderWriter.files(folder, "keys", ".csv").toList()) {
      List<Map<String, String>> rows = FolderWriter.rows(file, "key", "id");
      int before = changed;
      for (Map<String, String> row : rows) {
        Clue clue = clues.get(row.get("id"));
        String was = row.getOrDefault("pictures", "");
        if (clue != null && folder.hashes().changed(clue, was).stream().anyMatch(cards::contains)) {
          row.put("pictures", folder.hashes().accepting(clue, was, cards));
          changed++;
        }
      }
      if (changed > before) {
        FolderWriter.write(file, rows);
      }
    }
    return changed;
  }
}
