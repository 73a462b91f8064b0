package ambiguity.tool.ambient;

import ambiguity.ambient.Label;
import ambiguity.tool.ambient.release.Example;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * A premise and a hypothesis that are to be labelled.
 *
 * @param id of its example
 * @param rewrite 0 for the example itself; its rewrites count from 1
 * @param labels the true ones; none for a user's claim
 */
record NamedPair(String id, int rewrite, String split, Set<Label> labels, Example.Pair text) {
  /** The development examples, on which a threshold is tuned. */
  static List<NamedPair> dev(Collection<Example> examples) {
    return examples.stream()
        .map(e -> new NamedPair(e.id(), 0, "dev", e.labels(), e.pair()))
        .toList();
  }

  /** The development examples, and then each test example followed by its rewrites. */
  static List<NamedPair> of(Collection<Example> dev, Collection<Example> test) {
    List<NamedPair> pairs = new ArrayList<>(dev(dev));
    for (Example example : test) {
      pairs.add(new NamedPair(example.id(), 0, "test", example.labels(), example.pair()));
      int number = 0;
      for (Example.Rewrite r : example.rewrites()) {
        pairs.add(new NamedPair(example.id(), ++number, "test", Set.of(r.label()), r.pair()));
      }
    }
    return pairs;
  }

  /** Its id in files of pairs and of scores. */
  String name() {
    return rewrite == 0 ? id : id + "_r" + rewrite;
  }

  boolean isDev() {
    return split.equals("dev");
  }
}
