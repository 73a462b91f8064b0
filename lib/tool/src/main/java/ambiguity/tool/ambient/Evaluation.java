package ambiguity.tool.ambient;

import ambiguity.stats.Seeds;
import ambiguity.tool.ambient.release.Example;
import ambiguity.tool.ambient.release.Release;
import ambiguity.tool.model.Model;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;

/** Puts a new model or classifier through AmbiEnt's tests. */
public final class Evaluation {
  /** The paper's tests. */
  public enum Test {
    GENERATION,
    TRUE_FALSE,
    CONTINUATION,
    MULTILABEL;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private final Release release;
  private final RunFolder folder;
  private final int limit;
  private final List<Example> shuffled;
  private final List<Example> dev;

  /**
   * Each test takes the first {@code limit} examples that suit it from one seeded order, so a
   * larger sample contains a smaller one, and reuses its replies.
   */
  public Evaluation(Release release, RunFolder folder, int limit) {
    this.release = release;
    this.folder = folder;
    this.limit = limit;
    dev = List.copyOf(release.examples("dev").values());
    shuffled =
        release.examples("test").values().stream()
            .sorted(
                Comparator.comparing(
                    example -> DigestUtils.sha256Hex(Seeds.SEED + ":" + example.id())))
            .toList();
  }

  /** What a run would ask, a line for each test. */
  public String plan(Model model, Set<Test> tests, PromptStyle style, int samples) {
    return tests.stream()
        .sorted()
        .map(test -> test + ": " + benchmark(test, style, samples).plan(model))
        .collect(Collectors.joining("\n"));
  }

  /** Runs the tests, and writes their results. */
  public RunNotes run(Model model, Set<Test> tests, PromptStyle style, int samples) {
    if (tests.contains(Test.CONTINUATION)) {
      model.requireScoring();
    }
    Scoreboard board = new Scoreboard(model.name());
    tests.stream().sorted().forEach(test -> benchmark(test, style, samples).run(model, board));
    return publish(board);
  }

  /** Writes the pairs that a classifier must score. */
  public RunNotes writePairs() {
    RunNotes notes = new RunNotes();
    folder.writePairs("pairs.csv", pairs(), notes);
    return notes;
  }

  /** The ids of all pairs, whatever the limit. */
  public Set<String> ids() {
    return NamedPair.of(dev, shuffled).stream().map(NamedPair::name).collect(Collectors.toSet());
  }

  /** Runs the multilabel test on a classifier, and writes the results. */
  public RunNotes score(String name, Labeller classifier) {
    Scoreboard board = new Scoreboard(name);
    MultilabelBenchmark.score(pairs(), classifier, board);
    return publish(board);
  }

  private RunNotes publish(Scoreboard board) {
    // A run with nothing to show must not replace the results of an earlier one.
    if (board.lines.stream().anyMatch(line -> line.score().isDefined())) {
      Path page = ScoreReport.write(board, folder.root().resolve("scores"), board.notes::add);
      board.notes.add(ScoreReport.text(board) + "\n\nWrote " + page);
    }
    return board.notes;
  }

  private Benchmark benchmark(Test test, PromptStyle style, int samples) {
    Predicate<Example> ambiguous = example -> !example.flagged().isEmpty();
    return switch (test) {
      case GENERATION -> GenerationBenchmark.of(release, sample(Example::isOneSided), style);
      case TRUE_FALSE -> new TrueFalseBenchmark(sample(ambiguous), style);
      case CONTINUATION -> ContinuationBenchmark.of(release, sample(ambiguous), style, samples);
      case MULTILABEL -> new MultilabelBenchmark(pairs(), style);
    };
  }

  private List<NamedPair> pairs() {
    return NamedPair.of(dev, sample(_ -> true));
  }

  private List<Example> sample(Predicate<Example> suits) {
    return shuffled.stream().filter(suits).limit(limit).toList();
  }
}
