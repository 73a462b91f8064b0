package ambiguity.dixit.folder;

import ambiguity.data.CsvRow;
import ambiguity.data.TextFiles;
import ambiguity.dixit.ThirdParty;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.stream.FileImageInputStream;

/** The cards of a study: those with a picture in {@code cards/}, and those that its clues name. */
final class Cards {
  static final Pattern MARK = Pattern.compile("[,;|]");
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final int LONGEST_NAME = 10;

  final Map<String, Path> pictures = new LinkedHashMap<>();
  private final Set<String> named = new HashSet<>();
  // Each spelling is worked out once, since a large study repeats it many times.
  private final Map<String, String> names = new HashMap<>();
  private final boolean numbered;
  private final boolean spaced;

  Cards(FolderContents contents, List<String> targets) {
    for (Path file : contents.files("cards", ".png", ".jpg", ".jpeg")) {
      String card = name(file.getFileName().toString());
      Path first = pictures.putIfAbsent(card, file);
      if (first != null) {
        contents.problems.add(file, "card " + card + " already has a picture, " + first);
      } else if (!isPicture(file)) {
        contents.problems.note(file, "is not a PNG or JPEG picture, whatever its name says.");
      }
    }
    targets.forEach(this::add);
    numbered = named.stream().allMatch(Cards::isNumber);
    spaced = (String.join("", named) + String.join("", pictures.keySet())).contains(" ");
  }

  /** Adds the fetched deck, if some clue is on one of its boards, and refuses a rival picture. */
  void addDeck(Collection<Clue> clues, FolderContents contents) {
    Set<String> played = new TreeSet<>();
    clues.stream()
        .filter(clue -> clue.hasBoard() && !clue.origin().round().isEmpty())
        .forEach(clue -> played.addAll(clue.board()));
    Map<String, Path> deck = played.isEmpty() ? Map.of() : ThirdParty.pictures();
    boolean vouched = contents.take("deck.txt").stream().anyMatch(ThirdParty::saysStandard);
    Set<String> prefixes = new TreeSet<>();
    for (String card : played) {
      String number = ThirdParty.number(card);
      prefixes.add(number.equals(card) ? "" : ThirdParty.APART);
      Path own = pictures.get(card);
      if (own != null && !vouched && TextFiles.differs(own, ThirdParty.picture(number))) {
        contents.problems.add(
            own,
            "is not the standard deck's picture, but clues of this study are on that deck's card %s. Give your card another name; or, if it is the same card, write standard in deck.txt"
                .formatted(card));
      }
    }
    prefixes.forEach(p -> deck.forEach((number, file) -> pictures.putIfAbsent(p + number, file)));
  }

  private static boolean isPicture(Path file) {
    try (var stream = new FileImageInputStream(file.toFile())) {
      return ImageIO.getImageReaders(stream).hasNext();
    } catch (IOException _) {
      return false;
    }
  }

  String name(String typed) {
    return names.computeIfAbsent(typed, Names::picture);
  }

  private static boolean isNumber(String card) {
    return NUMBER.matcher(card).matches();
  }

  void add(String typed) {
    named.add(name(typed));
  }

  boolean has(String typed) {
    return named.contains(name(typed)) || pictures.containsKey(name(typed));
  }

  /** Whether this is a card of the study, or at least a number. */
  boolean isLikely(String typed) {
    return has(typed) || isNumber(name(typed));
  }

  /** The cards in a cell, which commas, semicolons or bars separate, or else spaces. */
  List<String> listed(CsvRow row, String column) {
    String cell = Names.tidy(row.get(column));
    List<String> cards =
        MARK.matcher(cell).find() ? List.of(MARK.split(cell)) : joined(row, cell.split(" ", -1));
    cards = cards.stream().filter(card -> !card.isBlank()).toList();
    if (numbered && !cards.stream().allMatch(this::isLikely)) {
      row.problem(
          "%s is \"%s\", but the cards are numbers. If this is part of the clue, put quotes around the clue"
              .formatted(column, cell));
    }
    return cards;
  }

  /** Words that together name a card, as "blue whale" may, are that card. */
  private List<String> joined(CsvRow row, String... cell) {
    List<String> words = List.of(cell);
    if (!spaced) {
      return words;
    }
    List<String> cards = new ArrayList<>();
    int from = 0;
    while (from < words.size()) {
      int to = Math.min(words.size(), from + LONGEST_NAME);
      while (to > from + 1 && !has(String.join(" ", words.subList(from, to)))) {
        to--;
      }
      String card = String.join(" ", words.subList(from, to));
      boolean several = to > from + 1 && words.subList(from, to).stream().allMatch(this::has);
      if (several || (from > 0 && !isLikely(card) && !isLikely(cards.getLast()))) {
        row.problem(
            "cannot tell the cards in \"%s\" apart; put ; after each"
                .formatted(String.join(" ", words)));
      }
      cards.add(card);
      from = to;
    }
    return cards;
  }
}
