package ambiguity.paper;

import static java.util.stream.Collectors.averagingDouble;
import static java.util.stream.Collectors.groupingBy;

import ambiguity.data.Tables;
import ambiguity.dixit.BuiltIn;
import ambiguity.dixit.Coding;
import ambiguity.dixit.Dimension;
import ambiguity.dixit.Forecast;
import ambiguity.dixit.Margins;
import ambiguity.dixit.Outcomes;
import ambiguity.dixit.Study;
import ambiguity.dixit.Vote;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.report.Prose;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import tech.tablesaw.api.Row;

/**
 * What the clue browser's script gets. Public for the template's sake.
 *
 * @param fetched whether third-party text, boards and pictures are shown
 * @param panels those of {@code coders.csv}, and then the groups of other coders
 * @param coders the panel or group of each
 * @param cards a description of each card, by its number
 */
public record Clues(
    boolean fetched,
    List<Choice> sources,
    List<String> panels,
    Map<String, String> coders,
    List<Question> dimensions,
    Map<String, String> cards,
    List<Entry> entries) {

  /**
   * One clue.
   *
   * @param text empty if it is not ours to show
   * @param panel the one whose codes lead for its source
   * @param consensus by panel, then by dimension
   * @param forecast the chances that nobody, some and everybody find the card; empty if unknown
   */
  public record Entry(
      String id,
      String source,
      String model,
      String card,
      String text,
      int words,
      boolean own,
      List<String> board,
      String note,
      String panel,
      Map<String, Map<String, String>> consensus,
      List<Coding> codings,
      List<Vote> votes,
      List<Double> forecast) {}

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

  static Clues of(StudyFolder folder, boolean fetched) {
    Study published = BuiltIn.study(folder);
    Study study = published.everyone();
    Map<String, String> coders = new TreeMap<>();
    study.coders().forEach(coder -> coders.put(coder, study.participant(coder).group()));
    var panels =
        Stream.concat(study.panels().stream(), coders.values().stream()).distinct().toList();
    var consensus = consensus(study, panels);
    var forecasts = forecasts(folder);
    var codings = study.codings().stream().collect(groupingBy(Coding::id));
    var votes = study.votes().stream().collect(groupingBy(Vote::id));
    Map<String, Clue> clues = Maps.uniqueIndex(folder.clues(), Clue::id);
    List<Entry> entries = new ArrayList<>();
    for (String source : study.sources()) {
      String panel = published.beside(source).panelName();
      for (Row item : study.of(source)) {
        Clue clue = Objects.requireNonNull(clues.get(item.getString("id")));
        entries.add(
            new Entry(
                clue.id(),
                source,
                clue.model(),
                clue.card(),
                fetched || !clue.isThirdParty() ? clue.text() : "",
                (int) item.getNumber("words"),
                !clue.isThirdParty(),
                fetched || clue.origin().round().isEmpty() ? clue.board() : List.of(clue.card()),
                note(item),
                panel,
                consensus.getOrDefault(clue.id(), Map.of()),
                codings.getOrDefault(clue.id(), List.of()),
                votes.getOrDefault(clue.id(), List.of()),
                forecasts.getOrDefault(clue.id(), List.of())));
      }
    }
    Map<String, String> cards = new TreeMap<>();
    Tables.read(BuiltIn.FOLDER.resolve("cards.csv"), "card", "description")
        .forEach(row -> cards.put(row.getString("card"), row.getString("description")));
    var sources = study.sources().stream().map(id -> new Choice(id, study.source(id).label(), ""));
    var dimensions = study.codebook().dimensions().stream().map(Question::of).toList();
    return new Clues(fetched, sources.toList(), panels, coders, dimensions, cards, entries);
  }

  private static Map<String, Map<String, Map<String, String>>> consensus(
      Study study, List<String> panels) {
    Map<String, Map<String, Map<String, String>>> consensus = new HashMap<>();
    for (String panel : panels) {
      for (Row item :
          study.codedBy(name -> study.participant(name).group().equals(panel)).items()) {
        Map<String, String> codes = new TreeMap<>();
        study.codebook().dimensions().forEach(d -> codes.put(d.name(), item.getString(d.column())));
        if (!String.join("", codes.values()).isEmpty()) {
          consensus.computeIfAbsent(item.getString("id"), _ -> new TreeMap<>()).put(panel, codes);
        }
      }
    }
    return consensus;
  }

  /** A clue with no board of its own has a margin on each of five, and gets their mean forecast. */
  private static Map<String, List<Double>> forecasts(StudyFolder folder) {
    Forecast forecast = Forecast.trained();
    Map<String, List<Outcomes>> boards = new HashMap<>();
    for (Row row : Margins.of(folder)) {
      boards
          .computeIfAbsent(row.getString("id"), _ -> new ArrayList<>())
          .add(forecast.at(row.getDouble("margin")));
    }
    Map<String, List<Double>> chances = new HashMap<>();
    boards.forEach(
        (id, all) -> {
          double nobody = all.stream().collect(averagingDouble(Outcomes::nobody));
          double everybody = all.stream().collect(averagingDouble(Outcomes::everybody));
          var exact = Outcomes.of(nobody, everybody).chances().stream();
          chances.put(id, exact.map(chance -> Math.rint(1e6 * chance) / 1e6).toList());
        });
    return chances;
  }

  private static String note(Row item) {
    double found = item.getDouble("found");
    if (Double.isNaN(found)) {
      return "";
    }
    String share = Prose.fixed(100 * found, 0) + "%";
    return item.getString("model").isEmpty()
        ? "In the real game, " + share + " of the players found the card."
        : "In its own game (%s prompt), on another board, %s of the models found the card."
            .formatted(item.getString("style"), share);
  }
}
