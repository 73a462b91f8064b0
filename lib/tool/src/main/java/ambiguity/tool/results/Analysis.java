package ambiguity.tool.results;

import ambiguity.data.InputException;
import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import ambiguity.dixit.PeoplesVotes;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.report.Prose;
import ambiguity.tool.files.Directories;
import ambiguity.tool.files.OwnFiles;
import ambiguity.tool.folder.Baseline;
import ambiguity.tool.folder.Sharing;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Runs notebook 40 on a folder. Nothing in {@code results/} changes until all of it is ready. */
public final class Analysis {
  /** A process that a signal ends has this status plus the signal's number. */
  private static final int SIGNALLED = 128;

  private final CompletableFuture<Boolean> cleared = new CompletableFuture<>();
  private final Path dir;
  private final Path results;
  private final Path stage;
  private final String baseline;
  private final Consumer<String> progress;

  /** An empty {@code baseline} means the folder's own. */
  public Analysis(Path dir, String baseline, Consumer<String> progress) {
    this.dir = dir;
    this.baseline = baseline;
    this.progress = progress;
    results = dir.resolve("results");
    stage = results.resolve(".stage-analysis").toAbsolutePath();
  }

  /** Returns the page of results. */
  public Path run() {
    boolean large = check();
    try {
      Files.createDirectories(results);
      try (var lock =
          FileChannel.open(
              results.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        if (lock.tryLock() == null) {
          throw new InputException(dir + " is already being analysed.");
        }
        // One name for the stage, so that the next run clears what a killed one left.
        Directories.delete(stage);
        try {
          publish(execute(large));
        } finally {
          Directories.delete(stage);
        }
      } finally {
        cleared.complete(true);
      }
    } catch (IOException e) {
      throw new InputException(results + ": cannot be written: " + TextFiles.reason(e), e);
    }
    return results.resolve("index.html");
  }

  /** Bad input is refused here, seconds before a kernel would have started. Says if it is large. */
  private boolean check() {
    progress.accept("Reading " + dir);
    StudyFolder folder = StudyFolder.read(dir);
    int clues = folder.cluesById().size();
    Baseline chosen = Baseline.of(folder, baseline);
    progress.accept(
        "Clues: %s. Rows of codes: %s. Rows of votes: %s. Baseline: %s."
            .formatted(
                Prose.count(clues),
                Prose.count(folder.codings().size()),
                Prose.count(folder.votes().size()),
                chosen.source().isEmpty() ? "none" : chosen.source()));
    folder.notes().forEach(progress);
    Sharing.update(folder).forEach(progress);
    String turnout = Turnout.of(new PeoplesVotes(folder), folder.sources()).sentences();
    if (!turnout.isEmpty()) {
      progress.accept(turnout);
    }
    if (!chosen.note().isEmpty()) {
      progress.accept(chosen.note());
    }
    return clues + folder.codings().size() + folder.votes().size() > 30_000
        || folder.sources().size() + folder.listed().size() > 40;
  }

  private NotebookCopy execute(boolean large) throws IOException {
    OwnFiles own = new OwnFiles(results);
    NotebookCopy notebook = NotebookCopy.in(results, own);
    own.checkRoom(notebook.edited() ? NotebookCopy.EXECUTED : NotebookCopy.NAME);
    progress.accept(
        notebook.edited()
            ? "Running your edited " + notebook.source()
            : "Running the project's notebooks/" + NotebookCopy.NAME);
    Path staged = stage.resolve(NotebookCopy.NAME);
    notebook.writeTo(staged, baseline);
    var runner =
        new ProcessBuilder(
            Project.file("build/env/bin/python").toString(),
            "-I",
            Project.file("environment/run_notebook.py").toString(),
            "--progress",
            "--folder=" + results.toAbsolutePath(),
            "--exhibits=" + stage.resolve("figures"),
            "--values=" + stage.resolve("values.csv"),
            staged.toString());
    runner.environment().put("AMBIGUITY_JIT_LEVEL", large ? "4" : "1");
    Process process = runner.redirectErrorStream(true).start();
    // An interrupt ends the notebook too, and waits until no stage is left behind.
    Runnable stop =
        () -> {
          process.toHandle().destroy();
          cleared.join();
        };
    Runtime.getRuntime().addShutdownHook(new Thread(stop));
    try (var lines = process.inputReader(StandardCharsets.UTF_8)) {
      lines
          .lines()
          .map(line -> line.replace(staged + "", notebook.source() + ""))
          .forEach(progress);
    }
    int status = process.onExit().join().exitValue();
    if (status > SIGNALLED) {
      throw new InputException("Stopped. Earlier results are unchanged.");
    }
    if (status != 0) {
      throw notebook.edited()
          ? notebook.failure(
              "The error is above. If it was copied from an earlier version, see docs/changelog.md.")
          : new IllegalStateException(
              "The notebook did not finish. Earlier results are unchanged.");
    }
    return notebook;
  }

  private void publish(NotebookCopy notebook) throws IOException {
    // Asked again, since the user may have saved a file while the notebook ran.
    OwnFiles own = new OwnFiles(results);
    boolean edited = notebook.edited() || own.isUsers(NotebookCopy.NAME);
    String executed = edited ? NotebookCopy.EXECUTED : NotebookCopy.NAME;
    Files.move(stage.resolve(NotebookCopy.NAME), stage.resolve(executed));
    ResultsPage.write(stage, String.valueOf(dir.toRealPath().getFileName()), executed);
    own.replaceWith(stage, progress);
  }
}
