package ambiguity.tool.ambient.release;

import ambiguity.ambient.Label;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One ambiguous example as crowdworkers judged it. A worker has the same position in every list.
 *
 * @param votes the workers' labels for the example as it stands
 */
public record CrowdTask(String id, List<Label> votes, List<Slot> slots) {
  /**
   * An interpretation that the workers were shown.
   *
   * @param label the linguists' label, or null for a distractor
   * @param accepted whether each worker found it a possible reading
   */
  public record Slot(@Nullable Label label, List<Label> votes, List<Boolean> accepted) {
    public boolean isReading() {
      return label != null;
    }
  }

  /** What becomes of a vote in which several labels lead. */
  public enum Ties {
    ALPHABETICAL,
    FAIL
  }

  static CrowdTask of(JsonNode row) {
    List<Slot> slots = new ArrayList<>();
    for (JsonNode label : row.required("labels")) {
      int slot = slots.size() + 1;
      slots.add(
          new Slot(
              label.isNull() ? null : Label.of(label.asText()),
              labels(row.required("q" + slot + "_gold")),
              row.required("d" + slot + "_gold").valueStream().map(JsonNode::asBoolean).toList()));
    }
    return new CrowdTask(row.required("id").asText(), labels(row.required("q0_gold")), slots);
  }

  private static List<Label> labels(JsonNode votes) {
    return votes.valueStream().map(vote -> Label.of(vote.asText())).toList();
  }

  /** How many of the votes each label has, in the labels' order. */
  public static List<Integer> tally(List<Label> votes) {
    return Label.all().stream().map(label -> Collections.frequency(votes, label)).toList();
  }

  /** How many workers accept every true reading. */
  public long acceptingAll() {
    return IntStream.range(0, votes.size())
        .filter(worker -> readings().stream().allMatch(slot -> slot.accepted().get(worker)))
        .count();
  }

  /** Every way to choose {@code size} of the workers. */
  public List<List<Integer>> panels(int size) {
    var workers = ContiguousSet.closedOpen(0, votes.size());
    return Sets.combinations(workers, size).stream().map(List::copyOf).toList();
  }

  /** The share of panels of this size that confirm the example. */
  public double confirmed(int size, Ties ties) {
    return panels(size).stream()
        .mapToInt(panel -> readings().stream().allMatch(s -> confirms(panel, s, ties)) ? 1 : 0)
        .average()
        .orElseThrow();
  }

  /** Whether most of the panel accept the reading, and its commonest label is the linguists'. */
  private static boolean confirms(List<Integer> panel, Slot reading, Ties ties) {
    List<Integer> tally = tally(panel.stream().map(reading.votes()::get).toList());
    int most = Collections.max(tally);
    return 2 * panel.stream().filter(reading.accepted()::get).count() > panel.size()
        && Label.all().get(tally.indexOf(most)) == reading.label()
        && (ties == Ties.ALPHABETICAL || Collections.frequency(tally, most) == 1);
  }

  private List<Slot> readings() {
    return slots.stream().filter(Slot::isReading).toList();
  }
}
