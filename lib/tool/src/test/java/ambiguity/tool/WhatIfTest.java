package ambiguity.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import ambiguity.dixit.ThirdParty;
import ambiguity.report.Values;
import ambiguity.stats.Estimate;
import ambiguity.tool.model.StubServer;
import ambiguity.tool.model.StubServer.Call;
import ambiguity.tool.model.StubServer.Response;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands of docs/what-if.md, as they stand there, in a copy of the project. */
class WhatIfTest {
  private static final List<String> BLOCKS =
      Pattern.compile("(?s)```sh\n(.*?)```")
          .matcher(TextFiles.read(Project.file("docs/what-if.md")))
          .results()
          .map(block -> block.group(1))
          .toList();
  private static final String SIMULATED_CLUE = "a simulated clue";

  @TempDir Path root;
  private final Map<String, String> variables = new HashMap<>();

  /** To be quick, the copy's make takes the set-up as done, and runs only the notebooks named. */
  @BeforeEach
  void copyTheProject() throws IOException {
    variables.put("PROJECT", Project.root().toString());
    // The files are fetched already, and a relative path to copies of them would not hold here.
    variables.put("UPSTREAM", "");
    run(
        """
        mkdir -p build/stamps bin
        for part in Makefile README.md CITATION.cff LICENSE data docs environment figures lib notebooks
          do cp -R "$PROJECT/$part" .; done
        for part in env env-report jars maven kernel.aot upstream; do
          [ ! -e "$PROJECT/build/$part" ] || ln -s "$PROJECT/build/$part" build
        done
        cat >bin/make <<END
        #!/bin/sh
        exec "$(command -v make)" -o build/stamps/client -o build/stamps/env -o build/kernel.aot \\
          -o build/stamps/env-report -o build/maven/paper.built -o build/maven/tool.built \\
          -o build/report/api/index.html "ANALYSIS=\\$ONLY" \\${1+"\\$@"} \\${GOAL:-}
        END
        chmod +x bin/make
        """);
  }

  /** JUnit would warn about each link. */
  @AfterEach
  void removeLinks() throws IOException {
    run("find build -maxdepth 1 -type l -delete");
  }

  @Test
  void theReviewerGetsADraftAndCanGoBack() throws IOException {
    variables.put("ONLY", "13-dixit-flattening");
    run(BLOCKS.get(0));
    assertThat(root.resolve("build/report/changes.csv"))
        .content()
        .contains("\nverdict.rare.arena,0,1,", "\nbar.rare,0.05,0.15,");
    assertThat(root.resolve("build/report/index.html")).content().contains("Draft");
    assertThat(root.resolve("docs/paper/paper.pdf"))
        .hasSameBinaryContentAs(Project.file("docs/paper/paper.pdf"));

    variables.put("GOAL", "analysis");
    run(BLOCKS.get(1));
    assertThat(values()).isEqualTo(Values.read());
  }

  @Test
  void theStudentsModelReachesThePaperAndMovesNoPublishedNumber() throws IOException {
    assumeTrue(ThirdParty.isFetched(), "needs 'make fetch'");
    assertThat(BLOCKS).hasSize(3);
    try (var stub = new StubServer(WhatIfTest::answer)) {
      variables.putAll(Map.of("URL", stub.url(), "MODEL", "stub"));
      variables.put("ONLY", "10-dixit-clues 12-dixit-collapse");
      run(BLOCKS.get(2));
    }
    Map<String, Estimate> values = values();
    assertThat(values).containsAllEntriesOf(Values.read()).containsKey("listener.mine");
    assertThat(values.get("items.mine").value()).isEqualTo(84);
    assertThat(values.get("diff.over.mine.vs.human-moved").value()).isEqualTo(1);
    assertThat(values.get("verdict.collapse.mine").value()).isEqualTo(1);
    assertThat(root.resolve("figures/12-dixit-collapse/calibration.csv"))
        .content()
        .contains("mine");
    assertThat(TextFiles.read(root.resolve("build/report/index.html")).replaceAll("\\s+", " "))
        .contains("mine was added to the study", "Added to the study");
  }

  /** A simulated model, which calls its own clues over-specified and no others. */
  private static Response answer(Call call) {
    if (call.prompt().contains("CLUE:")) {
      return Response.chat("CLUE: " + SIMULATED_CLUE);
    }
    String code = call.prompt().contains(SIMULATED_CLUE) ? "over" : "calibrated";
    return Response.chat(
        call.prompt().contains("literalness")
            ? "{\"calibration\":\"%s\",\"literalness\":\"mixed\",\"reference\":\"none\"}"
                .formatted(code)
            : "{\"1\":10}");
  }

  private Map<String, Estimate> values() {
    return Values.read(root.resolve("figures/values.csv"));
  }

  private void run(String script) throws IOException {
    var shell = new ProcessBuilder("sh", "-ec", script).directory(root.toFile());
    shell.environment().keySet().removeAll(List.of("MAKEFLAGS", "MAKELEVEL"));
    shell.environment().putAll(variables);
    shell
        .environment()
        .merge("PATH", root.resolve("bin").toString(), (old, bin) -> bin + ":" + old);
    Process process = shell.redirectErrorStream(true).start();
    String output = process.inputReader().readAllAsString();
    assertThat(process.onExit().join().exitValue()).as(output).isZero();
  }
}
