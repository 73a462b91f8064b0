package ambiguity.tool.sheet;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import ambiguity.data.InputException;
import ambiguity.dixit.folder.Clue;
import ambiguity.report.Prose;
import ambiguity.stats.Seeds;
import com.google.common.math.IntMath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Who votes on which clue. The rule is seeded, and sees only a clue's id, source, card and board.
 *
 * <p>Clues are taken in matches: one from each source, for one card. Matches that share a card or a
 * board form a pile, from which nobody gets two clues.
 */
public final class Deal {
  /** So many people with so many boards each, and so many of them for every clue. */
  public record Size(int people, int each, int voters) {
    static final int MOST = 1000;

    public Size {
      if (IntStream.of(people, each, voters).anyMatch(n -> n < 1 || n > MOST)) {
        throw new InputException("--people, --each and --voters run from 1 to " + MOST + ".");
      }
    }

    @Override
    public String toString() {
      return "--people %d --each %d --voters %d".formatted(people, each, voters);
    }
  }

  /** A match, or several that are joined by their traits: their cards and boards. */
  private record Pile(List<Clue> clues, List<String> traits) {}

  private final Random random = new Random(Seeds.SEED);
  private final List<String> sources;
  private final List<Pile> matches = new ArrayList<>();
  private final Map<Integer, Integer> capacities = new HashMap<>();

  /** Orders the matches: every card's first comes before any second, and the same boards first. */
  Deal(List<Clue> clues, List<String> sources) {
    this.sources = sources;
    List<Clue> shuffled = new ArrayList<>(clues);
    shuffled.removeIf(clue -> !sources.contains(clue.source()));
    shuffled.sort(Comparator.comparing(Clue::id));
    Collections.shuffle(shuffled, random);
    var cards = shuffled.stream().collect(groupingBy(Clue::card, TreeMap::new, toList()));
    var ofCards = new ArrayList<>(cards.values().stream().map(this::matches).toList());
    Collections.shuffle(ofCards, random);
    for (int round = 0; !ofCards.isEmpty(); round++) {
      int at = round;
      ofCards.removeIf(all -> all.size() == at);
      ofCards.stream()
          .map(all -> all.get(at))
          .sorted(Comparator.comparingInt(match -> match.traits().size()))
          .forEach(matches::add);
    }
    if (matches.isEmpty()) {
      throw new InputException(
          "No card is left that has a clue with a board from each of %s. Choose fewer with --sources."
              .formatted(Prose.listed(sources)));
    }
  }

  /** One card's matches. Each source lists its clues with the most widely shared boards first. */
  private List<Pile> matches(List<Clue> ofCard) {
    record Place(List<String> board, int repeat) {}
    Map<List<Object>, Integer> repeats = new HashMap<>();
    Map<Place, List<Clue>> places = new LinkedHashMap<>();
    for (Clue clue : ofCard) {
      int repeat = repeats.merge(List.of(clue.source(), clue.board()), 1, Integer::sum);
      places.computeIfAbsent(new Place(clue.board(), repeat), _ -> new ArrayList<>()).add(clue);
    }
    List<List<Clue>> boards = new ArrayList<>(places.values());
    Collections.shuffle(boards, random);
    boards.sort(Comparator.comparingInt(board -> -board.size()));
    var own = boards.stream().flatMap(List::stream).collect(groupingBy(Clue::source));
    int count =
        sources.stream().mapToInt(s -> own.getOrDefault(s, List.of()).size()).min().orElse(0);
    return IntStream.range(0, count)
        .mapToObj(i -> sources.stream().map(s -> own.getOrDefault(s, List.of()).get(i)).toList())
        .map(match -> new Pile(match, match.stream().flatMap(Deal::traits).distinct().toList()))
        .toList();
  }

  private static Stream<String> traits(Clue clue) {
    return Stream.of(clue.card(), String.join("\n", clue.board()));
  }

  /** Up to so many matches, in piles of no more than {@code deepest}. */
  private List<List<Clue>> piles(int wanted, int deepest) {
    Map<String, Pile> piles = new LinkedHashMap<>();
    int taken = 0;
    for (int i = 0; i < matches.size() && taken < wanted; i++) {
      Pile match = matches.get(i);
      var met =
          once(
              Stream.concat(
                  Stream.of(match),
                  match.traits().stream().map(t -> piles.getOrDefault(t, match))));
      if (met.stream().mapToInt(pile -> pile.clues().size()).sum() <= deepest * sources.size()) {
        Pile joined = new Pile(new ArrayList<>(), new ArrayList<>());
        met.forEach(pile -> joined.clues().addAll(pile.clues()));
        met.forEach(pile -> joined.traits().addAll(pile.traits()));
        joined.traits().forEach(trait -> piles.put(trait, joined));
        taken++;
      }
    }
    return once(piles.values().stream()).stream().map(Pile::clues).toList();
  }

  /** Piles are told apart by their first clues, which is far quicker than comparing them whole. */
  private static List<Pile> once(Stream<Pile> piles) {
    Set<String> seen = new HashSet<>();
    return piles.filter(pile -> seen.add(pile.clues().getFirst().id())).toList();
  }

  /** How many matches there are, if every vote on a pile needs another of these people. */
  private int capacity(int people, int voters) {
    return capacities.computeIfAbsent(
        people / (voters * sources.size()),
        deepest ->
            piles(matches.size(), deepest).stream().mapToInt(List::size).sum() / sources.size());
  }

  /** Each person's clues. */
  List<List<Clue>> hands(Size size) {
    int votes = size.people() * size.each();
    int perMatch = size.voters() * sources.size();
    int room = capacity(size.people(), size.voters()) * perMatch;
    String cause;
    if (size.people() < perMatch) {
      cause =
          "Nobody may see a target twice, so %d sources with %d voters a clue need %d people."
              .formatted(sources.size(), size.voters(), perMatch);
    } else if (votes > room) {
      cause =
          "That is %d votes, but with no target or board twice these sources' shared cards take %d."
              .formatted(votes, room);
    } else if (votes % perMatch != 0) {
      cause =
          "%d votes cannot be split evenly over %d sources with %d voters a clue."
              .formatted(votes, sources.size(), size.voters());
    } else {
      return Seating.hands(
          piles(votes / perMatch, size.people() / perMatch), sources, size, random);
    }
    throw new InputException(cause + " The nearest possible request is " + nearest(size) + ".");
  }

  /** People are the hardest to find, and the boards for each the easiest to change. */
  private Size nearest(Size wanted) {
    List<Size> possible = new ArrayList<>();
    for (int voters = 1; voters <= wanted.voters() + 5; voters++) {
      int perMatch = voters * sources.size();
      var near = IntStream.rangeClosed(wanted.people() - 5, wanted.people() + 5);
      for (int people : IntStream.concat(near, IntStream.of(perMatch)).toArray()) {
        if (people >= perMatch && people <= Size.MOST) {
          int step = perMatch / IntMath.gcd(people, perMatch);
          long most = Math.min(Size.MOST, (long) capacity(people, voters) * perMatch / people);
          for (int each = step; each <= most; each += step) {
            possible.add(new Size(people, each, voters));
          }
        }
      }
    }
    return Collections.min(
        possible,
        Comparator.comparingDouble(
            size ->
                5 * apart(size.people(), wanted.people())
                    + 3 * apart(size.voters(), wanted.voters())
                    + apart(size.each(), wanted.each())));
  }

  private static double apart(double one, double other) {
    return Math.abs(Math.log(one / other));
  }
}
