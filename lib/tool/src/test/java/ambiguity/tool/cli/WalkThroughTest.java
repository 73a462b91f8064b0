package ambiguity.tool.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import ambiguity.dixit.ClueText;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.report.Values;
import ambiguity.tool.folder.Folders;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jgit.api.Git;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands of {@code docs/your-study.md} as they are printed there. */
class WalkThroughTest {
  private Path home;

  @BeforeEach
  void makeHome(@TempDir Path scratch) throws IOException {
    home = Files.createDirectory(scratch.resolve("Zoë's home"));
  }

  private static String commandsUnder(String heading) {
    String manual = TextFiles.read(Project.file("docs/your-study.md"));
    String section = manual.split("\n## " + heading + "\n", -1)[1].split("\n## ", -1)[0];
    return section.split("```sh\n", -1)[1].split("```", -1)[0];
  }

  private String run(String command) throws IOException {
    var shell = new ProcessBuilder("sh", "-ec", command).directory(home.toFile());
    shell.environment().put("HOME", home.toString());
    shell.environment().put("LC_ALL", "C");
    shell
        .environment()
        .merge("PATH", Project.file("lib/bin").toString(), (old, bin) -> bin + ":" + old);
    Process process = shell.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.onExit().join().exitValue()).as("%s%n%s", command, output).isZero();
    return output;
  }

  /** Runs a section's commands. Before a download is moved, Ann fills in her sheet. */
  private String follow(String heading, String sheet, Map<String, String> answers)
      throws IOException {
    String[] steps = commandsUnder(heading).split("(?m)^(?=mv )", -1);
    var _ = run(steps[0]);
    Folders.fill(
        home.resolve("my-study/sheets/" + sheet + "-sheet.csv"),
        home.resolve("Downloads/" + sheet + ".csv"),
        answers);
    return run(steps[1]);
  }

  @Test
  void walkThrough() throws IOException {
    String output = follow("Walk-through", "ann-codes", Map.of("reference", "idiom"));
    // The copy that the first analysis left does not count as edited.
    assertThat(output).contains("Running the project's", "Do the coders agree?");
    var values = Values.read(home.resolve("my-study/results/values.csv"));
    assertThat(values.get("people.share.claude-minimal.idiom").value()).isEqualTo(1);
    assertThat(values.get("alpha.ordinal.reference.people.vs.stored-models").n()).isEqualTo(80);
    assertThat(values).containsKey("diff.over.claude-allusive.vs.claude-minimal");

    var _ = follow("Adding a dimension", "ann-codes-2", Map.of("humour", "wry"));
    values = Values.read(home.resolve("my-study/results/values.csv"));
    assertThat(values.get("share.claude-minimal.wry").value()).isEqualTo(1);
    assertThat(values.get("people.share.claude-minimal.idiom").value()).isEqualTo(1);
  }

  @Test
  void checkingTheProjectsCodes() throws IOException {
    assumeTrue(ThirdParty.isFetched(), "needs 'make fetch'");
    var _ = run(commandsUnder("Checking the project's codes"));
    assertThat(Folders.rows(home.resolve("recheck/sheets/ann-codes-sheet.csv"))).hasSize(60);
    assertThat(home.resolve("recheck/sheets/bo-votes-sheet.html")).content().contains(";base64,");
  }

  @Test
  void aSmallSampleStaysInRangeAndNothingThirdPartyIsCommitted() throws Exception {
    assumeTrue(ThirdParty.isFetched(), "needs 'make fetch'");
    var _ = run("ambiguity new s --sample 20; ambiguity sheet s --coder ann");
    Path dir = home.resolve("s");
    List<String> returned = List.of("codes/ann-codes-sheet.csv", "codes/ann-codes-sheet (1).csv");
    for (String name : returned) {
      Folders.fill(
          dir.resolve("sheets/ann-codes-sheet.csv"),
          dir.resolve(name),
          Map.of("reference", "none"));
    }
    var _ = run("ambiguity analyse s");
    Values.read(dir.resolve("results/values.csv")).entrySet().stream()
        .filter(value -> value.getKey().startsWith("diff."))
        .map(Map.Entry::getValue)
        .forEach(
            gap -> assertThat(List.of(gap.low(), gap.high())).allMatch(end -> Math.abs(end) <= 1));

    try (Git git = Git.init().setDirectory(dir.toFile()).call()) {
      git.add().addFilepattern(".").call();
      Set<String> added = git.status().call().getAdded();
      assertThat(added).containsAll(returned).contains("keys/ann-codes.csv");
      List<String> clues =
          StudyFolder.read(dir).clues().stream()
              .filter(clue -> clue.isThirdParty())
              .map(clue -> ClueText.blind(clue.text()))
              .filter(text -> text.length() > 12)
              .toList();
      for (String name : added) {
        assertThat(dir.resolve(name))
            .content()
            .doesNotContainIgnoringCase(clues.toArray(String[]::new));
      }
    }
  }

  @Test
  void exitCodesTellWrongArgumentsFromBadFiles() {
    var _ = Folders.with(home, "clues.csv", Folders.CLUES);
    StringWriter errors = new StringWriter();
    var commands = Main.commandLine().setErr(new PrintWriter(errors, true));
    assertThat(commands.execute("sheet", home.toString())).isEqualTo(2);
    assertThat(commands.execute("analyse", home.toString(), "--baseline", "cat")).isEqualTo(3);
    assertThat(commands.execute("analyse", home.resolve("nowhere").toString())).isEqualTo(3);
    assertThat(errors.toString())
        .contains("--coder", "No source is named \"cat\"", "no such folder");
    assertThat(home.resolve("results")).doesNotExist();
  }

  @Test
  void lowerCaseCanBeAskedFor() {
    var _ = Folders.with(home, "clues.csv", Folders.CLUES);
    for (String option : List.of("lower-case", "no-lower-case")) {
      var commands = Main.commandLine().setOut(new PrintWriter(new StringWriter()));
      commands
          .setErr(commands.getOut())
          .execute("sheet", home.toString(), "--coder", option, "--" + option);
    }
    assertThat(home.resolve("sheets/lower-case-codes-sheet.csv")).content().contains(",na,");
    assertThat(home.resolve("sheets/no-lower-case-codes-sheet.csv")).content().contains(",NA,");
  }
}
