package ambiguity.tool.ambient;

import ambiguity.data.InputException;
import ambiguity.data.Project;
import ambiguity.data.Tables;
import ambiguity.data.TextFiles;
import ambiguity.report.Exhibit;
import ambiguity.report.Exhibits;
import ambiguity.report.Forest;
import ambiguity.report.Rows;
import ambiguity.stats.Estimate;
import ambiguity.tool.ambient.Scoreboard.Line;
import ambiguity.tool.files.Directories;
import ambiguity.tool.files.OwnFiles;
import ambiguity.tool.page.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A scoreboard as text for the terminal, and as a folder with a page, a figure and tables. */
final class ScoreReport {
  private static final String CAPTION =
      "Scores out of 100 on the same AmbiEnt test examples, with 95% intervals clustered by example."
          + " As for the paper's models, a reply that is no answer earns nothing.";
  private static final String LEAD =
      " The lead is the new model's score minus this one's, on the average example; p is Holm-adjusted within a measure.";

  private ScoreReport() {}

  private static Rows table(Scoreboard board) {
    Rows rows = new Rows("Measure", "Model", "Score", "n", "Lead of the new model", "p");
    for (Line line : board.lines) {
      Estimate lead = line.lead();
      rows.add(
          line.measure().title(),
          line.title(),
          line.score().times(100),
          line.score().n(),
          lead == null ? "" : lead.times(100),
          line.p());
    }
    return rows.decimals(1).pValues("p");
  }

  /** The table in aligned columns, with a header for each measure in place of the first column. */
  static String text(Scoreboard board) {
    List<List<String>> cells = table(board).text();
    List<List<String>> rows = new ArrayList<>();
    for (int i = 1; i < cells.size(); i++) {
      String measure = cells.get(i).getFirst();
      if (!measure.equals(cells.get(i - 1).getFirst())) {
        rows.add(Collections.nCopies(cells.get(i).size(), ""));
        rows.add(new ArrayList<>(cells.getFirst()));
        rows.getLast().set(1, measure);
      }
      rows.add(cells.get(i));
    }
    StringBuilder format = new StringBuilder();
    for (int column = 1; column < cells.getFirst().size(); column++) {
      int index = column;
      int width = rows.stream().mapToInt(row -> row.get(index).length()).max().orElse(0);
      format.append("%-").append(width + 2).append('s');
    }
    return rows.stream()
        .map(
            row ->
                format.toString().formatted(row.subList(1, row.size()).toArray()).stripTrailing())
        .collect(Collectors.joining("\n"));
  }

  /** Replaces an earlier report in the folder, but no file of the user's, and returns the page. */
  static Path write(Scoreboard board, Path folder, Consumer<String> progress) {
    Path stage = folder.resolve(".stage-scores");
    try {
      Directories.delete(stage);
      try {
        draw(board, stage);
        new OwnFiles(folder)
            .orUnlisted(List.of(stage.toFile().list()))
            .replaceWith(stage, progress);
      } finally {
        Directories.delete(stage);
      }
    } catch (IOException e) {
      throw new InputException(folder + ": cannot be written: " + TextFiles.reason(e), e);
    }
    return folder.resolve("index.html");
  }

  private static void draw(Scoreboard board, Path folder) {
    Exhibits out = Exhibits.afresh(folder);
    out.definitionsIn(Project.file("data/definitions/ambient-run"));
    out.source("AmbiEnt (Liu et al. 2023)");
    Forest forest = new Forest("Score out of 100").decimals(1).range(0, 100);
    for (Line line : board.lines) {
      String id = line.measure().id() + "." + line.key();
      Estimate score = out.value(id, line.score().times(100));
      Estimate lead = line.lead();
      if (lead != null) {
        out.value("lead." + id, lead.times(100));
        out.value("p." + id, line.p(), lead.n());
      }
      forest.heading(line.measure().title()).add(line.title(), score);
    }
    board.notes.lines().forEach(note -> out.finding("replies", "%s", note));
    out.figure("scores", CAPTION, forest);
    out.table("scores", CAPTION + LEAD, table(board));
    TextFiles.write(folder.resolve("items.csv"), Tables.csv(board.items.table()));
    TextFiles.write(
        folder.resolve("label-scores.csv"), Tables.csv(LabelScores.table(board.labelScores)));
    Path file = folder.resolve("index.html");
    List<Exhibit> exhibits = Exhibit.in(folder);
    Page page = new Page(file, board.model + " on AmbiEnt", Page.findings(exhibits));
    page.section("scores", "Scores", page.exhibits(folder, exhibits)).write();
  }
}
