package ambiguity.paper;

import static org.assertj.core.api.Assertions.assertThat;

import ambiguity.data.TextFiles;
import java.nio.file.Path;
import java.util.Map;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.util.FS;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProvenanceTest {
  @Test
  void hasTheCommitTheChangesAndTheBlobIds(@TempDir Path root) throws Exception {
    FS.FileStoreAttributes.setBackground(true);
    String commit;
    try (Git git = Git.init().setDirectory(root.toFile()).call()) {
      TextFiles.write(root.resolve("data/a.txt"), "hellO\n");
      git.add().addFilepattern(".").call();
      commit = git.commit().setMessage("Start").setSign(false).call().name();
    }
    assertThat(Provenance.of(root, "data").changes()).isEmpty();
    TextFiles.write(root.resolve("data/a.txt"), "hello\n");
    TextFiles.write(root.resolve("new.txt"), "");

    Provenance state = Provenance.of(root, "data");
    assertThat(state.commit()).isEqualTo(commit);
    assertThat(state.changes()).containsExactly("data/a.txt", "new.txt");
    // From: echo 'hello' | git hash-object --stdin
    assertThat(state.blobs())
        .isEqualTo(Map.of("data/a.txt", "ce013625030ba8dba906f756967f9e9ca394464a"));
    assertThat(Provenance.of(root.resolve("data")).commit()).as("inside a checkout").isEmpty();
  }
}
