package ambiguity.tool.results;

import ambiguity.data.Tables;
import ambiguity.dixit.Codebook;
import ambiguity.dixit.Dimension;
import ambiguity.dixit.PeoplesVotes;
import ambiguity.dixit.Study;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.report.Legend;
import ambiguity.tool.files.Directories;
import ambiguity.tool.folder.Baseline;
import ambiguity.tool.folder.NewStudy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/**
 * What notebook 40 analyses.
 *
 * @param sources the baseline, and then the others in the study's order
 * @param panels everyone together, and then each part of them that can be told apart
 * @param byModels the study under its model listeners alone
 */
public record YourStudy(
    StudyFolder folder,
    Baseline baseline,
    List<String> sources,
    List<Panel> panels,
    PeoplesVotes people,
    Study byModels) {
  /** A study folder; an empty {@code baseline} means the folder's own. */
  public static YourStudy open(Path dir, String baseline) {
    StudyFolder folder = StudyFolder.read(dir);
    Legend.use(folder.described());
    Baseline chosen = Baseline.of(folder, baseline);
    Study study = folder.study();
    List<String> sources =
        study.sources().stream()
            .sorted(Comparator.comparing(source -> !source.equals(chosen.source())))
            .toList();
    List<Panel> panels = Panel.of(study, folder);
    Study all = panels.getFirst().study();
    var models = all.listeners().stream().filter(name -> all.participant(name).isModel()).toList();
    return new YourStudy(
        folder, chosen, sources, panels, new PeoplesVotes(folder), all.judgedBy(models::contains));
  }

  /** The folder that {@code ambiguity new} makes. */
  public static YourStudy example() throws IOException {
    Path scratch = Files.createTempDirectory("example-study");
    try {
      return open(NewStudy.example(scratch).dir(), "");
    } finally {
      Directories.delete(scratch);
    }
  }

  public Panel everyone() {
    return panels.getFirst();
  }

  /**
   * Whether the findings on a measure are this panel's. They are people's wherever people took
   * part, and people's votes are analysed apart from the panels.
   */
  public boolean leads(Panel panel, String measure) {
    if (measure.equals(Panel.LISTENER)) {
      return panel.equals(everyone()) && people.sources().isEmpty();
    }
    return panels.stream()
        .filter(other -> other.name().equals(Panel.PEOPLE) && other.measures().contains(measure))
        .findFirst()
        .orElse(everyone())
        .equals(panel);
  }

  /** Those on whose answers the panels' findings rest. */
  public List<String> leadingJudges() {
    return panels.stream()
        .flatMap(p -> p.measures().stream().filter(m -> leads(p, m)).map(p::judges))
        .flatMap(List::stream)
        .distinct()
        .toList();
  }

  /** The sources that are compared with the baseline. */
  public List<String> groups() {
    return baseline.source().isEmpty() ? List.of() : sources.subList(1, sources.size());
  }

  /**
   * The sources on whose clues people voted. The others are compared with the first, which is the
   * baseline if they voted on that, since a deal may leave it out.
   */
  public List<String> voted() {
    return sources.stream().filter(people.sources()::contains).toList();
  }

  /** The clues of a source on which people voted, with the share of the models' votes on each. */
  public Table heardByModels(String source) {
    Table asked = people.outcomes(source);
    var ids = asked.stringColumn("id").where(asked.doubleColumn("voters").isPositive()).asSet();
    Table items = byModels.of(source);
    return Tables.rows(items, items.stringColumn("id").eval(ids::contains).toArray());
  }

  /** The dimensions that the user has added or changed. */
  List<Dimension> ownDimensions() {
    Codebook builtIn = Codebook.builtIn();
    return folder.codebook().dimensions().stream()
        .filter(d -> builtIn.find(d.name()).filter(b -> b.codes().equals(d.codes())).isEmpty())
        .toList();
  }

  /** The columns of 0 and 1 for a dimension's codes, its derived outcomes and its even splits. */
  public List<String> shares(Dimension dimension) {
    String unresolved = folder.codebook().outcome(dimension.name(), Dimension.UNRESOLVED);
    return Stream.concat(folder.codebook().outcomes(dimension).stream(), Stream.of(unresolved))
        .toList();
  }
}
