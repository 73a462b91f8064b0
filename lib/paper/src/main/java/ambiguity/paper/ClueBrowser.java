package ambiguity.paper;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import ambiguity.data.Json;
import ambiguity.dixit.BuiltIn;
import ambiguity.dixit.Coding;
import ambiguity.dixit.Dimension;
import ambiguity.dixit.Study;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.Vote;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.report.Prose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import tech.tablesaw.api.Row;

/** The page of single clues. Third-party clues and card art are on it once they are fetched. */
final class ClueBrowser {
  /** What the page's script gets for one clue. Its consensus is by panel, then by dimension. */
  public record Entry(
      String id,
      String source,
      String card,
      String text,
      boolean own,
      List<String> board,
      String note,
      Map<String, Map<String, String>> consensus,
      List<Codes> codings,
      List<Vote> votes) {}

  /** One coder's codes, in the codebook's order of dimensions. */
  public record Codes(String panel, String coder, List<String> codes) {}

  /** A source or a code, with its plain name. */
  public record Choice(String id, String name, String meaning) {}

  /** A dimension of the codebook. */
  public record Question(String id, String question, List<Choice> codes) {
    static Question of(Dimension dimension) {
      List<Choice> codes = new ArrayList<>();
      for (String code : dimension.codes()) {
        String meaning = dimension.meanings().get(codes.size()).replace("`", "");
        codes.add(new Choice(code, Prose.plain(code), meaning));
      }
      return new Question(dimension.name(), dimension.question(), codes);
    }
  }

  private final StudyFolder folder = BuiltIn.folder();
  private final Study study = BuiltIn.study(folder);
  private final boolean fetched;

  ClueBrowser(boolean fetched) {
    this.fetched = fetched;
  }

  /** The clues whose text is at hand, in order of card. */
  List<Entry> entries() {
    Map<String, Map<String, Map<String, String>>> consensus = new HashMap<>();
    for (String panel : study.panels()) {
      for (Row item : study.panel(panel).items()) {
        Map<String, String> codes = new TreeMap<>();
        study.codebook().dimensions().forEach(d -> codes.put(d.name(), item.getString(d.column())));
        if (!String.join("", codes.values()).isEmpty()) {
          consensus.computeIfAbsent(item.getString("id"), _ -> new TreeMap<>()).put(panel, codes);
        }
      }
    }
    Map<String, String> notes = new HashMap<>();
    study.items().forEach(item -> notes.put(item.getString("id"), note(item)));
    var codings =
        folder.codings().stream().collect(groupingBy(Coding::id, mapping(this::codes, toList())));
    var votes = study.votes().stream().collect(groupingBy(Vote::id));
    return folder.clues().stream()
        .filter(clue -> fetched || !clue.isThirdParty())
        .sorted(Comparator.comparingInt((Clue clue) -> Integer.parseInt(clue.card())))
        .map(
            clue ->
                new Entry(
                    clue.id(),
                    clue.source(),
                    clue.card(),
                    clue.text(),
                    !clue.isThirdParty(),
                    clue.board(),
                    notes.getOrDefault(clue.id(), ""),
                    consensus.getOrDefault(clue.id(), Map.of()),
                    codings.getOrDefault(clue.id(), List.of()),
                    votes.getOrDefault(clue.id(), List.of())))
        .toList();
  }

  private Codes codes(Coding coding) {
    var codes =
        study.codebook().names().stream().map(name -> coding.codes().getOrDefault(name, ""));
    return new Codes(study.participant(coding.coder()).panel(), coding.coder(), codes.toList());
  }

  private static String note(Row item) {
    double found = item.getDouble("found");
    if (Double.isNaN(found)) {
      return "";
    }
    String share = Prose.fixed(100 * found, 0) + "%";
    return item.getString("model").isEmpty()
        ? "In the real game, " + share + " of the players found the card."
        : "By %s (%s). In its own game, on another board, %s of the models found the card."
            .formatted(item.getString("model"), item.getString("style"), share);
  }

  /** Adds the page, and the pictures of the cards, to a site. */
  void addTo(Site site, List<Entry> entries) {
    if (fetched) {
      ThirdParty.CARDS.forEach(
          card -> site.add("cards/" + card + ".png", ThirdParty.picture(card)));
    }
    Set<String> present = entries.stream().map(Entry::source).collect(toSet());
    List<Choice> sources =
        Stream.of(List.of("human"), BuiltIn.GROUPS, study.sources())
            .flatMap(List::stream)
            .distinct()
            .filter(present::contains)
            .map(source -> new Choice(source, Prose.plain(source), ""))
            .toList();
    Map<String, Object> parts = new TreeMap<>();
    parts.put("fetched", fetched);
    parts.put("sources", sources);
    parts.put("panels", study.panels());
    parts.put("dimensions", study.codebook().dimensions().stream().map(Question::of).toList());
    parts.put("entries", entries);
    parts.put("data", Json.forScript(parts));
    site.page("clues.html", Site.fill("clues.html", parts));
  }
}
