package ambiguity.tool.folder;

import ambiguity.data.InputException;
import ambiguity.data.Source;
import ambiguity.data.TextFiles;
import ambiguity.dixit.Coding;
import ambiguity.dixit.Participant;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.Vote;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.Names;
import ambiguity.dixit.folder.StudyFolder;
import com.google.common.collect.Maps;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Copies a study that was made elsewhere into another one on the standard deck, in files named
 * {@code from-<name>}. An id, source or judge whose name is taken gets the study's name added, so
 * that nothing is pooled by accident.
 */
public final class StudyImport {

  private final StudyFolder from;
  private final StudyFolder into;
  private final String name;
  private final String file;
  private final Set<String> report = new LinkedHashSet<>();

  /** Each clue as the receiving study has it, by its id in the other. */
  private final Map<String, Clue> clues = new HashMap<>();

  /** The name that each added source gets. */
  private final Map<String, String> renamed = new LinkedHashMap<>();

  /** The name that each coder or listener gets; those who are left out have none. */
  private final Map<String, String> judges = new HashMap<>();

  /** Reads both studies. The {@code name} tells this one's files from other imports'. */
  public StudyImport(Path from, Path into, String name) {
    this.from = StudyFolder.read(from).requireClues();
    this.into = StudyFolder.read(into).requireClues();
    this.name = FolderWriter.fileName(name);
    this.file = "from-" + this.name;
  }

  /** Writes the files, in place of an earlier import's only if asked, and says what it did. */
  public List<String> run(boolean replace) {
    List<Path> earlier =
        Stream.of("clues", "codes", "votes", "keys")
            .flatMap(folder -> FolderWriter.files(into, folder, ".csv"))
            .filter(f -> f.toFile().getName().matches("\\Q" + file + "\\E(\\.csv|\\+.*)"))
            .toList();
    if (!replace && !earlier.isEmpty()) {
      throw new InputException(
          "%s is there already. To bring in the same study again, give --replace; for another, a --name."
              .formatted(earlier.getFirst()));
    } else if (BuiltInClues.hasOwnDeck(into)) {
      throw new InputException(into.dir() + " is not a study of the standard deck.");
    }
    report.addAll(from.notes());
    List<Clue> added = newClues();
    nameJudges();
    List<Coding> codings = codings();
    List<Vote> votes = votes();
    Sharing.prepare(into.dir());
    earlier.forEach(FolderWriter::delete);
    FolderWriter.addClues(into.dir(), file, added);
    describeSources();
    StudyFolder grown = StudyFolder.readClues(into.dir());
    FolderWriter.addCodes(grown, file, codings);
    FolderWriter.addVotes(grown, file, votes);
    FolderWriter.files(from, "keys", ".csv").forEach(this::copyKeys);
    FolderWriter.files(from, "replies", ".jsonl").forEach(this::copyLog);
    var _ = StudyFolder.read(into.dir());
    report.add(
        "Added to %s, in files named %s: %d clues, %d rows of codes and %d of votes."
            .formatted(into.dir(), file, added.size(), codings.size(), votes.size()));
    return List.copyOf(report);
  }

  private List<Clue> newClues() {
    Set<String> earlier = earlier("clues", "id");
    List<Clue> others =
        into.clues().stream().filter(c -> !earlier.contains(Names.key(c.id()))).toList();
    Map<String, Clue> byId = Maps.uniqueIndex(others, Clue::id);
    Set<String> sources =
        others.stream().map(c -> Names.key(c.source())).collect(Collectors.toSet());
    boolean standard =
        ThirdParty.saysStandard(from.dir().resolve("deck.txt")) || !BuiltInClues.hasOwnDeck(from);
    References references = new References();
    List<Clue> added = new ArrayList<>();
    for (Clue typed : from.clues()) {
      Clue clue = references.referring(typed.onDeck(""));
      Clue same = byId.get(clue.id());
      if (same != null && same.matches(clue.fingerprint())) {
        clues.put(clue.id(), same);
        continue;
      }
      if (!ThirdParty.CARDS.containsAll(clue.board())
          || !(standard
              || !typed.card().equals(clue.card())
              || !typed.origin().round().isEmpty())) {
        throw new InputException(
            "%s: the cards of clue %s are not known to be the standard deck's, which the paper is about. If they are, under the same numbers, write standard in its deck.txt."
                .formatted(from.dir(), clue.id()));
      } else if (references.isAltered(clue) && (same != null || isCopy(clue))) {
        throw new InputException(
            "%s: %s is a third-party clue that was changed. Restore or delete it."
                .formatted(from.dir(), clue.id()));
      }
      String id = same == null ? clue.id() : name + ":" + clue.id();
      String source = distinct("source", clue.source(), sources);
      renamed.put(clue.source(), source);
      added.add(
          new Clue(
              id, source, clue.card(), clue.text(), clue.others(), clue.model(), clue.origin()));
      clues.put(clue.id(), added.getLast());
    }
    return added;
  }

  /** A player may hit on the words of a third-party clue, but hardly on its board as well. */
  private static boolean isCopy(Clue clue) {
    return !clue.origin().round().isEmpty() || clue.source().endsWith("-built-in");
  }

  /** The other study's baseline is no model, and here no baseline either. */
  private void describeSources() {
    Path path = into.dir().resolve("sources.csv");
    List<Map<String, String>> rows = FolderWriter.rows(path, "source");
    int before = rows.size();
    var study = from.study();
    renamed.forEach(
        (was, now) -> {
          Source own = study.source(was);
          boolean model =
              own.role() == Source.Role.MODEL
                  && !was.equalsIgnoreCase(from.baseline())
                  && !was.matches("(?i)human(-.*)?");
          boolean listed = into.described().stream().anyMatch(row -> row.name().equals(now));
          if (!listed && !(model && own.equals(Source.named(was)))) {
            String label = own.label().equals(was) ? now : own.label();
            Map<String, String> row = new LinkedHashMap<>();
            row.put("source", now);
            row.put("label", was.equals(now) || label.equals(now) ? label : label + ", " + name);
            row.put("role", model ? "model" : "control");
            row.put("colour", own.colour());
            row.put("description", own.description());
            rows.add(row);
          }
        });
    if (rows.size() > before) {
      FolderWriter.write(path, rows);
    }
  }

  private void nameJudges() {
    Set<String> taken = judges(into).map(Names::key).collect(Collectors.toSet());
    taken.removeAll(earlier("codes", "coder"));
    taken.removeAll(earlier("votes", "listener"));
    Set<Object> known =
        Stream.concat(into.codings().stream(), into.votes().stream()).collect(Collectors.toSet());
    var study = from.study();
    for (String judge : judges(from).toList()) {
      Stream<Object> answers =
          Stream.concat(
              from.codings().stream().filter(coding -> coding.coder().equals(judge)),
              from.votes().stream().filter(vote -> vote.listener().equals(judge)));
      boolean copied = taken.contains(Names.key(judge)) && answers.allMatch(known::contains);
      if (judge.equals(Participant.TRAINED)) {
        report.add(
            "For the trained listener's votes: ambiguity listen " + into.dir() + " --trained");
      } else if (!copied && !from.storedCoders().contains(judge)) {
        // Without its row in coders.csv, only the name says whether it is a model.
        boolean model = study.participant(judge).isModel();
        String kind =
            model == Participant.named(judge).isModel()
                ? ""
                : model ? Participant.MODEL : "person-";
        judges.put(judge, distinct("coder or listener", kind + judge, taken));
      }
    }
  }

  private static Stream<String> judges(StudyFolder folder) {
    var coders = folder.codings().stream().map(Coding::coder);
    return Stream.concat(coders, folder.votes().stream().map(Vote::listener)).distinct();
  }

  private String distinct(String what, String wanted, Set<String> taken) {
    if (!taken.contains(Names.key(wanted))) {
      return wanted;
    }
    report.add("The %s %s is now %2$s-%s, since that name is taken.".formatted(what, wanted, name));
    return wanted + "-" + name;
  }

  private List<Coding> codings() {
    List<String> shared = BuiltInClues.sharedDimensions(from.codebook(), into.codebook());
    List<Coding> codings = new ArrayList<>();
    for (Coding coding : from.codings()) {
      String coder = judges.get(coding.coder());
      if (coder != null) {
        coding.codes().keySet().stream()
            .filter(dimension -> !shared.contains(dimension))
            .forEach(
                d -> report.add("Left out: the codes for " + d + ", as the codebooks differ."));
        var codes = Maps.filterKeys(coding.codes(), shared::contains);
        codings.add(new Coding(clue(coding.id()).id(), coder, codes));
      }
    }
    codings.removeIf(coding -> coding.codes().isEmpty());
    return codings;
  }

  private List<Vote> votes() {
    Map<String, Clue> before = Maps.uniqueIndex(from.clues(), Clue::id);
    List<Vote> votes = new ArrayList<>();
    for (Vote vote : from.votes()) {
      String listener = judges.get(vote.listener());
      Clue clue = clue(vote.id());
      if (listener != null && clue.hasBoard() != before.getOrDefault(vote.id(), clue).hasBoard()) {
        report.add("Left out: votes by " + listener + " on built-in clues without their boards.");
      } else if (listener != null) {
        votes.add(new Vote(clue.id(), listener, ThirdParty.number(vote.card()), vote.votes()));
      }
    }
    return votes;
  }

  /** The keys say who was asked to vote on each clue, and so when it has all its voters. */
  private void copyKeys(Path keys) {
    Map<String, String> names = new HashMap<>();
    judges.forEach((was, now) -> names.put(Names.key(was), Names.key(now)));
    List<Map<String, String>> rows = FolderWriter.rows(keys, "key", "id");
    rows.removeIf(row -> !clues.containsKey(row.get("id")));
    for (Map<String, String> row : rows) {
      Clue clue = clue(row.getOrDefault("id", ""));
      // New keys, since the sheets belong to the other study and are handed in there.
      row.put("key", file + ":" + row.get("key"));
      row.putAll(Map.of("id", clue.id(), "fingerprint", clue.fingerprint(), "pictures", ""));
      row.computeIfPresent("deal", (_, was) -> was.isEmpty() ? "" : file + ":" + was);
      row.computeIfPresent("name", (_, was) -> names.getOrDefault(was, was + "-" + name));
    }
    if (!rows.isEmpty()) {
      FolderWriter.write(into.dir().resolve("keys/" + file + "+" + keys.getFileName()), rows);
    }
  }

  /** Under its own name if that is free, so that the model can go on in the receiving study. */
  private void copyLog(Path log) {
    String text = TextFiles.read(log);
    Path same = into.dir().resolve("replies").resolve(log.getFileName());
    boolean free = Files.notExists(same) || text.startsWith(TextFiles.read(same));
    TextFiles.write(free ? same : same.resolveSibling(file + "+" + log.getFileName()), text);
  }

  private Clue clue(String id) {
    return Objects.requireNonNull(clues.get(id));
  }

  /** A column of what an earlier import of this study wrote. */
  private Set<String> earlier(String folder, String column) {
    return FolderWriter.rows(into.dir().resolve(folder).resolve(file + ".csv"), column).stream()
        .map(row -> Names.key(row.getOrDefault(column, "")))
        .collect(Collectors.toSet());
  }
}
