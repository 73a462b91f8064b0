package ambiguity.tool.folder;

import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.Clue.Origin;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Recognises the built-in study's clues and boards among clues for the standard deck. */
final class References {
  private final Map<String, Clue> byId = new HashMap<>();
  private final Map<List<Object>, Origin> byBoard = new HashMap<>();
  private final Set<List<String>> thirdParty = new HashSet<>();

  References() {
    for (Clue clue : BuiltInClues.all()) {
      byId.put(clue.id(), clue);
      byBoard.put(List.of(clue.card(), clue.board()), clue.origin());
      if (clue.isThirdParty()) {
        thirdParty.add(List.of(clue.card(), clue.id()));
        thirdParty.add(List.of(clue.card(), clue.text(), clue.source()));
      }
    }
  }

  /** The clue with the origin of its text and of its board, where these are the study's. */
  Clue referring(Clue clue) {
    Clue plain = clue.onDeck("");
    Clue known = byId.get(clue.id());
    boolean copy =
        known != null && known.card().equals(plain.card()) && known.text().equals(clue.text());
    Origin text = known != null && copy ? known.origin() : clue.origin();
    Origin board = byBoard.getOrDefault(List.of(plain.card(), plain.board()), clue.origin());
    return clue.from(new Origin(text.id(), board.board(), board.round(), text.hash()));
  }

  /** Whether it is a third-party clue that no reference stands for: edited, or under another id. */
  boolean isAltered(Clue clue) {
    String card = ThirdParty.number(clue.card());
    return !referring(clue).isThirdParty()
        && (thirdParty.contains(List.of(card, clue.id()))
            || thirdParty.contains(
                List.of(card, clue.text(), clue.source().replace("-built-in", ""))));
  }
}
