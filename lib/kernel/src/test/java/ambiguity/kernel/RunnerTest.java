package ambiguity.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs small notebooks with make, on the real kernel. */
class RunnerTest {
  private static final String HEADER = "id,value,low,high,n,notebook,unit,description,cell\n";
  private static final String KEPT = "kept,1,,,1,00-other,count,\"a, b\",cell-1\n";

  private Workspace project;
  private Path values;

  @BeforeEach
  void earlierOutputs(@TempDir Path folder) throws Exception {
    project = Workspace.in(folder.resolve("my project"));
    values = project.file("figures/values.csv");
    project.notebook("00-other");
    TextFiles.write(values, HEADER + "gone,1,,,1,19-mine,,,cell-1\n" + KEPT);
    TextFiles.write(project.file("figures/19-mine/old.png"), "picture");
  }

  @AfterEach
  void unlink() throws Exception {
    project.close();
  }

  @Test
  void replacesOnlyItsOwnOutputsAndCreditsTheirCells() throws Exception {
    Path notebook =
        project.notebook(
            "19-mine",
            "out.data(\"items\", new Rows(\"id\").add(\"i1\").table());",
            "out.value(\"a\", new Estimate(1 / 3.0, 0.25, 0.5, 12));",
            "out.table(\"t\", \"A table\", new Rows(\"x\").add(\"é\"));");

    assertSucceeds("analysis");
    assertThat(values).hasContent(HEADER + "a,0.333333,0.25,0.5,12,19-mine,,,cell-2\n" + KEPT);
    assertThat(project.file("figures/19-mine/t-table.csv")).hasContent("x\né\n");
    assertThat(project.file("figures/19-mine/exhibits.jsonl")).content().contains(":\"cell-3\"");
    assertThat(project.file("figures/items.csv")).hasContent("id\ni1\n");
    assertThat(project.file("figures/19-mine/old.png")).doesNotExist();
    assertThat(notebook).content().contains(">é</td>");
    assertThat(project.make("analysis").output()).doesNotContain("Running");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          List.of().getFirst();                                   | NoSuchElementException
          System.exit(1);                                         | cell 2 failed
          out.value("kept", 2, 1);                                | already has from 00-other
          java.nio.file.Files.writeString(Path.of("/dev/full"), "x"); | The disk is full.
          """)
  void aFailureIsNamedAndChangesNothing(String cell, String message) throws Exception {
    project.notebook("19-mine", "out.value(\"a\", 1, 1);", cell);
    String before = project.allText("figures", "notebooks");
    var result = project.make("analysis");

    assertThat(result.status()).isNotZero();
    assertThat(result.output()).contains("19-mine", message).doesNotContain("Traceback");
    assertThat(project.allText("figures", "notebooks")).isEqualTo(before);
    assertThat(project.file("figures").toFile().list()).containsOnly("19-mine", "values.csv");
  }

  @Test
  void aNotebookSavedDuringItsRunIsKept() throws Exception {
    Path notebook =
        project.notebook(
            "19-mine", "java.nio.file.Files.writeString(Path.of(\"19-mine.ipynb\"), \"edited\");");

    assertThat(project.make("analysis").output()).contains("edited while it ran");
    assertThat(notebook).hasContent("edited");
  }

  @Test
  void outputsFollowARenameAndGoWithTheNotebook() throws Exception {
    Path notebook = project.notebook("19-mine", "out.value(\"a\", 1, 1);");
    assertSucceeds("analysis");

    Path renamed = Files.move(notebook, notebook.resolveSibling("19-better.ipynb"));
    assertSucceeds("analysis");
    assertThat(values).hasContent(HEADER + "a,1,,,1,19-better,,,cell-1\n" + KEPT);
    assertThat(project.file("figures").toFile().list()).containsOnly("19-better", "values.csv");

    Files.delete(renamed);
    assertSucceeds("analysis");
    assertThat(values).hasContent(HEADER + KEPT);
    assertThat(project.file("figures").toFile().list()).containsOnly("values.csv");
  }

  @Test
  void aNotebookFollowsTheContentOfWhatItRead() throws Exception {
    TextFiles.write(
        project.file("my study/clues/first.csv"), "id,clue,card,source\n1,dusk,a,mine\n");
    TextFiles.write(project.file("notebooks/my note.txt"), "1");
    project.notebook(
        "19-mine",
        """
        var dir = Path.of("..", String.join(" ", "my", "study"));
        out.value("clues", ambiguity.dixit.folder.StudyFolder.read(dir).clues().size(), 1);
        String note = java.nio.file.Files.readString(Path.of("my note.txt"));
        out.value("note", Double.parseDouble(note), 1);
        """);
    assertSucceeds("analysis");
    project.shell("touch my*/clues/first.csv notebooks/*; echo unread >other.csv");
    assertThat(project.make("analysis").output()).doesNotContain("Running");

    project.shell(
        "printf 'id,clue,card,source\\n2,dawn,b,mine\\n' >'my study/clues/more clues.csv'");
    assertSucceeds("analysis");
    assertThat(values).content().contains("clues,2,", "note,1,");

    project.shell("printf 7 >'notebooks/my note.txt'; touch -t 200101010000 notebooks/my*");
    assertSucceeds("analysis");
    assertThat(values).content().contains("note,7,");

    project.shell("rm my*/clues/more*");
    assertSucceeds("analysis");
    assertThat(values).content().contains("clues,1,");
  }

  @Test
  void aReaderOfValuesRunsAfterTheOthersAndOnlyIfTheirValuesChange() throws Exception {
    project.notebook(
        "19-mine",
        "out.value(\"b\", Values.read(Path.of(\"../figures/values.csv\")).get(\"a\").value(), 1);");
    project.notebook("29-late", "out.value(\"a\", 4, 1);");
    assertSucceeds("analysis");
    assertThat(values).content().contains("b,4,");

    project.notebook("29-late", "out.value(\"a\", 2 + 2, 1);");
    assertThat(project.make("analysis").output()).contains("29-late").doesNotContain("19-mine");

    project.notebook("29-late", "out.value(\"a\", 5, 1);");
    assertSucceeds("analysis");
    assertThat(values).content().contains("b,5,");
    assertThat(project.file("build/committed/figures/values.csv")).content().contains("gone,1,");
  }

  @Test
  void aKernelTakesTheUsersGarbageCollector() throws Exception {
    project.notebook("19-mine", "out.value(\"a\", 1, 1);");
    assertSucceeds("analysis JAVA_TOOL_OPTIONS=-XX:+UseParallelGC");
  }

  @Test
  void strayNotebooksAreLeftAlone() throws Exception {
    for (String name :
        List.of("Untitled", "12-a-Copy1", "12-a copy", "12-a (1)", "19 my idea", "19-it's:$x")) {
      project.notebook(name, "no Java");
    }
    String before = project.allText("notebooks");

    assertSucceeds("analysis");
    assertThat(project.allText("notebooks")).isEqualTo(before);
    assertThat(project.make("notebook-19").output()).contains("There is no notebook 19.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"make politely", "make", "make and the runner"})
  void killingLeavesNoKernelAndNoStage(String victim) throws Exception {
    project.notebook(
        "19-mine", "new File(\"started\").createNewFile(); while (true) Thread.sleep(50);");
    Process make = project.start("analysis");
    while (make.isAlive() && !Files.exists(project.file("notebooks/started"))) {
      Thread.sleep(50);
    }
    List<ProcessHandle> all = make.descendants().toList();
    assertThat(all).hasSize(3);

    switch (victim) {
      case "make politely" -> make.destroy();
      case "make" -> make.destroyForcibly();
      default -> {
        make.children().flatMap(ProcessHandle::children).forEach(ProcessHandle::destroyForcibly);
        make.destroyForcibly();
      }
    }
    for (ProcessHandle process : all) {
      process.onExit().get(2, TimeUnit.MINUTES);
    }
    assertThat(project.file("figures").toFile().list()).containsOnly("19-mine", "values.csv");
  }

  @Test
  void kernelsAvoidThePortsThatNewConnectionsTake() throws Exception {
    project.notebook(
        "19-mine",
        """
        var started = List.of(ProcessHandle.current().info().arguments().orElseThrow());
        java.nio.file.Files.copy(Path.of(started.getLast()), Path.of("connection.json"));
        """);

    assertSucceeds("analysis");
    assertThat(Pattern.compile("_port\": (\\d+)").matcher(project.allText("notebooks")).results())
        .map(port -> Integer.parseInt(port.group(1)))
        .hasSize(5)
        .allMatch(port -> port < 32_768);
  }

  @Test
  void aKernelWhosePortIsTakenEnds() throws Exception {
    try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Path connection = project.file("connection.json");
      TextFiles.write(
          connection,
          """
          {"ip": "127.0.0.1", "transport": "tcp", "signature_scheme": "hmac-sha256", "key": "k",
           "hb_port": 0, "shell_port": %d, "control_port": 0, "stdin_port": 0, "iopub_port": 0}
          """
              .formatted(taken.getLocalPort()));
      Path launch = Project.file("environment/jupyter/kernels/ambiguity/launch");
      Process kernel = new ProcessBuilder("sh", launch.toString(), connection.toString()).start();

      assertThat(kernel.onExit().get(2, TimeUnit.MINUTES).exitValue()).isOne();
      assertThat(kernel.errorReader().readAllAsString()).contains("The kernel cannot start");
    }
  }

  private void assertSucceeds(String goal) throws Exception {
    var result = project.make(goal);
    assertThat(result.status()).as(result.output()).isZero();
  }
}
