package ambiguity.tool.trained;

import static ambiguity.dixit.Participant.TRAINED;
import static ambiguity.dixit.ThirdParty.number;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import ambiguity.data.InputException;
import ambiguity.data.Numbers;
import ambiguity.data.Tables;
import ambiguity.data.TextFiles;
import ambiguity.dixit.Margins;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.Vote;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.report.Prose;
import ambiguity.tool.folder.FolderWriter;
import ambiguity.tool.trained.TrainedListener.Scores;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** The trained listener's votes and margins for the clues of a study folder. */
public final class TrainedVotes {
  /** What {@code --deck} takes, and {@code deck.txt} then holds. */
  public static final String STANDARD = "standard";

  private static final String ONLY_THE_DECK =
      "The trained listener sees no picture. It learnt the 84 cards of the standard Dixit deck from"
          + " players' votes, and can vote on no others. ";
  private static final int MOST_NAMED = 10;

  private TrainedVotes() {}

  /**
   * Votes on every clue anew, and returns what to tell the user.
   *
   * @param standardDeck whether the user says that the cards have the standard deck's numbers
   */
  public static List<String> write(Path dir, boolean standardDeck) {
    return write(dir, standardDeck, TrainedListener.stored()::hear);
  }

  static List<String> write(
      Path dir, boolean standardDeck, Function<List<String>, List<Scores>> listener) {
    // Without the answers, since its own earlier votes may be for clues that were edited since.
    StudyFolder folder = StudyFolder.readClues(dir).requireClues();
    requireStandardDeck(folder, standardDeck);
    List<Clue> clues = folder.clues();
    long boardless = clues.stream().filter(clue -> !clue.hasBoard()).count();
    Map<String, List<List<String>>> studyBoards =
        boardless == 0 ? Map.of() : TrainedListener.studyBoards();
    List<Scores> scores = listener.apply(clues.stream().map(Clue::text).toList());
    List<Vote> votes = new ArrayList<>();
    List<List<String>> margins = new ArrayList<>(List.of(List.of("id", "margin", "fingerprint")));
    for (int i = 0; i < clues.size(); i++) {
      Clue clue = clues.get(i);
      List<List<String>> boards =
          clue.hasBoard()
              ? List.of(clue.board().stream().map(ThirdParty::number).toList())
              : studyBoards.getOrDefault(number(clue.card()), List.of());
      boards.stream()
          .map(scores.get(i)::best)
          .collect(groupingBy(best -> nameOn(clue, best), TreeMap::new, counting()))
          .forEach((card, n) -> votes.add(new Vote(clue.id(), TRAINED, card, n.intValue())));
      for (List<String> board : boards) {
        double margin = scores.get(i).margin(number(clue.card()), board);
        margins.add(List.of(clue.id(), Numbers.write(margin), clue.fingerprint()));
      }
    }
    Path file = FolderWriter.replaceVotes(folder, TRAINED, votes);
    TextFiles.write(dir.resolve(Margins.FILE), Tables.csv(margins));
    return report(StudyFolder.read(dir), boardless, file);
  }

  private static List<String> report(StudyFolder folder, long boardless, Path file) {
    List<Clue> clues = folder.clues();
    List<String> lines = new ArrayList<>(folder.notes());
    lines.add(
        "Clues voted on: %,d. The votes are a model's, in %s, and its margins are in %s."
            .formatted(clues.size(), file, folder.dir().resolve(Margins.FILE)));
    if (boardless > 0) {
      lines.add(
          "Clues without a board: %,d. Each got a vote on the built-in study's five boards for its card."
              .formatted(boardless));
    }
    if (clues.stream().anyMatch(clue -> clue.hasBoard() && clue.board().size() != Margins.BOARD)) {
      lines.add(
          "Not every board has six cards, as the study's do. A smaller board is easier, and only six cards get a forecast.");
    }
    lines.add("Run 'ambiguity analyse' to see them beside people's and models' clues.");
    return lines;
  }

  /** On other numbers it would pick at random, and nothing in its votes would show that. */
  private static void requireStandardDeck(StudyFolder folder, boolean stated) {
    List<String> cards =
        folder.clues().stream().flatMap(clue -> clue.board().stream()).distinct().toList();
    List<String> others =
        cards.stream().filter(card -> !ThirdParty.CARDS.contains(number(card))).toList();
    if (!others.isEmpty()) {
      throw new InputException(
          "%sThese cards in %s are not among the numbers 1 to 84: %s%s."
              .formatted(
                  ONLY_THE_DECK,
                  folder.dir(),
                  Prose.listed(others.stream().limit(MOST_NAMED).toList()),
                  others.size() > MOST_NAMED ? ", and more" : ""));
    }
    new TreeMap<>(folder.pictures()).forEach(TrainedVotes::requireOriginal);
    Path remembered = folder.dir().resolve("deck.txt");
    if (stated) {
      TextFiles.write(remembered, STANDARD + "\n");
    } else if (!folder.pictures().keySet().containsAll(cards)
        && !ThirdParty.saysStandard(remembered)) {
      throw new InputException(
          "%sNo picture shows that the cards in %s have that deck's numbers. Compare yours with those that 'make fetch' puts in build/upstream/dixit-rounds/data/dixit_base_cards_84/. If they are the same, add --deck standard, which the folder will remember."
              .formatted(ONLY_THE_DECK, folder.dir()));
    }
  }

  /** A folder's own pictures may well be numbered from 1 too. */
  private static void requireOriginal(String card, Path picture) {
    if (ThirdParty.CARDS.contains(number(card))
        && TextFiles.differs(picture, ThirdParty.picture(number(card)))) {
      throw new InputException(
          "%s%s is not that deck's picture of card %s. If your cards are that deck's, under the same numbers, move your pictures out of the folder."
              .formatted(ONLY_THE_DECK, picture, number(card)));
    }
  }

  private static String nameOn(Clue clue, String number) {
    return clue.board().stream().filter(c -> number(c).equals(number)).findFirst().orElse(number);
  }
}
