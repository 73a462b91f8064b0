package ambiguity.tool.sheet;

import ambiguity.data.InputException;
import ambiguity.dixit.Participant;
import ambiguity.dixit.Power;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.Names;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.report.Prose;
import com.google.common.collect.HashMultiset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Keeps a {@link Deal} in the keys of a group of listeners, from which their sheets are made. */
public final class Dealer {
  /** A sheet for each person, and what was dealt, in sentences. */
  public record Dealt(List<Sheets.Made> sheets, List<String> summary, Set<String> notes) {}

  /** A deal records this, so that a latecomer sees the clues as the others do. */
  static final String LOWER_CASE = " --lower-case";

  private Dealer() {}

  /**
   * Deals to people who are named after the request, with a number. The same call again writes the
   * sheets that are missing. Another group gets other clues.
   *
   * @param wanted the sources; empty for all
   */
  public static Dealt deal(
      StudyFolder study, SheetRequest group, Deal.Size size, List<String> wanted) {
    List<String> sources = sources(study, wanted);
    String look = group.lowerCase() ? LOWER_CASE : " --no-lower-case";
    String deal =
        "%s: %s%s --sources %s"
            .formatted(Names.key(group.name()), size, look, String.join(",", sources));
    if (Participant.named(group.name() + "-").isModel()) {
      throw new InputException("That name would mark the group as models. Choose another.");
    }
    return Sheets.inTurn(
        study,
        sheets -> {
          List<String> notes = new ArrayList<>();
          List<SheetKeys> keys =
              IntStream.rangeClosed(1, size.people())
                  .mapToObj(
                      i -> new SheetKeys(study, group.named("%s-%02d".formatted(group.name(), i))))
                  .toList();
          if (!keys.stream().allMatch(own -> own.deal().equals(deal))) {
            List<Clue> clues = new ArrayList<>(new ListeningTask(study, group).playable(notes));
            Set<String> taken = dealtToOthers(study, deal);
            Task.note(notes, "Clues left off, as another group has them", taken.size());
            clues.removeIf(clue -> taken.contains(clue.id()));
            keep(study, keys, new Deal(clues, sources).hands(size), deal);
          }
          var due =
              keys.stream().filter(own -> own.replacedBy().isEmpty() && !own.open().isEmpty());
          List<Sheets.Made> made = due.map(own -> sheets.write(own.person)).toList();
          made.forEach(sheet -> notes.addAll(sheet.notes()));
          Task.note(notes, "Sheets that are in, or were taken over", keys.size() - made.size());
          var clues = keys.stream().flatMap(own -> own.clues().stream()).distinct().toList();
          return new Dealt(made, summary(clues, size, sources), new LinkedHashSet<>(notes));
        });
  }

  private static void keep(
      StudyFolder study, List<SheetKeys> keys, List<List<Clue>> hands, String deal) {
    for (int i = 0; i < keys.size(); i++) {
      // Only a run that was cut short leaves some of the keys.
      if (!keys.get(i).deal().equals(deal) || !hands.get(i).containsAll(keys.get(i).clues())) {
        requireNew(study, keys.get(i), "Name this group otherwise, with --group.");
      }
    }
    IntStream.range(0, keys.size()).forEach(i -> keys.get(i).mark(hands.get(i), "deal", deal));
  }

  private static List<String> sources(StudyFolder study, List<String> wanted) {
    List<String> all = study.sources();
    List<String> keys = wanted.stream().map(Names::key).toList();
    for (String name : keys) {
      if (all.stream().map(Names::key).noneMatch(name::equals)) {
        throw new InputException(
            "The study has no source \"%s\". It has %s.".formatted(name, Prose.listed(all)));
      }
    }
    return all.stream().filter(s -> keys.isEmpty() || keys.contains(Names.key(s))).toList();
  }

  /** The ids of the clues in other groups' deals. This group must have no other. */
  private static Set<String> dealtToOthers(StudyFolder study, String deal) {
    String group = deal.substring(0, deal.indexOf(": --people") + 2);
    Set<String> ids = new HashSet<>();
    for (var row : SheetKeys.ofListeners(study)) {
      String other = row.get("deal");
      if (!other.isEmpty() && !other.equals(deal)) {
        if (other.startsWith(group)) {
          throw new InputException(
              "The folder has a deal for %s. Give those options to write its sheets again, or --group NAME to deal other clues to other people. If no sheet has gone out, you can delete the group's files in keys/ and sheets/."
                  .formatted(other));
        }
        ids.add(row.get("id"));
      }
    }
    return ids;
  }

  private static void requireNew(StudyFolder study, SheetKeys keys, String advice) {
    String name = keys.person.name();
    if (!keys.clues().isEmpty() || !ListeningTask.voted(study, name).isEmpty()) {
      throw new InputException(
          name + " has a sheet or votes already, and could see a target twice. " + advice);
    }
  }

  /** Gives a latecomer those clues of someone's sheet that have not come back. */
  public static Sheets.Made takeOver(StudyFolder study, SheetRequest latecomer, String absent) {
    return Sheets.inTurn(study, sheets -> sheets.write(handOver(study, latecomer, absent)));
  }

  private static SheetRequest handOver(StudyFolder study, SheetRequest latecomer, String absent) {
    SheetKeys old = new SheetKeys(study, latecomer.named(absent));
    SheetKeys keys = new SheetKeys(study, latecomer);
    String name = Names.key(latecomer.name());
    if (old.replacedBy().equals(name)) {
      return latecomer;
    } else if (old.deal().isEmpty()) {
      throw new InputException("No sheet was dealt to " + absent + ". See the names in keys/.");
    } else if (old.open().isEmpty() || !old.replacedBy().isEmpty()) {
      String fate = old.open().isEmpty() ? "come back" : "been taken over by " + old.replacedBy();
      throw new InputException("The sheet of %s has %s.".formatted(absent, fate));
    }
    requireNew(study, keys, "A latecomer is someone new.");
    keys.mark(old.open(), "deal", old.deal());
    // Read again, since the two names may share a file.
    new SheetKeys(study, old.person).mark(old.open(), "replaced_by", name);
    return latecomer;
  }

  private static List<String> summary(List<Clue> clues, Deal.Size size, List<String> sources) {
    int each = clues.size() / sources.size();
    int cards = (int) clues.stream().map(Clue::card).distinct().count();
    var boards =
        HashMultiset.create(
            clues.stream().map(c -> List.of(c.source(), c.card(), c.board())).toList());
    int alike = 0;
    for (var place : clues.stream().map(c -> List.of(c.card(), c.board())).distinct().toList()) {
      var counts = sources.stream().map(s -> boards.count(List.of(s, place.get(0), place.get(1))));
      alike += Collections.min(counts.toList());
    }
    String dealt =
        "Dealt %d clues: %d from each of %s, on %d cards, %d of them on the same boards."
                .formatted(clues.size(), each, Prose.listed(sources), cards, alike)
            + " Each has %d voters; %d people have %d boards each."
                .formatted(size.voters(), size.people(), size.each());
    if (sources.size() == 1) {
      return List.of(dealt, "With one source there is no gap to detect.");
    }
    Power power = new Power(cards, each, size.voters(), size.people());
    return List.of(
        dealt,
        "With 80% power, and clues like people's, one comparison of two sources can detect",
        "  in the share of votes on the target: " + gap(power, Power.Of.VOTES),
        "  in the share of clues that everybody finds: " + gap(power, Power.Of.EVERYBODY));
  }

  private static String gap(Power power, Power.Of outcome) {
    double gap = 100 * power.detectable(outcome);
    return Double.isNaN(gap)
        ? "no gap, with so few cards or people"
        : "a gap of %.0f points, up from %.0f%%".formatted(gap, 100 * power.baseline(outcome));
  }
}
