package ambiguity.tool.folder;

import ambiguity.data.InputException;
import ambiguity.data.TextFiles;
import ambiguity.dixit.BuiltIn;
import ambiguity.dixit.ClueText;
import ambiguity.dixit.Codebook;
import ambiguity.dixit.Coding;
import ambiguity.dixit.Dimension;
import ambiguity.dixit.Study;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.Vote;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Copies items of the built-in study into a folder, with their stored codes and votes. Most of this
 * needs the fetched sources. The folder gets references to them, and none of their content.
 */
public final class BuiltInClues {
  /** The name of the copies in {@code clues/}, {@code codes/} and {@code votes/}. */
  private static final String NAME = "built-in";

  /** The sources that the first panel coded. Their order decides what a sample takes. */
  private static final List<String> COLLECTED =
      List.of("human", "human-moved", "claude-minimal", "claude-allusive", "arena", "caption");

  private static final int BOARDS_PER_CARD = 5;

  private BuiltInClues() {}

  /** The items that the first panel coded, with their text and boards. */
  public static List<Clue> all() {
    return StudyFolder.readClues(BuiltIn.FOLDER).requireClues().clues().stream()
        .filter(clue -> COLLECTED.contains(clue.source()))
        .toList();
  }

  /**
   * Always the same {@code size} items, as many from each source as its size allows. Sources take
   * the same cards, so that they can be contrasted, on different boards where they can.
   */
  public static List<Clue> sample(List<Clue> items, int size) {
    if (size < 1 || size > items.size()) {
      throw new InputException("A sample has 1 to " + items.size() + " items, not " + size + ".");
    }
    var byCard = items.stream().collect(Collectors.groupingBy(Clue::card));
    Map<String, Long> sources = new HashMap<>();
    byCard.forEach(
        (card, its) -> sources.put(card, its.stream().map(Clue::source).distinct().count()));
    var byBoard = Comparator.comparingInt(BuiltInClues::boardTurn).thenComparing(Clue::id);
    Map<Clue, Integer> round = ranks(items, byBoard, i -> i.source() + i.card());
    Comparator<Clue> withinSource =
        Comparator.<Clue>comparingInt(item -> round.getOrDefault(item, 0))
            .thenComparingLong(item -> -sources.getOrDefault(item.card(), 0L))
            .thenComparing(item -> ClueText.hash(item.card()));
    Map<Clue, Integer> turn = ranks(items, withinSource, Clue::source);
    return items.stream()
        .sorted(
            Comparator.<Clue>comparingInt(item -> turn.getOrDefault(item, 0))
                .thenComparingInt(item -> COLLECTED.indexOf(item.source())))
        .limit(size)
        .sorted(Comparator.comparing(Clue::id))
        .toList();
  }

  private static int boardTurn(Clue item) {
    int board = Integer.parseInt(item.origin().board().replaceFirst(".*-", ""));
    return Math.floorMod(board - COLLECTED.indexOf(item.source()) - 2, BOARDS_PER_CARD);
  }

  /** Each item's place within its group. */
  private static Map<Clue, Integer> ranks(
      List<Clue> items, Comparator<Clue> order, Function<Clue, String> group) {
    Map<String, Integer> taken = new HashMap<>();
    Map<Clue, Integer> ranks = new HashMap<>();
    for (Clue item : items.stream().sorted(order).toList()) {
      ranks.put(item, taken.merge(group.apply(item), 1, Integer::sum));
    }
    return ranks;
  }

  /**
   * Adds those of these items that the folder lacks to {@code clues/built-in.csv}, and returns the
   * folder read again. Where it has a deck of its own, card 12 becomes {@code dixit-12}.
   */
  public static StudyFolder add(StudyFolder folder, List<Clue> items) {
    return add(folder, items, "clues/" + StudyFolder.BUILT_IN);
  }

  static StudyFolder add(StudyFolder folder, List<Clue> items, String file) {
    String prefix = hasOwnDeck(folder) ? ThirdParty.APART : "";
    Map<String, Clue> present = Maps.uniqueIndex(folder.clues(), Clue::id);
    List<Clue> clues = new ArrayList<>();
    for (Clue item : items) {
      Clue same = present.get(item.id());
      if (same == null) {
        clues.add(item.onDeck(prefix));
      } else if (!same.text().equals(item.text())) {
        throw new InputException(
            "%s: the id %s is also that of a built-in item. Give your clue another id."
                .formatted(folder.dir(), item.id()));
      }
    }
    FolderWriter.writeClues(folder.dir().resolve(file), clues);
    addStoredAnswers(folder.dir(), clues, prefix);
    StudyFolder grown = StudyFolder.read(folder.dir());
    var _ = Sharing.update(grown);
    return grown;
  }

  /** These clues for the standard deck, each with a reference if its board is the study's. */
  public static List<Clue> referring(List<Clue> clues) {
    return clues.stream().map(new References()::referring).toList();
  }

  /** The dimensions that have the same codes in both. */
  static List<String> sharedDimensions(Codebook one, Codebook other) {
    return one.dimensions().stream()
        .filter(d -> other.find(d.name()).map(Dimension::codes).equals(Optional.of(d.codes())))
        .map(Dimension::name)
        .toList();
  }

  /** The first panel's codes are copied only for dimensions that the folder has unchanged. */
  static void addStoredAnswers(Path dir, List<Clue> clues, String prefix) {
    StudyFolder folder = StudyFolder.readClues(dir);
    Study stored = BuiltIn.study();
    List<String> unchanged = sharedDimensions(stored.codebook(), folder.codebook());
    Set<String> ids = clues.stream().map(Clue::id).collect(Collectors.toSet());
    List<Coding> codings = new ArrayList<>();
    for (Coding coding : stored.codings()) {
      Map<String, String> codes = new HashMap<>(coding.codes());
      codes.keySet().retainAll(unchanged);
      if (ids.contains(coding.id()) && !codes.isEmpty()) {
        codings.add(new Coding(coding.id(), coding.coder(), codes));
      }
    }
    FolderWriter.addCodes(folder, NAME, codings);
    FolderWriter.addVotes(
        folder,
        NAME,
        stored.votes().stream()
            .filter(vote -> ids.contains(vote.id()))
            .map(vote -> new Vote(vote.id(), vote.listener(), prefix + vote.card(), vote.votes()))
            .toList());
  }

  /** Whether some picture or clue is, or may be, of a card that is not the fetched deck's. */
  public static boolean hasOwnDeck(StudyFolder folder) {
    if (folder.clues().stream().anyMatch(clue -> clue.card().startsWith(ThirdParty.APART))) {
      return true;
    } else if (folder.pictures().isEmpty()) {
      return !copiedIds(folder).containsAll(folder.clues().stream().map(Clue::id).toList());
    }
    // A card without a picture counts as the deck's if no clue uses it.
    Set<String> used =
        folder.clues().stream().flatMap(c -> c.board().stream()).collect(Collectors.toSet());
    Map<String, Path> own = folder.ownPictures();
    return ThirdParty.CARDS.stream()
        .anyMatch(
            card ->
                own.containsKey(card)
                    ? TextFiles.differs(own.get(card), ThirdParty.picture(card))
                    : used.contains(card) && !folder.pictures().containsKey(card));
  }

  /** Whether it has people's clues from the built-in study, whose coders saw them in lower case. */
  public static boolean hasSample(StudyFolder folder) {
    Set<String> copied = copiedIds(folder);
    return folder.clues().stream()
        .anyMatch(c -> c.source().equals("human") && copied.contains(c.id()));
  }

  /** The ids of the clues that were copied from the built-in study. */
  private static Set<String> copiedIds(StudyFolder folder) {
    Set<String> stored = folder.storedCoders();
    Set<String> ids = new HashSet<>();
    folder.clues().stream()
        .filter(c -> !c.origin().equals(Clue.Origin.NONE))
        .forEach(c -> ids.add(c.id()));
    folder.codings().stream().filter(c -> stored.contains(c.coder())).forEach(c -> ids.add(c.id()));
    folder.votes().stream()
        .filter(v -> stored.contains(v.listener()))
        .forEach(v -> ids.add(v.id()));
    return ids;
  }
}
