package ambiguity.tool.sheet;

import ambiguity.data.InputException;
import ambiguity.dixit.Participant;
import ambiguity.dixit.Power;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.Names;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.report.Prose;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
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
    List<SheetRequest> people =
        IntStream.rangeClosed(1, size.people())
            .mapToObj(i -> group.named("%s-%02d".formatted(group.name(), i)))
            .toList();
    if (Participant.named(people.getFirst().name()).isModel()) {
      throw new InputException("That name would mark the group as models. Choose another.");
    }
    return Sheets.inTurn(
        study,
        sheets -> {
          List<String> notes = new ArrayList<>();
          List<SheetKeys> keys =
              people.stream().map(person -> new SheetKeys(study, person)).toList();
          List<List<Clue>> hands = keys.stream().map(SheetKeys::clues).toList();
          if (!keys.stream().allMatch(own -> own.deal().equals(deal))) {
            List<Clue> clues = new ListeningTask(study, group).playable(notes);
            Set<String> taken = dealtToOthers(study, deal);
            Task.note(notes, "Clues left off, as another group has them", taken.size());
            hands =
                new Deal(clues.stream().filter(c -> !taken.contains(c.id())).toList(), sources)
                    .hands(size);
            for (int i = 0; i < people.size(); i++) {
              // Only a run that was cut short leaves some of the keys.
              if (!(keys.get(i).deal().equals(deal)
                  && hands.get(i).containsAll(keys.get(i).clues()))) {
                requireNew(
                    study, people.get(i), keys.get(i), "Name this group otherwise, with --group.");
              }
            }
            for (int i = 0; i < people.size(); i++) {
              keys.get(i).mark(hands.get(i), "deal", deal);
            }
          }
          List<Sheets.Made> made =
              IntStream.range(0, people.size())
                  .filter(
                      i ->
                          keys.get(i).replacedBy().isEmpty()
                              && !open(study, people.get(i), keys.get(i)).isEmpty())
                  .mapToObj(i -> sheets.write(people.get(i)))
                  .toList();
          made.forEach(sheet -> notes.addAll(sheet.notes()));
          Task.note(
              notes,
              "Sheets not written again, as they are in or were taken over",
              size.people() - made.size());
          return new Dealt(made, summary(hands, size, sources), new LinkedHashSet<>(notes));
        });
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
    var rows =
        SheetKeys.ofListeners(study).stream()
            .filter(row -> !List.of("", deal).contains(row.get("deal")))
            .toList();
    String group = deal.substring(0, deal.indexOf(": --people") + 2);
    for (var row : rows) {
      if (row.get("deal").startsWith(group)) {
        throw new InputException(
            "The folder has a deal for %s. Give those options to write its sheets again, or --group NAME to deal other clues to other people. If no sheet has gone out, you can delete the group's files in keys/ and sheets/."
                .formatted(row.get("deal")));
      }
    }
    return rows.stream().map(row -> row.get("id")).collect(Collectors.toSet());
  }

  private static void requireNew(
      StudyFolder study, SheetRequest person, SheetKeys keys, String advice) {
    if (!keys.clues().isEmpty() || !ListeningTask.voted(study, person.name()).isEmpty()) {
      throw new InputException(
          person.name() + " has a sheet or votes already, and could see a target twice. " + advice);
    }
  }

  private static List<Clue> open(StudyFolder study, SheetRequest person, SheetKeys keys) {
    Set<String> done = ListeningTask.voted(study, person.name());
    return keys.clues().stream().filter(clue -> !done.contains(clue.id())).toList();
  }

  /** Gives a latecomer those clues of someone's sheet that have not come back. */
  public static Sheets.Made takeOver(StudyFolder study, SheetRequest latecomer, String absent) {
    return Sheets.inTurn(
        study,
        sheets -> {
          SheetKeys old = new SheetKeys(study, latecomer.named(absent));
          SheetKeys keys = new SheetKeys(study, latecomer);
          List<Clue> open = open(study, latecomer.named(absent), old);
          if (!old.replacedBy().equals(Names.key(latecomer.name()))) {
            if (old.deal().isEmpty()) {
              throw new InputException(
                  "No sheet was dealt to " + absent + ". See the names in keys/.");
            } else if (open.isEmpty() || !old.replacedBy().isEmpty()) {
              throw new InputException(
                  "The sheet of %s has %s."
                      .formatted(
                          absent,
                          open.isEmpty() ? "come back" : "been taken over by " + old.replacedBy()));
            }
            requireNew(study, latecomer, keys, "A latecomer is someone new.");
            keys.mark(open, "deal", old.deal());
            new SheetKeys(study, latecomer.named(absent))
                .mark(open, "replaced_by", Names.key(latecomer.name()));
          }
          return sheets.write(latecomer);
        });
  }

  private static List<String> summary(
      List<List<Clue>> hands, Deal.Size size, List<String> sources) {
    List<Clue> clues = hands.stream().flatMap(List::stream).distinct().toList();
    int each = clues.size() / sources.size();
    int cards = (int) clues.stream().map(Clue::card).distinct().count();
    long alike =
        clues.stream()
            .collect(
                Collectors.groupingBy(
                    c -> List.of(c.card(), c.board()),
                    Collectors.groupingBy(Clue::source, Collectors.counting())))
            .values()
            .stream()
            .mapToLong(
                counts ->
                    sources.stream().mapToLong(s -> counts.getOrDefault(s, 0L)).min().orElse(0))
            .sum();
    String dealt =
        "Dealt %d clues: %d from each of %s, on %d cards, %d of them on the same boards. Each has %d voters; %d people have %d boards each."
            .formatted(
                clues.size(),
                each,
                Prose.listed(sources),
                cards,
                alike,
                size.voters(),
                size.people(),
                size.each());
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
