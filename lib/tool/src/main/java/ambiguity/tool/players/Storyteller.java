package ambiguity.tool.players;

import ambiguity.data.InputException;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.Names;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.folder.BuiltInClues;
import ambiguity.tool.folder.FolderWriter;
import ambiguity.tool.model.Model;
import ambiguity.tool.model.Outcome;
import ambiguity.tool.model.Reply;
import ambiguity.tool.model.ReplyLog;
import ambiguity.tool.model.Request;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** Has a model write a clue for each of a folder's own cards, or else for the standard deck. */
public final class Storyteller implements Player {
  public static final int MOST_TRIES = 10;

  /**
   * What is asked for.
   *
   * @param run from 1; each run samples afresh
   * @param tries how often a card is asked while its replies hold no clue
   * @param bare whether the prompt goes unchanged, without asking for a marked line
   */
  public record Brief(String source, String prompt, int run, int tries, boolean bare) {
    String asSent() {
      return bare ? prompt : prompt + ToldClue.FORM;
    }
  }

  private final StudyFolder folder;
  private final Who who;
  private final Brief brief;
  private final boolean standardDeck;
  private final CardPictures pictures;
  private final List<String> notes = new ArrayList<>();
  // The rest of each card's board.
  private final Map<String, List<String>> others = new TreeMap<>(Names.CARD_ORDER);
  private final List<String> asked = new ArrayList<>();
  private final SourceHistory history;
  private final int done;

  /** Asks about the cards in scope that lack this run's clue. */
  public Storyteller(StudyFolder folder, Who who, Brief brief, Scope scope) {
    this.folder = folder;
    this.who = who;
    this.brief = brief;
    String source = Names.key(brief.source());
    List<Clue> stored =
        folder.clues().stream().filter(c -> Names.key(c.source()).equals(source)).toList();
    if (stored.stream().anyMatch(clue -> !clue.model().equals(who.model()))
        || folder.described().stream()
            .anyMatch(s -> s.published() && Names.key(s.name()).equals(source))) {
      throw new InputException(
          "The source %s has clues that this command did not get from %s. Give another --source."
              .formatted(brief.source(), who.model()));
    }
    List<String> own = CardPictures.ownCards(folder);
    standardDeck = own.isEmpty();
    if (standardDeck) {
      CardPictures.requireFetched(
          folder.dir().resolve("cards") + " has no pictures, so the deck is used.");
      notes.add("Using the fetched deck, on the study's boards.");
    }
    pictures = new CardPictures(folder, standardDeck);
    chooseBoards(own);
    Set<String> present =
        folder.clues().stream().map(c -> Names.key(c.id())).collect(Collectors.toSet());
    List<String> cards =
        scope.within(others.keySet(), card -> card).stream().limit(scope.limit()).toList();
    cards.stream().filter(card -> !present.contains(Names.key(id(card)))).forEach(asked::add);
    done = cards.size() - asked.size();
    if (done > 0) {
      notes.add(
          "Cards that already have a clue from %s in run %d: %d. For new clues, give --run or --source."
              .formatted(brief.source(), brief.run(), done));
    }
    var logged = Stream.of(sharedLog(), ownLog()).flatMap(log -> ReplyLog.history(log).stream());
    history = new SourceHistory(brief.source(), stored, pictures, logged.toList());
    requireSamePrompt();
  }

  /** Only --bare adds to a source that was asked bare, but its finished command stays finished. */
  private void requireSamePrompt() {
    boolean repliedBare =
        !brief.bare() && !asked.isEmpty() && asked.stream().allMatch(this::hasBareReply);
    String advice =
        "The source %s was asked without the line about CLUE:. To add to it or score it again, give --bare."
            .formatted(brief.source());
    if (history.allows(brief.asSent())) {
      if (repliedBare) {
        notes.add(
            "The log has replies to this prompt without the line about CLUE:, which --bare reads.");
      }
    } else if (!history.allows(brief.prompt())) {
      throw history.mixed("another prompt");
    } else if (repliedBare) {
      notes.add(advice);
      asked.clear();
    } else if (!asked.isEmpty()) {
      throw new InputException(advice);
    }
  }

  private boolean hasBareReply(String card) {
    return history.about(card).stream()
        .anyMatch(e -> e.prompt().equals(brief.prompt()) && e.repetition() == repetition(1));
  }

  /**
   * A prompt from a file, without the white space that editors leave at the ends of lines. If the
   * model was asked it with such space before, it is that prompt.
   */
  public static String prompt(String typed, StudyFolder folder, Who who) {
    String tidy = withoutTrailingSpace(typed);
    return ReplyLog.history(who.log(folder.dir(), "clues")).stream()
        .map(ReplyLog.Entry::prompt)
        .filter(logged -> withoutTrailingSpace(logged).equals(tidy))
        .findFirst()
        .orElse(tidy);
  }

  private static String withoutTrailingSpace(String text) {
    return text.strip().lines().map(String::stripTrailing).collect(Collectors.joining("\n"));
  }

  /** Run k goes on a card's k-th board, as in the protocol. */
  private void chooseBoards(List<String> own) {
    var clues = folder.clues().stream();
    if (standardDeck) {
      clues =
          BuiltInClues.all().stream()
              .filter(clue -> clue.source().equals("human"))
              .sorted(Comparator.comparing(clue -> clue.origin().board()))
              .map(clue -> clue.onDeck(pictures.prefix));
    }
    var byCard = clues.filter(Clue::hasBoard).collect(Collectors.groupingBy(Clue::card));
    // Someone who keeps a part of the standard deck in cards/ wants clues for that part.
    var deck = folder.ownPictures().isEmpty() ? byCard.keySet() : folder.ownPictures().keySet();
    for (String card : standardDeck ? deck : own) {
      var boards =
          byCard.getOrDefault(card, List.of()).stream().map(Clue::board).distinct().toList();
      var board =
          boards.isEmpty() ? List.<String>of() : boards.get((brief.run() - 1) % boards.size());
      others.put(card, board.stream().filter(other -> !other.equals(card)).toList());
    }
    long bare = others.values().stream().filter(List::isEmpty).count();
    if (bare > 0) {
      notes.add("Cards for which no clue in the folder gives a board (others): " + bare + ".");
    }
  }

  private String id(String card) {
    return brief.source() + ":" + brief.run() + ":" + card;
  }

  private int repetition(int attempt) {
    return MOST_TRIES * (brief.run() - 1) + attempt;
  }

  private Request request(String card, int attempt) {
    int repetition = repetition(attempt);
    // One seed for all cards would give every reply the same random draws.
    String draw = card.substring(pictures.prefix.length()) + ":" + repetition;
    return Request.chat(brief.asSent(), List.of(pictures.of(card)))
        .temperature(1)
        .maxTokens(TOKENS)
        .with("seed", Integer.parseInt(DigestUtils.sha256Hex(draw).substring(0, 7), 16))
        .repeated(repetition);
  }

  /** Each card's first usable reply, or else what became of its last. */
  private Map<String, ToldClue> tell(Model model, int tries) {
    Map<String, ToldClue> told = new LinkedHashMap<>();
    List<String> open = asked;
    for (int attempt = 1; attempt <= tries; attempt++) {
      int now = attempt;
      List<Reply> replies = model.ask(open.stream().map(card -> request(card, now)).toList());
      List<String> again = new ArrayList<>();
      for (int i = 0; i < open.size(); i++) {
        ToldClue clue = ToldClue.in(replies.get(i), brief.bare());
        told.put(open.get(i), clue);
        // A request that got no reply keeps its turn, so that a resumed run ends the same way.
        if (clue.text().isEmpty() && !clue.outcome().isPending()) {
          again.add(open.get(i));
        }
      }
      open = again;
    }
    return told;
  }

  @Override
  public List<String> notes() {
    return notes;
  }

  private Path sharedLog() {
    return who.log(folder.dir(), "clues");
  }

  private Path ownLog() {
    return who.log(folder.dir(), FolderWriter.fileName(brief.source()) + ".clues");
  }

  /** The model's log, or one for this source alone if it would otherwise copy another's clues. */
  @Override
  public Path log(Function<Path, Model> reader) {
    Model shared = reader.apply(sharedLog());
    if (!asked.isEmpty()) {
      history.requireSame(shared.settings(request(asked.getFirst(), 1)));
    }
    boolean begun =
        tell(reader.apply(ownLog()), 1).values().stream().anyMatch(c -> !c.outcome().isPending());
    boolean copies =
        tell(shared, MOST_TRIES).entrySet().stream()
            .anyMatch(told -> isUsedUp(told.getKey(), told.getValue().text()));
    return begun || copies ? ownLog() : sharedLog();
  }

  /** Whether the folder has this clue as often as the model gave it. */
  private boolean isUsedUp(String card, String text) {
    long stored =
        folder.clues().stream()
            .filter(
                c ->
                    c.card().equals(card) && c.text().equals(text) && c.model().equals(who.model()))
            .count();
    return stored > 0 && stored >= history.timesGiven(card, text);
  }

  @Override
  public String plan(Model offline) {
    long open =
        tell(offline, brief.tries()).values().stream().filter(c -> c.outcome().isPending()).count();
    long further = open * (brief.tries() - 1);
    return "Requests to make: %d. Cards whose reply is in the log: %d."
            .formatted(open, asked.size() - open)
        + (further == 0 ? "" : " Their replies lead to at most " + further + " more.");
  }

  @Override
  public Result play(Model model) {
    Map<String, Outcome> outcomes = new LinkedHashMap<>();
    List<Clue> clues = new ArrayList<>();
    tell(model, brief.tries())
        .forEach(
            (card, told) -> {
              outcomes.put("card " + card, told.outcome());
              if (told.outcome() == Outcome.ANSWERED) {
                List<String> board = others.getOrDefault(card, List.of());
                clues.add(
                    new Clue(id(card), brief.source(), card, told.text(), board, who.model()));
              }
            });
    if (clues.isEmpty()) {
      return new Result(outcomes, done, "No clue was added.");
    }
    // The clues are the model's, but the standard deck's boards are third-party content.
    List<Clue> kept = standardDeck ? BuiltInClues.referring(clues) : clues;
    Path file = FolderWriter.addClues(folder.dir(), brief.source(), kept);
    return new Result(
        outcomes, done + clues.size(), "Clues added to " + file + ": " + clues.size() + ".");
  }
}
