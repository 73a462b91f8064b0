package ambiguity.tool.players;

import ambiguity.dixit.Coding;
import ambiguity.dixit.Dimension;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.Names;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.folder.FolderWriter;
import ambiguity.tool.sheet.CodebookText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Has a model apply the folder's codebook, blind. */
public final class Coder extends Judge {
  private final String codebook;

  /** With {@code constrain}, the server is asked to allow only replies in the right form. */
  public Coder(MixedClues clues, Who who, boolean constrain) {
    super(clues, who, "codes", constrain);
    codebook = CodebookText.of(clues.folder.codebook().dimensions()).strip();
    for (Dimension dimension : clues.folder.codebook().dimensions()) {
      note(
          "Clues that lack a board or pictures, and so get no " + dimension.name() + " code",
          clues.all.stream().filter(clue -> !canJudge(clue, dimension)).count());
    }
    Map<String, Map<String, String>> stored = new HashMap<>();
    clues.folder.codings().stream()
        .filter(coding -> Names.key(coding.coder()).equals(name))
        .forEach(coding -> stored.put(coding.id(), coding.codes()));
    select(clues.all.stream().filter(clue -> !dimensions(clue).isEmpty()).toList(), stored);
  }

  /** A person may have the cards at hand; a model can judge only what it is shown. */
  private boolean canJudge(Clue clue, Dimension dimension) {
    return (clue.hasBoard() || dimension.needs() != Dimension.Needs.BOARD)
        && clue.cardsFor(dimension.needs()).stream().allMatch(clues.pictures::has)
        && dimension.onlyIf().stream().allMatch(a -> canJudge(clue, followed(a)));
  }

  private Dimension followed(Dimension.Answer answer) {
    return clues.folder.codebook().dimension(answer.dimension());
  }

  private List<Dimension> dimensions(Clue clue) {
    return clues.folder.codebook().dimensions().stream().filter(d -> canJudge(clue, d)).toList();
  }

  @Override
  Question question(Clue clue) {
    List<String> cards = new ArrayList<>();
    String shown = "No picture is shown.";
    if (clues.pictures.has(clue.card())) {
      cards.add(clue.card());
      shown = "The picture is the target. No board is shown.";
    }
    if (showsBoard(clue)) {
      cards.addAll(shuffled(clue, clue.others()));
      shown = "The first picture is the target. The others are the rest of the board.";
    }
    var form = new StringBuilder("Reply with one JSON object and nothing else. Its fields:");
    Map<String, Object> fields = new LinkedHashMap<>();
    for (Dimension dimension : dimensions(clue)) {
      List<String> allowed = new ArrayList<>(dimension.codes());
      form.append("\n- \"%s\": one of %s".formatted(dimension.name(), String.join(", ", allowed)));
      for (Dimension.Answer needed : dimension.onlyIf().stream().toList()) {
        form.append("; \"\" unless %s is %s".formatted(needed.dimension(), needed.code()));
        allowed.add("");
      }
      fields.put(dimension.name(), Map.of("type", "string", "enum", allowed));
    }
    return new Question(codebook + "\n\n" + shown, cards, form.toString(), fields);
  }

  @Override
  Map<String, String> answer(Clue clue, Map<String, String> fields) {
    Map<String, String> codes = new LinkedHashMap<>();
    dimensions(clue).stream()
        .filter(dimension -> applies(dimension, fields))
        .forEach(dimension -> codes.put(dimension.name(), code(dimension, fields)));
    return codes.containsValue("") ? Map.of() : codes;
  }

  private boolean applies(Dimension dimension, Map<String, String> fields) {
    return dimension.onlyIf().stream()
        .allMatch(a -> applies(followed(a), fields) && code(followed(a), fields).equals(a.code()));
  }

  /** Empty unless the field holds one of the dimension's codes. */
  private static String code(Dimension dimension, Map<String, String> fields) {
    String given = fields.getOrDefault(Names.key(dimension.name()), "");
    return dimension.codes().stream().filter(c -> Names.key(c).equals(given)).findAny().orElse("");
  }

  @Override
  String save(StudyFolder folder, Map<String, Map<String, String>> answers) {
    List<Coding> codings = new ArrayList<>();
    answers.forEach((id, codes) -> codings.add(new Coding(id, name, codes)));
    return "Clues coded in %s: %d."
        .formatted(FolderWriter.addCodes(folder, name, codings), codings.size());
  }
}
