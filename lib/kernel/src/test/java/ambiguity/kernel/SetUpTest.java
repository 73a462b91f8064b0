package ambiguity.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import com.google.common.hash.Hashing;
import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The download of micromamba, from a server on this machine; locks; stamps. */
class SetUpTest {
  private static final byte[] PROGRAM = "#!/bin/sh\n".getBytes(StandardCharsets.UTF_8);

  private Workspace project;
  private HttpServer mirror;
  private volatile byte[] served = PROGRAM;

  /** A machine with no conda client, on which the script's pin is that of a stand-in. */
  @BeforeEach
  void bareMachine(@TempDir Path folder) throws Exception {
    assumeTrue(System.getProperty("os.name").equals("Linux"), "needs Linux");
    project = new Workspace(folder);
    String pin = "pinned=" + Hashing.sha256().hashBytes(PROGRAM);
    String script = TextFiles.read(Project.file("environment/client"));
    TextFiles.write(project.file("environment/client"), script.replaceAll("pinned=\\w+", pin));
    TextFiles.write(project.file("environment/platform"), "echo linux-64");
    project.shell(
        """
        chmod +x environment/*; mkdir bin home
        for tool in curl sha256sum mkdir rm mv chmod; do cp "$(command -v $tool)" bin; done
        """);
    mirror = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    mirror.createContext(
        "/2.9.0-0/micromamba-linux-64",
        exchange -> {
          try (exchange) {
            exchange.sendResponseHeaders(200, PROGRAM.length);
            exchange.getResponseBody().write(served);
            exchange.getResponseBody().flush();
          }
        });
    mirror.start();
  }

  @AfterEach
  void stop() {
    if (mirror != null) {
      mirror.stop(0);
    }
  }

  private String client() throws Exception {
    return project.shell(
        "env -i HOME=home PATH=bin MICROMAMBA_MIRROR=http://127.0.0.1:%d environment/client || echo failed"
            .formatted(mirror.getAddress().getPort()));
  }

  @Test
  void aChangedFileIsNeverKept() throws Exception {
    served = "#!/bin/zz\n".getBytes(StandardCharsets.UTF_8);
    assertThat(client()).contains("not the pinned micromamba", "failed");
    assertThat(project.file("build/micromamba")).isEmptyDirectory();
  }

  @Test
  void aBrokenDownloadIsMadeGoodByTheSameCommand() throws Exception {
    served = new byte[] {'#'};
    assertThat(client()).contains("could not be downloaded", "failed");
    assertThat(project.file("build/micromamba")).isEmptyDirectory();

    served = PROGRAM;
    assertThat(client()).contains("Downloading micromamba 2.9.0").doesNotContain("failed");
    assertThat(project.file("build/micromamba/micromamba")).isExecutable();
    assertThat(client()).doesNotContain("Downloading");
    assertThat(project.file("home")).isEmptyDirectory();
  }

  @Test
  void aPlatformWithNoPinIsToldWhatWorks() throws Exception {
    project.shell("echo 'echo osx-arm64' >environment/platform");
    assertThat(client()).contains("osx-arm64", "install micromamba", "failed");
  }

  @Test
  void everyEnvironmentHasACurrentLockThatNamesNoHost() throws Exception {
    var files =
        project.shell("find '%s/environment' '%1$s/.ci' -name '*.yml'".formatted(Project.root()));
    assertThat(files.lines())
        .isNotEmpty()
        .allSatisfy(
            file ->
                assertThat(Path.of(file.replaceFirst("yml$", "linux-64.lock")))
                    .content()
                    .as("make locks FILES=%s", file)
                    .contains("# For " + project.shell("cksum <'" + file + "'"))
                    .doesNotContain("://"));
  }

  @Test
  void aStampFollowsContentAndNotDates() throws Exception {
    Files.createDirectory(project.file("src"));
    String rewritten =
        "; touch -t 200101010000 s/sum old; '%s' s/sum src; find s/sum -newer old"
            .formatted(Project.file("environment/changed"));
    project.shell("mkdir s; echo 1 >'src/a b'; echo 1 >src/c" + rewritten);

    assertThat(project.shell("touch src/*" + rewritten)).isEmpty();
    assertThat(project.shell("echo 2 >'src/a b'; touch -t 199901010000 src/*" + rewritten))
        .isNotEmpty();
    assertThat(project.shell("rm src/c" + rewritten)).isNotEmpty();
  }
}
