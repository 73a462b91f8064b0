package ambiguity.stats;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Contrasts whose p-values are corrected together, by the method of Holm (1979). With the m
 * p-values in rising order, the i-th becomes the largest of min(1, (m − j + 1)·p_j) for j up to i.
 */
public record Family(List<Contrast> contrasts) {
  /** Anything that has named groups with outcomes, such as a study with its sources. */
  public interface Groups {
    /** One group's values of an outcome. */
    Sample sample(String group, String outcome);

    /** What the outcome's values could be. */
    default Range range(String outcome) {
      return Range.UNIT;
    }
  }

  /** Each group minus each baseline. */
  public static Family of(
      Groups data, String outcome, List<String> groups, List<String> baselines) {
    List<Sample> bases = baselines.stream().map(name -> data.sample(name, outcome)).toList();
    List<Contrast> contrasts = new ArrayList<>();
    for (String group : groups) {
      Sample own = data.sample(group, outcome);
      for (int i = 0; i < bases.size(); i++) {
        var test = Paired.compare(own, bases.get(i), data.range(outcome));
        contrasts.add(Contrast.of(outcome, group, baselines.get(i), test));
      }
    }
    return corrected(contrasts);
  }

  /** Each group minus each one before it. */
  public static Family allPairs(Groups data, String outcome, List<String> groups) {
    List<Sample> samples = groups.stream().map(name -> data.sample(name, outcome)).toList();
    List<Contrast> contrasts = new ArrayList<>();
    for (int later = 1; later < groups.size(); later++) {
      for (int earlier = 0; earlier < later; earlier++) {
        var test = Paired.compare(samples.get(later), samples.get(earlier), data.range(outcome));
        contrasts.add(Contrast.of(outcome, groups.get(later), groups.get(earlier), test));
      }
    }
    return corrected(contrasts);
  }

  /** Makes one family of these contrasts, replacing their corrected p-values. */
  public static Family corrected(List<Contrast> contrasts) {
    double[] holm = Holm.adjust(contrasts.stream().mapToDouble(Contrast::p).toArray());
    return new Family(
        IntStream.range(0, holm.length).mapToObj(i -> contrasts.get(i).withHolm(holm[i])).toList());
  }

  /** One group's contrasts, one for each baseline. A group that is not here is refused. */
  public List<Contrast> about(String group) {
    List<String> groups = contrasts.stream().map(Contrast::group).distinct().toList();
    Arguments.require(
        groups.contains(group),
        "the family has no group " + group + "; its groups are " + String.join(", ", groups));
    return contrasts.stream().filter(contrast -> contrast.group().equals(group)).toList();
  }
}
