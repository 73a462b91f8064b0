package ambiguity.tool.results;

import static ambiguity.report.Prose.count;
import static ambiguity.report.Prose.listed;

import ambiguity.dixit.Codebook;
import ambiguity.dixit.Dimension;
import ambiguity.dixit.Study;
import ambiguity.dixit.Vote;
import ambiguity.report.Exhibits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/** Records and says what a study holds, and what it lacks. */
public record Overview(Exhibits out, YourStudy yours) {
  public void report() {
    Panel everyone = yours.everyone();
    Study study = everyone.study();
    Table items = study.items();
    int all = items.rowCount();
    out.value("items.all", all, all);
    for (String source : yours.sources().stream().filter(s -> !s.equals("all")).toList()) {
      int clues = items.stringColumn("source").countOccurrences(source);
      out.value("items." + source, clues, clues);
    }
    out.finding(
        "size",
        "The study has %s from %s. %s %s",
        Findings.counted(all, "clue"),
        Findings.named(yours.sources()),
        whose("Codes", study.coders()),
        whose("Votes", yours.folder().votes().stream().map(Vote::listener).distinct().toList()));
    long models = everyone.modelsAmong(everyone.judges());
    if (models > 0) {
      out.finding(
          "labels",
          models == everyone.judges().size()
              ? "All codes and votes are model-labelled."
              : "Findings are people's wherever people took part, and model-labelled elsewhere. The"
                  + " tables give each kind alone, and everyone pooled.");
    }
    Turnout turnout = Turnout.of(yours.people(), yours.sources());
    if (turnout.clues() > 0) {
      int asked = turnout.answered().size() + turnout.awaited().size();
      out.value("people.voters", turnout.answered().size(), asked);
      out.value("people.complete", turnout.whole(), turnout.clues());
      out.finding("turnout", "%s", turnout.sentences());
    }
    int most = Panel.most(yours.folder());
    if (Panel.named(study).size() > most) {
      out.finding(
          "limit",
          "In a study of this size, only the first %d of the %d panels in coders.csv get numbers of their own. The others count under everyone and their kind. To see one, move its rows up.",
          most,
          Panel.named(study).size());
    }
    Stream.concat(yours.folder().notes().stream(), Stream.of(yours.baseline().note()))
        .filter(note -> !note.isEmpty())
        .forEach(note -> out.finding("file", "%s", note));
    gaps(items);
  }

  private String whose(String answers, List<String> judges) {
    return judges.isEmpty()
        ? answers + " are still to come."
        : answers + " come from " + yours.everyone().describe(judges) + ".";
  }

  private void gaps(Table items) {
    Codebook codebook = yours.folder().codebook();
    List<String> gaps = new ArrayList<>();
    for (Dimension dimension : codebook.dimensions()) {
      var codes = items.stringColumn(dimension.column());
      var asked = codes;
      if (dimension.onlyIf().orElse(null)
          instanceof Dimension.Answer(String earlier, String code)) {
        asked =
            codes.where(items.stringColumn(codebook.dimension(earlier).column()).isEqualTo(code));
      }
      if (out.value("uncoded." + dimension.name(), asked.countMissing(), asked.size()) > 0
          && yours.everyone().dimensions().contains(dimension)) {
        gaps.add(
            "%s of %s for %s"
                .formatted(count(asked.countMissing()), count(asked.size()), dimension.name()));
      }
    }
    int unheard = items.doubleColumn(Panel.LISTENER).countMissing();
    if (out.value("unheard", unheard, items.rowCount()) > 0 && unheard < items.rowCount()) {
      gaps.add("%s of %s for the votes".formatted(count(unheard), count(items.rowCount())));
    }
    if (!gaps.isEmpty()) {
      out.finding("study", "A clue is left out wherever it has no answer: %s.", listed(gaps));
    }
  }
}
