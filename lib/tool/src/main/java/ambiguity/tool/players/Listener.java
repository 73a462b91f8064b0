package ambiguity.tool.players;

import ambiguity.dixit.Vote;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.Names;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.files.Resources;
import ambiguity.tool.folder.FolderWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Has a model spread ten votes over each clue's board, without being told the target. */
public final class Listener extends Judge {
  private static final int VOTES = 10;
  private static final Map<String, Object> COUNT =
      Map.of("type", "integer", "enum", IntStream.rangeClosed(0, VOTES).boxed().toList());
  private static final String INSTRUCTIONS = Resources.text(Listener.class, "listener.md");

  /** With {@code constrain}, the server is asked to allow only replies in the right form. */
  public Listener(MixedClues clues, Who who, boolean constrain) {
    super(clues, who, "votes", constrain);
    List<Clue> shown = clues.all.stream().filter(this::showsBoard).toList();
    note("Clues without a pictured board, which get no votes", clues.all.size() - shown.size());
    Map<String, Map<String, String>> stored = new HashMap<>();
    for (Vote vote : clues.folder.votes()) {
      if (Names.key(vote.listener()).equals(name)) {
        stored.computeIfAbsent(vote.id(), _ -> new HashMap<>()).put(vote.card(), "" + vote.votes());
      }
    }
    select(shown, stored);
  }

  /** For a board of six, these are the protocol's instructions word for word. */
  static String instructions(int cards) {
    return cards == 6
        ? INSTRUCTIONS.formatted("five", "six")
        : INSTRUCTIONS.formatted("the", cards);
  }

  @Override
  Question question(Clue clue) {
    List<String> cards = shuffled(clue, clue.board());
    Map<String, Object> fields = new LinkedHashMap<>();
    IntStream.rangeClosed(1, cards.size()).forEach(place -> fields.put("" + place, COUNT));
    String form =
        "Reply with one JSON object and nothing else. Its fields are \"1\" to \"%d\", for the pictures in order, and each holds that card's votes."
            .formatted(cards.size());
    return new Question(instructions(cards.size()).strip(), cards, form, fields);
  }

  @Override
  Map<String, String> answer(Clue clue, Map<String, String> fields) {
    List<String> cards = shuffled(clue, clue.board());
    Map<String, String> ballot = new LinkedHashMap<>();
    int total = 0;
    for (int place = 1; place <= cards.size(); place++) {
      String votes = fields.getOrDefault("" + place, "0");
      if (!votes.matches("\\d|10")) {
        return Map.of();
      }
      total += Integer.parseInt(votes);
      ballot.put(cards.get(place - 1), votes);
    }
    ballot.values().removeIf("0"::equals);
    // A model that numbers the pictures otherwise means other cards.
    boolean misnumbered = fields.containsKey("0") || fields.containsKey("" + (cards.size() + 1));
    return total == VOTES && !misnumbered ? ballot : Map.of();
  }

  @Override
  String save(StudyFolder folder, Map<String, Map<String, String>> ballots) {
    List<Vote> votes = new ArrayList<>();
    ballots.forEach(
        (id, ballot) ->
            ballot.forEach((card, n) -> votes.add(new Vote(id, name, card, Integer.parseInt(n)))));
    return "Clues voted on in %s: %d."
        .formatted(FolderWriter.addVotes(folder, name, votes), ballots.size());
  }
}
