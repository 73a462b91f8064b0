package ambiguity.tool.sheet;

import ambiguity.data.InputException;
import ambiguity.dixit.ClueText;
import ambiguity.dixit.Vote;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.Names;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.files.Resources;
import ambiguity.tool.folder.FolderWriter;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Voting for the card that a clue is about. */
record ListeningTask(StudyFolder study, SheetRequest request) implements Task {
  /** How far above chance a listener may get without reading the clues. */
  private static final double MOST_GAIN = 0.1;

  /** What was dealt to this listener, if anything was. */
  @Override
  public List<Clue> select(SheetKeys keys, List<String> notes) {
    String listener = request.name();
    Set<String> done = voted(study, listener);
    if (Files.exists(SheetKeys.file(study, listener, "codes"))) {
      notes.add(listener + " also has a coding sheet, which shows the targets. Vote first.");
    }
    if (!keys.replacedBy().isEmpty()) {
      throw new InputException(
          keys.replacedBy() + " has taken over the sheet of " + listener + ".");
    }
    note(notes, listener + " has voted on them already", done.size());
    List<Clue> chosen = keys.deal().isEmpty() ? choose(keys, done, notes) : keys.clues();
    List<Clue> open = chosen.stream().filter(clue -> !done.contains(clue.id())).toList();
    long named = open.stream().filter(clue -> !isPictured(clue)).count();
    Task.note(notes, "Boards shown by name, for which the real cards are needed", named);
    return open;
  }

  /** The ids of the clues that someone has voted on. */
  static Set<String> voted(StudyFolder study, String listener) {
    Map<String, Boolean> same = new HashMap<>();
    return study.votes().stream()
        .filter(
            vote ->
                same.computeIfAbsent(
                    vote.listener(), name -> Names.key(name).equals(Names.key(listener))))
        .map(Vote::id)
        .collect(Collectors.toSet());
  }

  /** The clues whose boards can be shown. A study without any picture is played with real cards. */
  List<Clue> playable(List<String> notes) {
    List<Clue> boards = study.clues().stream().filter(Clue::hasBoard).toList();
    boolean byName = request.realCards() || study.pictures().isEmpty();
    List<Clue> clues = boards.stream().filter(clue -> byName || isPictured(clue)).toList();
    note(notes, "they have no board (the column others)", study.clues().size() - boards.size());
    note(notes, "cards/ lacks a picture (see --real-cards)", boards.size() - clues.size());
    return clues;
  }

  /**
   * A second clue for a board, or the same clue on a second board, would give the target away. So
   * each listener gets one clue for each board: that which is on the fewest other sheets.
   */
  private List<Clue> choose(SheetKeys keys, Set<String> done, List<String> notes) {
    Map<String, Integer> handedOut = new HashMap<>();
    SheetKeys.ofListeners(study).forEach(row -> handedOut.merge(row.get("id"), 1, Integer::sum));
    Set<Clue> known = new HashSet<>(playable(notes));
    study.clues().stream().filter(c -> c.hasBoard() && done.contains(c.id())).forEach(known::add);
    List<Clue> clues = new ArrayList<>(known);
    Collections.shuffle(clues);
    Map<String, Integer> ranks = new HashMap<>();
    for (Clue clue : clues) {
      int others = handedOut.getOrDefault(clue.id(), 0);
      ranks.put(clue.id(), done.contains(clue.id()) ? -2 : keys.has(clue) ? -1 : others);
    }
    clues.sort(Comparator.comparingInt(clue -> ranks.getOrDefault(clue.id(), 0)));
    List<Clue> once = distinct(clues, done, clue -> ClueText.wording(clue.text()) + clue.card());
    List<Clue> chosen = targetsStandOut(once) ? distinct(clues, done, Clue::card) : once;
    note(notes, "each listener sees a board or a clue only once", clues.size() - once.size());
    note(notes, "targets that recur would stand out", once.size() - chosen.size());
    return chosen;
  }

  private boolean isPictured(Clue clue) {
    return study.pictures().keySet().containsAll(clue.board());
  }

  /** The clues that are done, and then each whose board and trait have not come up yet. */
  private static List<Clue> distinct(
      List<Clue> clues, Set<String> done, Function<Clue, String> trait) {
    Set<List<String>> boards = new HashSet<>();
    Set<String> traits = new HashSet<>();
    List<Clue> chosen = new ArrayList<>();
    for (Clue clue : clues) {
      if (done.contains(clue.id())
          || !(boards.contains(clue.board()) || traits.contains(trait.apply(clue)))) {
        boards.add(clue.board());
        traits.add(trait.apply(clue));
        chosen.add(clue);
      }
    }
    return chosen;
  }

  /**
   * Whether voting for the card that comes up most often on the sheet would clearly beat chance.
   */
  private static boolean targetsStandOut(List<Clue> clues) {
    Map<String, Integer> times = new HashMap<>();
    clues.forEach(clue -> clue.board().forEach(card -> times.merge(card, 1, Integer::sum)));
    double gain = 0;
    for (Clue clue : clues) {
      List<Integer> seen = clue.board().stream().map(card -> times.getOrDefault(card, 0)).toList();
      int most = Collections.max(seen);
      boolean hit = times.getOrDefault(clue.card(), 0) == most;
      gain += (hit ? 1.0 / Collections.frequency(seen, most) : 0) - 1.0 / seen.size();
    }
    return gain > MOST_GAIN * clues.size();
  }

  private static void note(List<String> notes, String reason, int clues) {
    Task.note(notes, "Clues left off, as " + reason, clues);
  }

  /** Shuffled by the random id, so that which card is the target has no part in the order. */
  @Override
  public Entry entry(String key, String text, Clue clue) {
    Comparator<String> byLot = Comparator.comparing(card -> ClueText.hash(key + card));
    List<String> cards = clue.board().stream().sorted(byLot).toList();
    return new Entry(key, text, cards, new Questions(List.of(), ""));
  }

  @Override
  public List<List<String>> table(List<Entry> entries) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("id", "listener", "clue", "board", "card", "votes"));
    for (Entry entry : entries) {
      rows.add(
          List.of(
              entry.key(),
              request.name(),
              entry.text(),
              FolderWriter.cardsCell(entry.cards()),
              "",
              "1"));
    }
    return rows;
  }

  @Override
  public String instructions() {
    return Resources.text(Task.class, "listening.md");
  }
}
