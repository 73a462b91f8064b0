package ambiguity.tool.players;

import ambiguity.data.InputException;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.Names;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.folder.BuiltInClues;
import ambiguity.tool.folder.FolderWriter;
import ambiguity.tool.folder.GitIgnore;
import ambiguity.tool.model.Model;
import ambiguity.tool.model.Outcome;
import ambiguity.tool.model.Reply;
import ambiguity.tool.model.Request;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
   */
  public record Brief(String source, String prompt, int run, int tries) {}

  private final StudyFolder folder;
  private final Who who;
  private final Brief brief;
  private final boolean standardDeck;
  private final CardPictures pictures;
  private final List<String> notes = new ArrayList<>();
  // The rest of each card's board.
  private final Map<String, List<String>> others = new TreeMap<>(Names.CARD_ORDER);
  private final List<String> asked;
  private final int done;

  /** Takes the first {@code limit} cards, and of those the ones that lack this run's clue. */
  public Storyteller(StudyFolder folder, Who who, Brief brief, int limit) {
    this.folder = folder;
    this.who = who;
    this.brief = brief;
    if (ofSource().anyMatch(clue -> !clue.model().equals(who.model()))) {
      throw new InputException(
          "The source %s has clues that %s did not write. Give another --source."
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
    List<String> cards = others.keySet().stream().limit(limit).toList();
    asked = cards.stream().filter(card -> !present.contains(Names.key(id(card)))).toList();
    done = cards.size() - asked.size();
    if (done > 0) {
      notes.add(
          "Cards that already have a clue from %s in run %d: %d. For new clues, give --run or --source."
              .formatted(brief.source(), brief.run(), done));
    }
  }

  /**
   * A prompt from a file, without the white space that editors leave at the ends of lines. If the
   * model was asked it with such space before, it is that prompt.
   */
  public static String prompt(String typed, StudyFolder folder, Who who) {
    String tidy = withoutTrailingSpace(typed);
    return Model.history(who.log(folder.dir(), "clues")).stream()
        .map(Model.Logged::prompt)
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
              .map(clue -> BuiltInClues.onDeck(clue, pictures.prefix));
    }
    var byCard = clues.filter(Clue::hasBoard).collect(Collectors.groupingBy(Clue::card));
    // Someone who keeps a part of the standard deck in cards/ wants clues for that part.
    var deck = folder.pictures().isEmpty() ? byCard.keySet() : folder.pictures().keySet();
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

  private Request request(String card, int attempt) {
    int repetition = MOST_TRIES * (brief.run() - 1) + attempt;
    // One seed for all cards would give every reply the same random draws.
    String draw = card.substring(pictures.prefix.length()) + ":" + repetition;
    return Request.chat(brief.prompt(), List.of(pictures.of(card)))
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
      List<Request> requests = new ArrayList<>();
      for (String card : open) {
        requests.add(request(card, attempt));
      }
      List<Reply> replies = model.ask(requests);
      List<String> again = new ArrayList<>();
      for (int i = 0; i < open.size(); i++) {
        ToldClue clue = ToldClue.in(replies.get(i));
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

  /** The model's log, or one for this source alone if it would otherwise copy another's clues. */
  @Override
  public Path log(Function<Path, Model> reader) {
    Path shared = who.log(folder.dir(), "clues");
    Path own = who.log(folder.dir(), FolderWriter.fileName(brief.source()) + ".clues");
    boolean begun =
        tell(reader.apply(own), 1).values().stream().anyMatch(c -> !c.outcome().isPending());
    List<Model.Logged> history = Model.history(shared);
    Model offline = reader.apply(shared);
    requireSameBrief(
        Stream.concat(history.stream(), Model.history(own).stream()).toList(), offline);
    boolean copies =
        tell(offline, MOST_TRIES).entrySet().stream()
            .anyMatch(told -> isUsedUp(told.getKey(), told.getValue().text(), history));
    return begun || copies ? own : shared;
  }

  /** A source is one model, prompt and way of sampling. The logs say what led to a stored clue. */
  private void requireSameBrief(List<Model.Logged> history, Model model) {
    if (history.isEmpty() && !asked.isEmpty() && ofSource().findAny().isPresent()) {
      throw new InputException(
          "The source %s has earlier clues, and only their log in replies/ can show their prompt. Put it back, or give another --source."
              .formatted(brief.source()));
    }
    var byText =
        history.stream().collect(Collectors.groupingBy(told -> ToldClue.in(told.reply()).text()));
    Set<String> sampling =
        asked.isEmpty() ? Set.of() : sampling(model.settings(request(asked.getFirst(), 1)));
    for (var given :
        ofSource().map(clue -> byText.get(clue.text())).filter(Objects::nonNull).toList()) {
      if (given.stream().noneMatch(told -> told.prompt().equals(brief.prompt()))) {
        throw mixed("another prompt");
      }
      if (!asked.isEmpty()
          && given.stream().noneMatch(told -> sampling(told.settings()).equals(sampling))) {
        throw mixed("other settings (see --set)");
      }
    }
  }

  private InputException mixed(String origin) {
    return new InputException(
        "The source %s has clues from %s. Give another --source."
            .formatted(brief.source(), origin));
  }

  /** The settings that shape a clue. A temperature of 1 is the same as one of 1.0. */
  private static Set<String> sampling(JsonNode settings) {
    return settings
        .propertyStream()
        .filter(field -> !field.getKey().matches("seed|max_(completion_)?tokens"))
        .map(
            f ->
                f.getKey()
                    + "="
                    + (f.getValue().isNumber() ? f.getValue().asDouble() : f.getValue()))
        .collect(Collectors.toSet());
  }

  private Stream<Clue> ofSource() {
    return folder.clues().stream()
        .filter(clue -> Names.key(clue.source()).equals(Names.key(brief.source())));
  }

  /** Whether the folder has this clue as often as the model gave it. */
  private boolean isUsedUp(String card, String text, List<Model.Logged> history) {
    long stored =
        folder.clues().stream()
            .filter(
                c ->
                    c.card().equals(card) && c.text().equals(text) && c.model().equals(who.model()))
            .count();
    return stored > 0
        && stored
            >= history.stream()
                .filter(logged -> logged.pictures().contains(pictures.of(card).sha256()))
                .filter(logged -> ToldClue.in(logged.reply()).text().equals(text))
                .count();
  }

  @Override
  public String plan(Model offline) {
    long open =
        tell(offline, brief.tries()).values().stream().filter(c -> c.outcome().isPending()).count();
    long further = open * (brief.tries() - 1);
    return "Requests to make: %d. Cards whose reply is in the log: %d.%s"
        .formatted(
            open,
            asked.size() - open,
            further == 0 ? "" : " Their replies lead to at most " + further + " more.");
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
    if (standardDeck) {
      // The clues are the model's, but the boards beside them are third-party content.
      GitIgnore.add(
          folder.dir(), List.of("/clues/" + FolderWriter.fileName(brief.source()) + ".csv"));
      if (folder.pictures().isEmpty()) {
        BuiltInClues.addDeck(folder);
      }
    }
    Path file = FolderWriter.addClues(folder.dir(), brief.source(), clues);
    return new Result(
        outcomes, done + clues.size(), "Clues added to " + file + ": " + clues.size() + ".");
  }
}
