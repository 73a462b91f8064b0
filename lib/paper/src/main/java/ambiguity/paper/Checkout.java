package ambiguity.paper;

import ambiguity.data.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.Status;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;

/**
 * The project's files against their last commit.
 *
 * @param commit empty outside a repository, as in an unpacked archive
 * @param changes the paths that differ from that commit, or are new
 * @param committed that commit's results, or else the copy that {@code make} kept of them
 */
record Checkout(String commit, List<String> changes, Optional<Results> committed) {
  static Checkout of(Path root) {
    Supplier<Optional<Results>> kept =
        () -> withValues(Site.read(root.resolve("build/committed/figures")));
    // This folder only: a search upwards could find some enclosing repository.
    if (!Files.exists(root.resolve(".git"))) {
      return new Checkout("", List.of(), kept.get());
    }
    try (Repository repository = new FileRepositoryBuilder().setWorkTree(root.toFile()).build()) {
      ObjectId head = repository.resolve("HEAD");
      if (head == null) {
        return new Checkout("", List.of(), kept.get());
      }
      // A filter would start a program for each notebook.
      Config config = repository.getConfig();
      List.copyOf(config.getSubsections("filter")).forEach(f -> config.unsetSection("filter", f));
      Status status = Git.wrap(repository).status().call();
      var changes = new TreeSet<>(status.getUncommittedChanges());
      changes.addAll(status.getUntracked());
      var committed = withValues(figures(repository)).or(kept);
      return new Checkout(head.name(), List.copyOf(changes), committed);
    } catch (IOException | GitAPIException e) {
      throw new InputException("Cannot read the git repository: " + e.getMessage(), e);
    }
  }

  /** JGit would keep what it measures of the disk in the user's home, and run git to find files. */
  static void keepSettingsIn(Path folder) {
    FS.FileStoreAttributes.setBackground(true);
    SystemReader.setInstance(
        new SystemReader.Delegate(SystemReader.getInstance()) {
          @Override
          public FileBasedConfig openJGitConfig(Config parent, FS fs) {
            return new FileBasedConfig(parent, folder.resolve("jgit.config").toFile(), fs);
          }

          @Override
          public FileBasedConfig openSystemConfig(Config parent, FS fs) {
            return new FileBasedConfig(parent, folder.resolve("system.config").toFile(), fs);
          }
        });
  }

  private static Optional<Results> withValues(Map<String, byte[]> files) {
    return files.containsKey("values.csv") ? Optional.of(new Results(files)) : Optional.empty();
  }

  private static Map<String, byte[]> figures(Repository repository) throws IOException {
    Map<String, byte[]> files = new HashMap<>();
    ObjectId folder = repository.resolve("HEAD:figures");
    if (folder != null) {
      try (var walk = new TreeWalk(repository)) {
        walk.addTree(folder);
        walk.setRecursive(true);
        while (walk.next()) {
          files.put(walk.getPathString(), repository.open(walk.getObjectId(0)).getBytes());
        }
      }
    }
    return files;
  }
}
