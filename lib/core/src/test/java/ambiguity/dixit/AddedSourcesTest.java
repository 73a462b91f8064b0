package ambiguity.dixit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.data.Source;
import ambiguity.data.Source.Role;
import ambiguity.data.Tables;
import ambiguity.data.TextFiles;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.report.Prose;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A copy of the built-in study, with simulated sources, coders, listeners and people added. */
class AddedSourcesTest {
  private static final Study PUBLISHED = BuiltIn.study();
  private static final String CODES = "id,coder,calibration,literalness,reference\n";

  @TempDir static Path copy;
  private static Study study;

  @BeforeAll
  static void addToACopy() throws IOException {
    try (var tree = Files.walk(BuiltIn.FOLDER)) {
      for (Path path : tree.skip(1).toList()) {
        Files.copy(path, copy.resolve(BuiltIn.FOLDER.relativize(path)));
      }
    }
    var clues = new StringBuilder("id,source,card,clue,others\n");
    for (String source : List.of("sim-2.5", "sim-alone", "sim-moved", "sim-panels", "sim-raw")) {
      IntStream.rangeClosed(1, 40)
          .forEach(
              c -> clues.append("%s-%d,%1$s,%2$d,word %2$d,80 81 82 83 84\n".formatted(source, c)));
    }
    TextFiles.write(copy.resolve("clues/simulated.csv"), clues.toString());
    List<String> own = PUBLISHED.ids("human");
    List<String> moved = PUBLISHED.ids("human-moved");
    String over = ",over,literal,none";
    String under = ",under,figurative,none";
    TextFiles.write(
        copy.resolve("codes/simulated.csv"),
        CODES
            + rows(ids("sim-2.5"), "model-new" + over)
            + rows(own, "model-new" + under)
            + rows(moved, "model-new" + under)
            + rows(ids("sim-2.5"), "model-aside" + under)
            + rows(ids("sim-alone"), "model-aside" + over)
            + rows(ids("sim-moved"), "model-half" + over)
            + rows(moved, "model-half" + under)
            + rows(ids("sim-panels"), "model-a" + over)
            + rows(ids("sim-panels"), "model-g" + under)
            + rows(own.subList(0, 7), "ann,over,,"));
    var votes = new StringBuilder("id,listener,card,votes\ni0001,ann,49,1\ni0001,model-new,49,3\n");
    votes.append(
        "sim-2.5-1,model-new,1,3\nsim-2.5-1,model-aside,80,3\nsim-2.5-1,model-trained,80,1\n");
    TextFiles.write(copy.resolve("votes/simulated.csv"), votes.toString());
    Path described = copy.resolve("sources.csv");
    TextFiles.write(
        described, TextFiles.read(described) + "SIM-raw,Raw simulated clues,control,,,\n");
    study = BuiltIn.study(StudyFolder.read(copy));
  }

  private static List<String> ids(String source) {
    return IntStream.rangeClosed(1, 40).mapToObj(card -> source + "-" + card).toList();
  }

  private static String rows(List<String> ids, String rest) {
    return ids.stream().map(id -> id + "," + rest + "\n").collect(Collectors.joining());
  }

  @Test
  void thePublishedSourcesAreAsTheyWere() {
    assertThat(study.published()).isEqualTo(PUBLISHED.published());
    for (String source : study.published()) {
      assertThat(Tables.csv(study.of(source))).isEqualTo(Tables.csv(PUBLISHED.of(source)));
    }
    assertThat(study.panelsOf("arena")).map(Study::panelName).containsExactly("first", "third");
    assertThat(study.panelsOf("smolvlm-minimal")).map(Study::panelName).containsExactly("third");
    assertThat(study.beside("arena").listeners()).containsExactly("model-x", "model-y");
  }

  @Test
  void aRowGivesOrderLabelAndRoleAndTheRestGetDefaults() {
    assertThat(study.added()).containsSubsequence("sim-raw", "sim-2.5", "sim-alone");
    assertThat(study.published(Role.BASELINE)).containsExactly("human", "human-moved");
    assertThat(Prose.plain("sim-raw")).isEqualTo("Raw simulated clues");
    assertThat(study.source("sim-2.5")).isEqualTo(Source.named("sim-2.5"));
  }

  @ParameterizedTest
  @CsvSource({
    "sim-2.5, model-new, human human-moved",
    "sim-moved, model-half, human-moved",
    "sim-panels, model-a, human human-moved",
    "sim-alone, model-aside, ''",
    "sim-raw, '', ''"
  })
  void aSourceIsComparedOnlyUnderThoseWhoCodedBoth(String source, String coder, String baselines) {
    Study beside = study.beside(source);
    assertThat(String.join(" ", beside.coders())).isEqualTo(coder);
    assertThat(String.join(" ", beside.baselines("over"))).isEqualTo(baselines);
  }

  @Test
  void soItIsUnderListeners() {
    Study beside = study.beside("sim-2.5");
    assertThat(beside.listeners()).containsExactly("model-new");
    assertThat(beside.baselines("listener")).containsExactly("human");
    assertThat(ByCard.share(beside.of("sim-2.5"), "listener").value()).isEqualTo(1);
  }

  @Test
  void addedModelsGetVerdictsOfTheirOwn() {
    Verdicts verdicts = new Verdicts("collapse", Rule.higher()).forAdded(study, study.added());
    assertThat(verdicts.groups()).contains("sim-moved").doesNotContain("sim-alone", "sim-raw");
    assertThat(verdicts.on("sim-2.5")).isEqualTo(Verdict.REPLICATES);
    assertThat(verdicts.on("sim-panels")).as("its panels differ").isEqualTo(Verdict.INCONCLUSIVE);
  }

  @Test
  void aFigureHasARowForEachSourceWithCodesAndTheBaselineUnderItsCoders() {
    assertThat(Reading.all(study, "over"))
        .map(row -> row.id() + " by " + row.by())
        .contains(
            "share.arena.over by the first panel",
            "third.share.smolvlm-minimal.over by the third panel",
            "share.sim-panels.over by model-a",
            "share.sim-alone.over by model-aside",
            "people.share.human.over by people")
        .containsSequence(
            "beside.sim-2.5.share.human-moved.over by model-new", "share.sim-2.5.over by model-new")
        .noneMatch(row -> row.contains("sim-raw") || row.startsWith("beside.sim-alone"));
  }

  @Test
  void thePaperGivesTheComparisonOrTheCommandThatIsMissing() {
    Verdicts collapse = new Verdicts("collapse", Rule.higher()).forAdded(study, study.added());
    assertThat(Additions.describe(study, "sim-moved", collapse))
        .contains("40 clues for 40 cards", "by model-half", "is 100.0%", "against 0.0%")
        .contains("it over-specifies replicates", "listen data/raw/dixit --source sim-moved")
        .doesNotContain("ambiguity code");
    assertThat(Additions.describe(study, "sim-alone", collapse))
        .contains("no verdict", "ambiguity code data/raw/dixit --source sim-alone")
        .doesNotContain("%");
  }

  @Test
  void peopleAreKeptApart() {
    assertThat(study.people().codings()).hasSize(7);
    assertThat(study.people().listeners()).containsExactly("ann");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "mine,,robot, | line 2: unknown role \"robot\"; allowed: baseline, model, control, subset",
        "mine,,,red | line 2: colour is \"red\", but must be like #0072b2",
        "mine,,,\\nMine,,, | line 3: duplicate source mine"
      })
  void aFaultyRowIsRefusedWithItsLine(String row, String message, @TempDir Path dir) {
    TextFiles.write(dir.resolve("clues.csv"), "id,source,card,clue\na,mine,1,moon\n");
    TextFiles.write(
        dir.resolve("sources.csv"), "source,label,role,colour\n" + row.translateEscapes());
    assertThatThrownBy(() -> StudyFolder.read(dir)).hasMessageContaining(message);
  }
}
