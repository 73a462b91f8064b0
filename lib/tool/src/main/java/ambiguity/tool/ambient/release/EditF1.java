package ambiguity.tool.ambient.release;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;

/** How closely one rewrite of a sentence makes the same edits as another (Liu et al. 2023). */
public final class EditF1 {
  private EditF1() {}

  /** F1 between two multisets of added and deleted tokens; 1 if neither rewrite edits anything. */
  public static double of(String source, String reference, String prediction) {
    Multiset<String> wanted = edits(source, reference);
    Multiset<String> made = edits(source, prediction);
    int total = wanted.size() + made.size();
    return total == 0 ? 1 : 2.0 * Multisets.intersection(wanted, made).size() / total;
  }

  /** Each added token after a plus, and each deleted after a minus. Only single spaces split. */
  private static Multiset<String> edits(String source, String rewrite) {
    var before = ImmutableMultiset.copyOf(source.split(" ", -1));
    var after = ImmutableMultiset.copyOf(rewrite.split(" ", -1));
    Multiset<String> edits = HashMultiset.create();
    Multisets.difference(after, before).forEach(token -> edits.add("+" + token));
    Multisets.difference(before, after).forEach(token -> edits.add("-" + token));
    return edits;
  }
}
