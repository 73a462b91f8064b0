package ambiguity.tool.sheet;

import ambiguity.data.InputException;
import ambiguity.dixit.Coding;
import ambiguity.dixit.Dimension;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.Names;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.report.Prose;
import ambiguity.tool.folder.FolderWriter;
import ambiguity.tool.folder.Sharing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Answering those questions of the codebook that this coder can answer, and has not yet. */
final class CodingTask implements Task {
  private static final String NO_BOARD = "the clue has no board";
  private static final String NO_PICTURE = "a picture is missing";

  private final StudyFolder study;
  private final SheetRequest request;
  private final List<Dimension> dimensions;
  private final Map<String, Map<String, String>> given = new HashMap<>();

  CodingTask(StudyFolder study, SheetRequest request) {
    this.study = study;
    this.request = request;
    List<String> known = study.codebook().names();
    List<String> wanted = request.dimensions().stream().map(Names::key).toList();
    for (String name : wanted) {
      if (!known.contains(name)) {
        throw new InputException(
            "The codebook has no dimension \"%s\". It has %s."
                .formatted(name, Prose.listed(known)));
      }
    }
    dimensions =
        study.codebook().dimensions().stream()
            .filter(dimension -> wanted.isEmpty() || wanted.contains(dimension.name()))
            .toList();
    for (Coding coding : study.codings()) {
      if (Names.key(coding.coder()).equals(Names.key(request.name()))) {
        given.put(coding.id(), coding.codes());
      }
    }
  }

  @Override
  public List<Clue> select(SheetKeys keys, List<String> notes) {
    for (Dimension dimension : dimensions) {
      String unasked = "Clues not asked about " + dimension.name() + ", as ";
      Task.note(notes, unasked + "they have no board", count(dimension, NO_BOARD));
      Task.note(
          notes,
          unasked + "cards/ lacks a picture (see --real-cards)",
          count(dimension, NO_PICTURE));
      dimension
          .onlyIf()
          .filter(answer -> dimensions.stream().noneMatch(d -> d.name().equals(answer.dimension())))
          .ifPresent(
              answer ->
                  notes.add(
                      "%s is asked only where %s has coded %s as %s."
                          .formatted(
                              dimension.name(),
                              request.name(),
                              answer.dimension(),
                              answer.code())));
    }
    List<Clue> open = study.clues().stream().filter(c -> !questions(c).asked().isEmpty()).toList();
    long begun = open.stream().filter(clue -> given.containsKey(clue.id())).count();
    Task.note(
        notes,
        "Clues left off, as " + request.name() + " has coded them already",
        given.size() - begun);
    Task.note(notes, "Clues that come again, with only the unanswered questions", begun);
    return open;
  }

  private long count(Dimension dimension, String obstacle) {
    return study.clues().stream().filter(c -> obstacle(dimension, c).equals(obstacle)).count();
  }

  /** Why a question cannot be put; empty if it can. */
  private String obstacle(Dimension dimension, Clue clue) {

    if (given.getOrDefault(clue.id(), Map.of()).containsKey(dimension.name())) {
      return "you have answered it";
    }
    if (dimension.needs() == Dimension.Needs.BOARD && !clue.hasBoard()) {
      return NO_BOARD;
    }
    boolean inView = study.pictures().keySet().containsAll(clue.cardsFor(dimension.needs()));
    return inView || request.realCards() ? "" : NO_PICTURE;
  }

  private Questions questions(Clue clue) {
    List<Dimension> asked = new ArrayList<>();
    List<String> unasked = new ArrayList<>();
    for (Dimension dimension : dimensions) {
      String obstacle = obstacle(dimension, clue);
      Optional<Dimension> before =
          dimension.onlyIf().map(answer -> study.codebook().dimension(answer.dimension()));
      if (!obstacle.isEmpty()) {
        unasked.add(dimension.name() + " (" + obstacle + ")");
      } else if (dimension.appliesTo(given.getOrDefault(clue.id(), Map.of()))
          || before.filter(asked::contains).isPresent()) {
        asked.add(dimension);
      }
    }
    return new Questions(
        asked, unasked.isEmpty() ? "" : "Not asked: " + Prose.listed(unasked) + ".");
  }

  /** The target comes first. */
  @Override
  public Entry entry(String key, String text, Clue clue) {
    List<String> cards =
        Stream.concat(Stream.of(clue.card()), clue.board().stream()).distinct().toList();
    return new Entry(key, text, cards, questions(clue));
  }

  /** The dimensions that any of these entries asks about. */
  List<Dimension> asked(List<Entry> entries) {
    return dimensions.stream()
        .filter(d -> entries.stream().anyMatch(entry -> entry.questions().asked().contains(d)))
        .toList();
  }

  /** The table comes back, and is committed. So where the clues are not ours, it quotes none. */
  @Override
  public List<List<String>> table(List<Entry> entries) {
    List<String> asked = asked(entries).stream().map(Dimension::name).toList();
    List<List<String>> rows = new ArrayList<>();
    rows.add(row(List.of("id", "coder", "clue", "card", "others"), asked, "note"));
    List<String> blanks = asked.stream().map(_ -> "").toList();
    boolean quoted = !Sharing.hasThirdParty(study);
    for (Entry entry : entries) {
      List<String> cards = entry.cards();
      String text = quoted ? entry.text() : "clue " + rows.size() + " on the page";
      String others = quoted ? FolderWriter.cardsCell(cards.subList(1, cards.size())) : "";
      List<String> shown = List.of(entry.key(), request.name(), text, cards.getFirst(), others);
      rows.add(row(shown, blanks, entry.questions().note()));
    }
    return rows;
  }

  private static List<String> row(List<String> shown, List<String> codes, String note) {
    return Stream.of(shown, codes, List.of(note)).flatMap(List::stream).toList();
  }

  @Override
  public String instructions() {
    return CodebookText.of(dimensions);
  }
}
