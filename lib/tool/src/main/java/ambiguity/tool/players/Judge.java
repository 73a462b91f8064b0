package ambiguity.tool.players;

import ambiguity.data.InputException;
import ambiguity.data.Json;
import ambiguity.dixit.ClueText;
import ambiguity.dixit.Participant;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.model.Model;
import ambiguity.tool.model.Outcome;
import ambiguity.tool.model.Reply;
import ambiguity.tool.model.ReplyLog;
import ambiguity.tool.model.ReplyLog.Entry;
import ambiguity.tool.model.Request;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * What coding and listening share: each clue is a request of its own, which holds no id, source or
 * card name. An answer is a map, of dimensions to codes or of cards to votes.
 */
abstract class Judge implements Player {
  private static final String CLUE_LINE = "The clue, as a JSON string: ";

  /** What is put to the model; {@code fields} has the JSON schema of each field of the answer. */
  record Question(String task, List<String> cards, String form, Map<String, Object> fields) {}

  final MixedClues clues;
  final String name;
  private final Who who;
  private final String work;
  private final boolean constrain;
  private final List<String> notes = new ArrayList<>();
  private final List<Clue> asked = new ArrayList<>();
  private int done;

  /** The {@code work} is codes or votes. */
  Judge(MixedClues clues, Who who, String work, boolean constrain) {
    this.clues = clues;
    this.who = who;
    this.name = Participant.MODEL + who.name();
    this.work = work;
    this.constrain = constrain;
    if (who.name().matches(".?|trained")) {
      throw new InputException(
          "Names of one letter, and trained, are the built-in study's. Give another with --name.");
    }
  }

  abstract Question question(Clue clue);

  /** Empty unless these fields of the reply are a whole and valid answer. */
  abstract Map<String, String> answer(Clue clue, Map<String, String> fields);

  /** Writes the answers, by id, and says where. */
  abstract String save(StudyFolder folder, Map<String, Map<String, String>> answers);

  /** Takes the first of these clues, and of those the ones not {@code stored}. */
  final void select(List<Clue> askable, Map<String, Map<String, String>> stored) {
    int limit = clues.scope.limit();
    askable.stream().limit(limit).filter(c -> !stored.containsKey(c.id())).forEach(asked::add);
    requireSameJudge(askable, stored);
    done = Math.min(limit, askable.size()) - asked.size();
    note("Clues that " + name + " has already answered", done);
  }

  /** Under one name, one model answers under one codebook and sees the same pictures. */
  private void requireSameJudge(List<Clue> askable, Map<String, Map<String, String>> stored) {
    Path log = who.log(clues.folder.dir(), work);
    List<Entry> history = ReplyLog.history(log);
    if (history.isEmpty() && !stored.isEmpty() && !asked.isEmpty()) {
      throw new InputException(
          "%s has earlier answers, and only %s can show which model, codebook and pictures they rest on. Put that log back, or go on under another name with --name."
              .formatted(name, log));
    }
    String first =
        history.stream()
            .filter(logged -> !logged.read().outcome().isPending())
            .findFirst()
            .map(Entry::model)
            .orElse(who.model());
    if (!first.equals(who.model())) {
      throw new InputException(
          "In this folder %s is %s. Give %s a name of its own with --name."
              .formatted(name, first, who.model()));
    }
    var byClue = history.stream().collect(Collectors.groupingBy(l -> clueLine(l.prompt())));
    List<String> outdated =
        askable.stream()
            .filter(c -> stored.containsKey(c.id()))
            .filter(c -> isOutdated(c, stored.getOrDefault(c.id(), Map.of()), byClue))
            .map(Clue::id)
            .toList();
    if (!outdated.isEmpty()) {
      throw new InputException(
          """
          Answers by %s that rest on another codebook, other pictures or a faulty reply: %d, such as that for %s.
          To replace them, delete %s and run this again; what has not changed comes from the log.
          To keep them, go on under another name with --name."""
              .formatted(
                  name,
                  outdated.size(),
                  outdated.getFirst(),
                  clues.folder.dir().resolve(work).resolve(name + ".csv")));
    }
  }

  /** Whether the log has another origin for this answer than a reply to today's question. */
  private boolean isOutdated(Clue clue, Map<String, String> stored, Map<String, List<Entry>> log) {
    Request request = request(clue);
    List<Entry> all = log.getOrDefault(clueLine(request.prompt()), List.of());
    List<Reply> current =
        all.stream()
            .filter(logged -> logged.prompt().equals(request.prompt()))
            .filter(logged -> logged.pictures().equals(request.pictureHashes()))
            .map(Entry::read)
            .filter(reply -> !reply.outcome().isPending())
            .toList();
    return current.size() < all.size()
        && current.stream().noneMatch(reply -> read(clue, reply).equals(stored));
  }

  private static String clueLine(String prompt) {
    return prompt.lines().filter(line -> line.startsWith(CLUE_LINE)).findFirst().orElse("");
  }

  final void note(String what, long count) {
    if (count > 0) {
      notes.add(what + ": " + count + ".");
    }
  }

  final boolean showsBoard(Clue clue) {
    return clue.hasBoard() && clue.board().stream().allMatch(clues.pictures::has);
  }

  /** In an order drawn from the text and the pictures, so that the target has no part in it. */
  final List<String> shuffled(Clue clue, List<String> cards) {
    return cards.stream()
        .sorted(
            Comparator.comparing(
                c -> DigestUtils.sha256Hex(clue.text() + clues.pictures.of(c).sha256())))
        .toList();
  }

  private Request request(Clue clue) {
    Question question = question(clue);
    String text = CLUE_LINE + Json.write(ClueText.blind(clue.text()));
    String prompt = String.join("\n\n", question.task(), text, question.form());
    return Request.chat(prompt, question.cards().stream().map(clues.pictures::of).toList())
        .temperature(0)
        .maxTokens(TOKENS)
        .with("response_format", constrain ? JsonAnswer.format(question.fields()) : null);
  }

  private Map<String, String> read(Clue clue, Reply reply) {
    return reply.outcome() == Outcome.ANSWERED
        ? answer(clue, JsonAnswer.in(reply.text(), question(clue).fields().keySet()))
        : Map.of();
  }

  @Override
  public final List<String> notes() {
    return notes;
  }

  @Override
  public final Path log(Function<Path, Model> reader) {
    return who.log(clues.folder.dir(), work);
  }

  @Override
  public final String plan(Model offline) {
    return offline.plan(asked.stream().map(this::request).toList(), 0);
  }

  @Override
  public final Result play(Model model) {
    StudyFolder folder = clues.install();
    List<Reply> replies = model.ask(asked.stream().map(this::request).toList());
    Map<String, Outcome> outcomes = new LinkedHashMap<>();
    Map<String, Map<String, String>> answers = new LinkedHashMap<>();
    for (int i = 0; i < asked.size(); i++) {
      String id = asked.get(i).id();
      Outcome outcome = replies.get(i).outcome();
      Map<String, String> answer = read(asked.get(i), replies.get(i));
      outcomes.put(
          id, outcome == Outcome.ANSWERED && answer.isEmpty() ? Outcome.UNPARSEABLE : outcome);
      answers.put(id, answer);
    }
    answers.values().removeIf(Map::isEmpty);
    String report = answers.isEmpty() ? "No " + work + " were added." : save(folder, answers);
    return new Result(outcomes, done + answers.size(), report);
  }
}
