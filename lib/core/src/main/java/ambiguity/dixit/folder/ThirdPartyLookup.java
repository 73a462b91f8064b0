package ambiguity.dixit.folder;

import ambiguity.data.CsvRow;
import ambiguity.dixit.ArenaRound;
import ambiguity.dixit.ClueText;
import ambiguity.dixit.Round;
import ambiguity.dixit.ThirdParty;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Looks up the third-party text and boards that clues refer to, and checks each text's hash. */
final class ThirdPartyLookup {
  private final Map<String, String> texts = new HashMap<>();
  private final Map<String, List<String>> boards = new HashMap<>();

  private final boolean fetched;

  private ThirdPartyLookup(List<Clue> clues) {
    fetched = !clues.isEmpty() && ThirdParty.isFetched();
    if (fetched) {
      Set<String> wanted = new HashSet<>();
      for (Clue clue : clues) {
        wanted.add(clue.origin().round());
        wanted.add(clue.origin().id().replace("human/", ""));
      }
      for (Round round : Round.withId(wanted::contains)) {
        texts.put("human/" + round.id(), round.clue());
        boards.put(round.id(), round.cards());
      }
      ArenaRound.all().forEach(round -> texts.put("arena/" + round.id(), round.clue()));
      ThirdParty.captions().forEach((card, caption) -> texts.put("caption/" + card, caption));
    }
  }

  /** Replaces those clues that have an origin; {@code rows} has each one's row, by id. */
  static void resolve(Map<String, Clue> clues, Map<String, CsvRow> rows) {
    List<Clue> referring =
        clues.values().stream().filter(clue -> !clue.origin().equals(Clue.Origin.NONE)).toList();
    ThirdPartyLookup sources = new ThirdPartyLookup(referring);
    for (Clue clue : referring) {
      CsvRow row = Objects.requireNonNull(rows.get(clue.id()));
      clues.put(clue.id(), sources.filled(clue, row));
    }
  }

  private Clue filled(Clue clue, CsvRow row) {
    Clue.Origin origin = clue.origin();
    String text = clue.text().isEmpty() ? texts.getOrDefault(origin.id(), "") : clue.text();
    if ((clue.isThirdParty() || !origin.hash().isEmpty())
        && (fetched || !text.isEmpty())
        && !ClueText.hash(text).equals(origin.hash())) {
      row.problem("the text of " + origin.id() + " no longer matches the hash of what was coded");
    }
    List<String> others = clue.others();
    if (fetched && !origin.round().isEmpty()) {
      List<String> board = boards.getOrDefault(origin.round(), List.of());
      String target = ThirdParty.number(clue.card());
      String prefix = target.equals(clue.card()) ? "" : ThirdParty.APART;
      others = board.stream().filter(card -> !card.equals(target)).map(prefix::concat).toList();
      if (!board.contains(target)) {
        row.problem("the round " + origin.round() + " has no card " + clue.card());
      } else if (clue.hasBoard() && !Set.copyOf(others).equals(Set.copyOf(clue.others()))) {
        row.problem("others is not the board of round " + origin.round() + "; empty one of them");
      }
    }
    return new Clue(clue.id(), clue.source(), clue.card(), text, others, clue.model(), origin);
  }
}
