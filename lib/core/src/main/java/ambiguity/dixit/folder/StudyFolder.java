package ambiguity.dixit.folder;

import ambiguity.data.CsvFile;
import ambiguity.data.CsvRow;
import ambiguity.data.InputException;
import ambiguity.data.Problems;
import ambiguity.data.Project;
import ambiguity.data.Source;
import ambiguity.data.TextFiles;
import ambiguity.data.Upstream;
import ambiguity.dixit.ClueText;
import ambiguity.dixit.Codebook;
import ambiguity.dixit.Coding;
import ambiguity.dixit.Participant;
import ambiguity.dixit.Study;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.Vote;
import com.google.common.collect.Maps;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/**
 * A study's files, read and checked. {@code docs/study-folder.md} describes them.
 *
 * @param pictures the picture of each card that has one, in {@code cards/} or in the fetched deck
 * @param hashes what the keys of sheets record of them
 * @param listed the coders and listeners in {@code coders.csv}
 * @param described the rows of {@code sources.csv}
 * @param baseline what {@code baseline.txt} says, or else the first source with that role, if any
 * @param storedCoders the coders and listeners whose answers were copied from the built-in study
 * @param quoting the files of answers that repeat a third-party clue's text or board
 * @param notes sentences on what was not read
 */
public record StudyFolder(
    Path dir,
    Codebook codebook,
    List<Clue> clues,
    Map<String, Path> pictures,
    PictureHashes hashes,
    List<Coding> codings,
    List<Vote> votes,
    List<Participant> listed,
    List<Source> described,
    String baseline,
    Set<String> storedCoders,
    Set<Path> quoting,
    List<String> notes) {

  /** The name of the files whose answers were copied from the built-in study. */
  public static final String BUILT_IN = "built-in.csv";

  /** The limit on clues. */
  public static final int MOST_CLUES = 250_000;

  private static final int MOST_SOURCES = 200;
  static final int MOST_CARDS_ON_BOARD = 20;

  /** The limit on rows of codes, and on rows of votes. */
  static final int MOST_ANSWERS = 1_500_000;

  /** Reads a folder, which may have no clues yet, or refuses it with every problem found. */
  public static StudyFolder read(Path dir) {
    return read(dir, true);
  }

  private static StudyFolder read(Path dir, boolean answered) {
    if (!Files.isDirectory(Project.input(dir))) {
      throw new InputException(dir + ": no such folder. 'ambiguity new' makes a study folder.");
    }
    FolderContents contents = new FolderContents(dir);
    Problems problems = contents.problems;
    Codebook codebook =
        contents
            .table("codebook", "code")
            .map(own -> Codebook.read(own, problems))
            .orElseGet(Codebook::builtIn);
    // Against a faulty codebook, good codes would be reported as unknown.
    boolean canCheckCodes = problems.count() == 0;
    ClueFiles files = new ClueFiles(contents);
    List<Clue> clues = List.copyOf(files.clues.values());
    long sources = clues.stream().map(Clue::source).distinct().count();
    if (sources > MOST_SOURCES) {
      problems.add(dir, sources + " sources, but a study may have at most " + MOST_SOURCES);
    }
    Map<String, Path> pictures = files.cards.pictures;
    files.cards.addDeck(clues, contents);
    PictureHashes hashes = new PictureHashes(pictures);
    AnswerFiles answers = new AnswerFiles(contents, files, hashes);
    List<Coding> codings = answered && canCheckCodes ? answers.codings(codebook) : List.of();
    List<Vote> votes = answered ? answers.votes() : List.of();
    var names =
        Stream.concat(codings.stream().map(Coding::coder), votes.stream().map(Vote::listener));
    var listed = contents.table("coders", "name").map(file -> listed(file, names, problems));
    List<Source> described =
        contents
            .table("sources", "source")
            .map(f -> described(f, clues, problems))
            .orElse(List.of());
    var baselines = described.stream().filter(s -> s.role() == Source.Role.BASELINE);
    String baseline =
        Stream.concat(
                contents.take("baseline.txt").stream().map(TextFiles::read),
                baselines.map(Source::name))
            .findFirst()
            .orElse("");
    problems.refuseIfAny();
    contents.noteTheRest();
    return new StudyFolder(
        dir,
        codebook,
        clues,
        pictures,
        hashes,
        codings,
        votes,
        listed.orElse(List.of()),
        described,
        Names.tidy(baseline),
        answers.stored,
        answers.quoting,
        answered ? problems.notes(dir) : List.of());
  }

  /** The same without its answers and notes. */
  public static StudyFolder readClues(Path dir) {
    return read(dir, false);
  }

  private static List<Source> described(Path path, List<Clue> clues, Problems problems) {
    Map<String, String> spellings = new HashMap<>();
    clues.stream().map(Clue::source).distinct().forEach(s -> spellings.put(Names.key(s), s));
    List<Source> rows = Source.read(path, s -> spellings.getOrDefault(Names.key(s), s), problems);
    rows.stream()
        .filter(row -> row.role() != Source.Role.SUBSET && !spellings.containsValue(row.name()))
        .forEach(row -> problems.note(path, "lists " + row.name() + ", which has no clues."));
    return rows;
  }

  private static List<Participant> listed(Path path, Stream<String> names, Problems problems) {
    Map<String, String> spellings = new HashMap<>();
    names.distinct().forEach(name -> spellings.put(Names.key(name), name));
    CsvFile file = CsvFile.read(path, problems, "name");
    file.noteColumnsBesides(List.of("kind", "panel"));
    var panels = Names.commonest(file.rows().stream().map(row -> row.optional("panel")).toList());
    Map<String, CsvRow> seen = new HashMap<>();
    List<Participant> listed = new ArrayList<>();
    for (CsvRow row : file.rows()) {
      String key = Names.key(row.required("name"));
      String name = spellings.getOrDefault(key, row.get("name"));
      boolean model =
          row.optional("kind").isEmpty()
              ? Participant.named(name).isModel()
              : row.choice("kind", List.of("person", "model")).equals("model");
      if (row.isFirst("name " + key, seen)) {
        listed.add(new Participant(name, model, panels.apply(row.optional("panel"))));
      }
      if (!spellings.containsKey(key)) {
        problems.note(path, "lists " + name + ", who has no answers.");
      }
    }
    return listed;
  }

  /** This folder, unless it has no clues to show. */
  public StudyFolder requireClues() {
    if (!cluesById().stream().allMatch(Clue::isWhole)) {
      throw new InputException(
          "This needs the third-party clues and boards. Run 'make fetch' in the project.");
    }
    return this;
  }

  /** The clues in order of id; a folder with none is refused. */
  public List<Clue> cluesById() {
    if (clues.isEmpty()) {
      String refusal = ": missing or empty. It needs id, source, card and clue.\n";
      throw new InputException(
          (dir.resolve("clues.csv") + refusal + String.join("\n", notes)).strip());
    }
    return clues.stream().sorted(Comparator.comparing(Clue::id)).toList();
  }

  /** The names of the sources, in alphabetical order. */
  public List<String> sources() {
    return clues.stream().map(Clue::source).distinct().sorted().toList();
  }

  /** Those pictures that are files of this folder. */
  public Map<String, Path> ownPictures() {
    return Maps.filterValues(pictures, file -> !file.startsWith(Upstream.root()));
  }

  /** What a sheet's key records of the pictures that it shows with this clue. */
  public String seen(Clue clue) {
    return hashes.of(clue);
  }

  /** The study, in order of id. Every coder counts. */
  public Study study() {
    return new Study(
        codebook, table(ThirdParty::measures), codings, votes, listed, described, Map.of());
  }

  /** The clues in order of id. The {@code measures} stand in for third-party text. */
  public Table table(Supplier<Map<String, ThirdParty.Measured>> measures) {
    List<Clue> sorted = cluesById();
    Map<String, ThirdParty.Measured> measured =
        sorted.stream().anyMatch(Clue::isThirdParty) ? measures.get() : Map.of();
    DoubleColumn words = DoubleColumn.create("words");
    StringColumn wording = StringColumn.create("wording");
    for (Clue clue : sorted) {
      ThirdParty.Measured known = measured.get(clue.origin().id());
      if (known != null && known.hash().equals(clue.origin().hash())) {
        words.append(known.words());
        wording.append(known.wording());
      } else if (clue.text().isEmpty()) {
        throw new InputException(
            "%s: the origin or hash of %s does not match data/measures/dixit-clues.csv"
                .formatted(dir.resolve("clues.csv"), clue.id()));
      } else {
        words.append(ClueText.words(clue.text()).size());
        wording.append(ClueText.wording(clue.text()));
      }
    }
    return Table.create(
        "items",
        StringColumn.create("id", sorted.stream().map(Clue::id)),
        StringColumn.create("source", sorted.stream().map(Clue::source)),
        StringColumn.create("card", sorted.stream().map(Clue::card)),
        StringColumn.create("clue", sorted.stream().map(Clue::text)),
        words,
        wording);
  }
}
