package ambiguity.tool.simulation;

import ambiguity.stats.Sample;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** How many clues one source gives for each card, in a simulated study. */
public record CardLayout(String name, List<Integer> cluesOnCard) {
  public CardLayout {
    if (cluesOnCard.isEmpty() || Collections.min(cluesOnCard) < 1) {
      throw new IllegalArgumentException("a layout needs a card, and each card a clue");
    }
    cluesOnCard = List.copyOf(cluesOnCard);
  }

  /** The same number of clues on every card. */
  public static CardLayout even(int cards, int clues) {
    return new CardLayout(cards + " cards of " + clues, Collections.nCopies(cards, clues));
  }

  /** This layout, with so many more cards that have another number of clues. */
  public CardLayout and(int cards, int clues) {
    return new CardLayout(
        name + " and " + cards + " of " + clues,
        Stream.concat(cluesOnCard.stream(), Collections.nCopies(cards, clues).stream()).toList());
  }

  /** The layout of a real sample. */
  public static CardLayout of(String name, Sample sample) {
    return new CardLayout(
        name, sample.totals().values().stream().map(Sample.Total::count).sorted().toList());
  }

  public int cards() {
    return cluesOnCard.size();
  }

  /** Each clue's card, counted from 0. */
  int[] cardOfClue() {
    int[] cards = new int[cluesOnCard.stream().mapToInt(n -> n).sum()];
    int clue = 0;
    for (int card = 0; card < cards(); card++) {
      Arrays.fill(cards, clue, clue + cluesOnCard.get(card), card);
      clue += cluesOnCard.get(card);
    }
    return cards;
  }
}
