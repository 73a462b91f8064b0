package ambiguity.tool.fetch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.data.InputException;
import ambiguity.data.Pin;
import ambiguity.data.TextFiles;
import ambiguity.data.Upstream;
import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.util.FS;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FetchTest {
  // From: echo 'hello' | git hash-object --stdin
  private static final String HELLO = "ce013625030ba8dba906f756967f9e9ca394464a";
  private static final Map<String, String> BLOBS = Map.of("data/a.txt", HELLO);

  @TempDir Path folder;
  private Path origin;
  private Path target;
  private String commit;

  @BeforeEach
  void makeRepositoryThatHasMovedOn() throws Exception {
    FS.FileStoreAttributes.setBackground(true);
    origin = folder.resolve("their copies/toy");
    target = Files.createDirectory(folder.resolve("upstream")).resolve("toy");
    try (Git git = Git.init().setDirectory(origin.toFile()).call()) {
      git.getRepository().getConfig().setBoolean("uploadpack", null, "allowAnySHA1InWant", true);
      git.getRepository().getConfig().save();
      commit = commit(git, "hello\n");
      commit(git, "hellO\n");
    }
  }

  private String commit(Git git, String text) throws Exception {
    TextFiles.write(origin.resolve("data/a.txt"), text);
    TextFiles.write(origin.resolve("unused.txt"), text);
    git.add().addFilepattern(".").call();
    return git.commit().setMessage("Change").setSign(false).call().name();
  }

  private Upstream source(String url, Map<String, String> blobs) {
    return new Upstream(new Pin("toy", url, commit, "", "", new TreeMap<>(blobs)), target);
  }

  private Upstream source(Map<String, String> blobs) {
    return source(origin.toUri().toString(), blobs);
  }

  private void assertRefused(ThrowingCallable fetch, String... words) {
    assertThatThrownBy(fetch).isInstanceOf(InputException.class).hasMessageContainingAll(words);
    assertThat(target.getParent()).isEmptyDirectory();
  }

  @Test
  void fetchesThePinnedFilesOfThePinnedCommit() {
    Fetch.fromGit(source(BLOBS));
    assertThat(target.resolve("data/a.txt")).hasContent("hello\n");
    assertThat(target.toFile().list()).containsExactly("data");
  }

  @Test
  void asksNobodyWhenTheFilesAreWhole() {
    Fetch.fromGit(source(BLOBS));
    Upstream gone = source(folder.resolve("gone").toUri().toString(), BLOBS);
    Fetch.fromGit(gone);
    assertThat(gone.isFetched()).isTrue();
  }

  @Test
  void noticesAndMendsLaterDamageAndClearsAKilledRun() {
    Upstream source = source(BLOBS);
    Fetch.fromGit(source);
    TextFiles.write(target.resolve("data/a.txt"), "hellO\n");
    TextFiles.write(target.resolveSibling(".partial-toy/files/data/a.txt"), "hel");
    assertThatThrownBy(() -> source.file("data/a.txt"))
        .hasMessageContaining("differs from the pinned");

    Fetch.fromGit(source);
    assertThat(source.file("data/a.txt")).hasContent("hello\n");
    assertThat(target.getParent().toFile().list()).containsExactly("toy");
  }

  @Test
  void refusesOtherBytesAndMissingFiles() {
    assertRefused(
        () -> Fetch.fromGit(source(Map.of("data/a.txt", "0".repeat(40)))), "data/a.txt", HELLO);
    assertRefused(
        () -> Fetch.fromGit(source(Map.of("data/a.txt", HELLO, "z", HELLO))), "z is missing");
  }

  @Test
  void checksLocalCopiesAlike() {
    Path copies = origin.getParent();
    assertRefused(() -> Fetch.fromCopies(source(BLOBS), copies), "a.txt differs", HELLO);
    assertRefused(() -> Fetch.fromCopies(source(Map.of("z", HELLO)), copies), "z is missing");

    TextFiles.write(origin.resolve("data/a.txt"), "hello\n");
    Fetch.fromCopies(source(BLOBS), copies);
    assertThat(target.resolve("data/a.txt")).hasContent("hello\n");
  }

  @Test
  void explainsADownloadThatBreaksOffAndAServerThatIsDown() throws Exception {
    var server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          boolean listing = exchange.getRequestMethod().equals("GET");
          String body =
              listing
                  ? packet("# service=git-upload-pack\n")
                      + "0000"
                      + packet(commit + " refs/heads/main\0multi_ack_detailed shallow\n")
                      + "0000"
                  : "0000" + packet("NAK\n") + "PACK";
          String type = "application/x-git-upload-pack-" + (listing ? "advertisement" : "result");
          exchange.getResponseHeaders().add("Content-Type", type);
          exchange.sendResponseHeaders(200, body.length());
          exchange.getResponseBody().write(body.getBytes(StandardCharsets.US_ASCII));
          exchange.close();
        });
    server.start();
    Upstream source = source("http://127.0.0.1:" + server.getAddress().getPort() + "/toy", BLOBS);
    try {
      assertRefused(() -> Fetch.fromGit(source), "Could not fetch toy", "UPSTREAM=");
    } finally {
      server.stop(0);
    }
    assertRefused(() -> Fetch.fromGit(source), "Could not fetch toy", "Check the network");
  }

  private static String packet(String text) {
    return "%04x%s".formatted(text.length() + 4, text);
  }
}
