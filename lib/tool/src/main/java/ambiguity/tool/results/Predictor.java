package ambiguity.tool.results;

import ambiguity.data.Measures;
import ambiguity.data.Tables;
import ambiguity.dixit.BuiltIn;
import ambiguity.dixit.Forecast;
import ambiguity.dixit.Margins;
import ambiguity.dixit.Study;
import ambiguity.dixit.ThirdParty;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tech.tablesaw.api.Table;

/**
 * A forecast, and those clues of a study that have what it goes by.
 *
 * @param name trained or listeners, as in value ids
 */
public record Predictor(String name, Forecast forecast, Table clues) {
  /**
   * The trained listener's margins, if it has heard any clue. Where people voted, also the votes of
   * the built-in study's model listeners, which are the only ones whose forecast has been fitted.
   */
  public static List<Predictor> of(YourStudy yours) {
    List<Predictor> all = new ArrayList<>();
    Table margins = Margins.of(yours.folder());
    if (!margins.isEmpty()) {
      all.add(new Predictor("trained", Forecast.trained(), margins));
    }
    boolean builtIn = yours.folder().clues().stream().anyMatch(c -> !c.origin().id().isEmpty());
    if (!yours.voted().isEmpty() && (builtIn || !yours.folder().storedCoders().isEmpty())) {
      Study stored = BuiltIn.study();
      Table items = yours.everyone().study().judgedBy(stored.listeners()::contains).items();
      items.replaceColumn(
          "card", items.stringColumn("card").map(ThirdParty::number).setName("card"));
      Table heard = items.where(items.doubleColumn(Panel.LISTENER).isNotMissing());
      all.add(new Predictor("listeners", new Forecast(stored.of("human"), Panel.LISTENER), heard));
    }
    return all;
  }

  /** The built-in study's clues by source, each with the trained listener's margin and pick. */
  public static Map<String, Table> builtIn() {
    Table heard =
        Tables.read(BuiltIn.FOLDER.resolve("clues.csv"), "id", "source", "card")
            .joinOn("id")
            .with(Measures.read("dixit-trained", "id"))
            .join();
    Map<String, Table> bySource = new LinkedHashMap<>();
    for (String source :
        Tables.read(BuiltIn.FOLDER.resolve("sources.csv"), "source").stringColumn("source")) {
      if (heard.stringColumn("source").contains(source)) {
        bySource.put(source, Tables.where(heard, "source", source));
      }
    }
    return bySource;
  }

  /** Such as "Forecast by the trained listener". */
  public String title() {
    return "Forecast by the " + (name.equals("trained") ? "trained listener" : "model listeners");
  }

  /** Its clues from one source. */
  public Table from(String source) {
    return Tables.rows(clues, clues.stringColumn("source").isEqualTo(source).toArray());
  }

  /** Its clues that are among these. */
  public Table among(Table others) {
    var ids = others.stringColumn("id").asSet();
    return Tables.rows(clues, clues.stringColumn("id").eval(ids::contains).toArray());
  }

  /** Whether these clues are all its own too, as in a copy of the built-in study. */
  public boolean has(Table others) {
    return clues.stringColumn("id").asSet().containsAll(others.stringColumn("id").asSet());
  }
}
