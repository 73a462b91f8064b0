package ambiguity.paper;

import static org.assertj.core.api.Assertions.assertThat;

import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import java.nio.file.Path;
import java.util.Map;
import org.eclipse.jgit.api.Git;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckoutTest {
  @TempDir Path folder;
  private Path root;
  private String commit;

  @BeforeEach
  void commitAShareOfOneTenth() throws Exception {
    Checkout.keepSettingsIn(Project.file("build/cache"));
    root = folder.resolve("project");
    share(root, "0.1");
    try (Git git = Git.init().setDirectory(root.toFile()).call()) {
      git.add().addFilepattern(".").call();
      commit = git.commit().setMessage("Start").setSign(false).call().name();
    }
  }

  private static void share(Path project, String value) {
    TextFiles.write(
        project.resolve("figures/values.csv"),
        PaperTest.HEADER + "a," + value + ",,,9,12-x,share,,cell-1\n");
  }

  private static String committedShare(Path project) {
    return Checkout.of(project).committed().orElseThrow().values.get("a").shown();
  }

  @Test
  void hasTheCommitItsResultsAndWhatDiffersFromIt() {
    assertThat(Checkout.of(root).changes()).isEmpty();
    share(root, "0.25");
    TextFiles.write(root.resolve("new.txt"), "");
    assertThat(Checkout.of(root).commit()).isEqualTo(commit);
    assertThat(Checkout.of(root).changes()).containsExactly("figures/values.csv", "new.txt");
    share(root.resolve("build/committed"), "0.3");
    assertThat(committedShare(root)).as("the commit, not the kept copy").isEqualTo("10%");
  }

  @Test
  void aLinkedWorktreeIsACheckout() {
    // The layout that gitrepository-layout(5) gives.
    Path linked = folder.resolve("linked");
    Path own = root.resolve(".git/worktrees/linked");
    TextFiles.write(linked.resolve(".git"), "gitdir: " + own + "\n");
    TextFiles.write(own.resolve("gitdir"), linked.resolve(".git") + "\n");
    TextFiles.write(own.resolve("commondir"), "../..\n");
    TextFiles.write(own.resolve("HEAD"), commit + "\n");
    share(linked, "0.25");
    assertThat(committedShare(linked)).isEqualTo("10%");
  }

  @Test
  void aProjectUnpackedInsideAnotherRepositoryUsesItsKeptCopy() {
    Path unpacked = root.resolve("unpacked");
    share(unpacked, "0.25");
    assertThat(Checkout.of(unpacked).commit()).isEmpty();
    assertThat(Checkout.of(unpacked).committed()).isEmpty();
    share(unpacked.resolve("build/committed"), "0.3");
    assertThat(committedShare(unpacked)).isEqualTo("30%");
  }

  @Test
  void inputsHaveGitsBlobIds() {
    TextFiles.write(root.resolve("data/a.txt"), "hello\n");
    // From: echo 'hello' | git hash-object --stdin
    assertThat(Provenance.blobs(root, "data"))
        .isEqualTo(Map.of("data/a.txt", "ce013625030ba8dba906f756967f9e9ca394464a"));
  }
}
