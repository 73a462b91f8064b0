package ambiguity.tool.results;

import static ambiguity.report.Prose.count;
import static ambiguity.report.Prose.listed;

import ambiguity.dixit.PeoplesVotes;
import java.util.List;
import tech.tablesaw.api.Table;

/**
 * How far people have got with voting.
 *
 * @param clues those on a sheet or with a vote
 * @param whole those of them that have all their votes
 */
record Turnout(List<String> answered, List<String> awaited, int clues, int whole) {
  static Turnout of(PeoplesVotes people, List<String> sources) {
    List<Table> all = sources.stream().map(people::outcomes).toList();
    int clues = all.stream().mapToInt(Table::rowCount).sum();
    int open = all.stream().mapToInt(own -> own.doubleColumn("some").countMissing()).sum();
    return new Turnout(people.voters(), people.awaited(), clues, clues - open);
  }

  /** Empty if no person has voted or been asked to. */
  String sentences() {
    return clues == 0
        ? ""
        : "People who have voted: %s. Yet to vote: %s. Clues with all their votes: %s of %s."
            .formatted(names(answered), names(awaited), count(whole), count(clues));
  }

  private static String names(List<String> people) {
    return people.isEmpty() ? "none" : count(people.size()) + " (" + listed(people) + ")";
  }
}
