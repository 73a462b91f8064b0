package ambiguity.tool.ambient;

import ambiguity.tool.model.Model;

/** One of the paper's tests, on chosen examples. */
interface Benchmark {
  /** What a run would ask. */
  String plan(Model model);

  /** Asks what the model's log lacks, and scores what it then holds. */
  void run(Model model, Scoreboard board);
}
