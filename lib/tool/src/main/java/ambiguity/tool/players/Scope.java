package ambiguity.tool.players;

import ambiguity.data.InputException;
import ambiguity.dixit.folder.Names;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/**
 * The part of a study that a command works on.
 *
 * @param cards empty for all
 * @param limit how many cards or clues to take, from the first
 */
public record Scope(List<String> cards, int limit) {
  /** Those of the items that are for its cards, each of which must have one. */
  <T> List<T> within(Collection<T> items, Function<T, String> card) {
    requireKnown("--cards", cards, items.stream().map(card).toList());
    return items.stream().filter(item -> cards.isEmpty() || has(cards, card.apply(item))).toList();
  }

  static boolean has(List<String> names, String name) {
    return names.stream().map(Names::key).anyMatch(Names.key(name)::equals);
  }

  static void requireKnown(String option, List<String> given, List<String> known) {
    for (String name : given) {
      if (!has(known, name)) {
        List<String> choices = known.stream().distinct().sorted(Names.CARD_ORDER).toList();
        throw new InputException(
            "%s names %s, but there are only: %s."
                .formatted(option, name, String.join(", ", choices)));
      }
    }
  }
}
