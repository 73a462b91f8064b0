package ambiguity.tool.sheet;

import ambiguity.dixit.folder.Clue;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gives piles of clues to people: nobody two from a pile, and everybody the sources in even parts.
 *
 * <p>Each ballot stands in two rows that have one place for each source: a row of its person's, and
 * a row of its pile's. Choosing the sources is then colouring the edges of a bipartite graph, which
 * always succeeds (Kőnig's theorem).
 */
final class Seating {
  private static final class Person {
    final List<Clue> clues = new ArrayList<>();
    Ballot[] row = {};
    int boards;
  }

  private static final class Ballot {
    final Person person;
    final Ballot[][] rows;
    int source;

    Ballot(Person person, Ballot[] ofPile) {
      this.person = person;
      rows = new Ballot[][] {person.row, ofPile};
    }
  }

  private Seating() {}

  /** Each person's clues. */
  static List<List<Clue>> hands(
      List<List<Clue>> piles, List<String> sources, Deal.Size size, Random random) {
    List<Person> people = Stream.generate(Person::new).limit(size.people()).toList();
    List<Person> queue = new ArrayList<>(people);
    List<List<Ballot>> ballots = new ArrayList<>();
    for (List<Clue> pile : piles) {
      // Those with the fewest boards come next, by lot, so that the same few do not vote together.
      Collections.shuffle(queue, random);
      queue.sort(Comparator.comparingInt(person -> person.boards));
      ballots.add(new ArrayList<>());
      for (var some :
          Lists.partition(queue.subList(0, pile.size() * size.voters()), sources.size())) {
        Ballot[] row = new Ballot[sources.size()];
        for (Person person : some) {
          person.row = person.boards++ % row.length == 0 ? new Ballot[row.length] : person.row;
          ballots.getLast().add(withSource(new Ballot(person, row), random));
        }
      }
    }
    for (int at = 0; at < piles.size(); at++) {
      List<Clue> pile = new ArrayList<>(piles.get(at));
      pile.sort(Comparator.comparingInt(clue -> sources.indexOf(clue.source())));
      List<Ballot> cast = ballots.get(at);
      cast.sort(Comparator.comparingInt(ballot -> ballot.source));
      for (int i = 0; i < cast.size(); i++) {
        cast.get(i).person.clues.add(pile.get(i / size.voters()));
      }
    }
    return people.stream().map(person -> person.clues).toList();
  }

  /** If the pile's row has the source that the person lacks, a path of ballots swaps it away. */
  private static Ballot withSource(Ballot ballot, Random random) {
    int[] free = {free(ballot.rows[0], random), free(ballot.rows[1], random)};
    List<Ballot> path = new ArrayList<>();
    Ballot next = ballot.rows[1][free[0]];
    while (next != null) {
      path.add(next);
      next = next.rows[1 - path.size() % 2][free[path.size() % 2]];
    }
    for (Ballot moved : path) {
      Stream.of(moved.rows).forEach(row -> row[moved.source] = null);
      moved.source = free[0] + free[1] - moved.source;
    }
    ballot.source = free[0];
    path.add(ballot);
    path.forEach(moved -> Stream.of(moved.rows).forEach(row -> row[moved.source] = moved));
    return ballot;
  }

  private static int free(Ballot[] row, Random random) {
    int[] free = IntStream.range(0, row.length).filter(source -> row[source] == null).toArray();
    return free[random.nextInt(free.length)];
  }
}
