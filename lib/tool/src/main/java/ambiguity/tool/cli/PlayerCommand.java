package ambiguity.tool.cli;

import ambiguity.data.InputException;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.folder.Sharing;
import ambiguity.tool.model.Model;
import ambiguity.tool.model.Outcome;
import ambiguity.tool.players.Player;
import ambiguity.tool.players.Scope;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command in which a model plays a part in a study folder. */
abstract class PlayerCommand extends FolderCommand {
  private static final int MOST_NAMED = 10;

  @Mixin ModelOptions options = new ModelOptions();

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "Ask about the first N only, as a trial.")
  int limit = Integer.MAX_VALUE;

  @Option(
      names = "--cards",
      split = ",",
      paramLabel = "CARD",
      description = "Ask about these cards only, as in 1,2,3.")
  List<String> cards = new ArrayList<>();

  @Option(
      names = "--name",
      description = "What the study's files call the model (default: as --model).")
  String name = "";

  abstract Player player(StudyFolder study, Player.Who who, Scope scope);

  @Override
  void run(Path dir) {
    options.check();
    options.require(limit >= 1, "--limit must be 1 or more");
    StudyFolder study = StudyFolder.read(dir);
    study.notes().forEach(this::remark);
    if (!options.dryRun) {
      Sharing.update(study).forEach(this::remark);
    }
    Player player =
        player(
            study,
            new Player.Who(options.model, name.isBlank() ? options.model : name),
            new Scope(cards, limit));
    player.notes().forEach(this::remark);
    try (Model model = options.open(player.log(options::read))) {
      if (options.dryRun) {
        say(player.plan(model));
      } else {
        show(player.play(model));
      }
    }
  }

  private void show(Player.Result result) {
    Map<String, Outcome> outcomes = result.outcomes();
    say(
        outcomes.isEmpty()
            ? "Nothing to ask."
            : "Replies: " + Outcome.tally(outcomes.values()) + ".");
    for (Outcome outcome : Outcome.values()) {
      List<String> ids =
          outcomes.keySet().stream().filter(id -> outcomes.get(id) == outcome).toList();
      if (outcome != Outcome.ANSWERED && !ids.isEmpty()) {
        String named = String.join(", ", ids.subList(0, Math.min(ids.size(), MOST_NAMED)));
        say("  " + outcome.label() + ": " + named + (ids.size() > MOST_NAMED ? ", ..." : ""));
      }
    }
    say(result.report());
    if (outcomes.values().stream().anyMatch(Outcome::isPending)) {
      throw new InputException(
          "Some requests have no reply yet. Run again with a server to ask for those only.");
    }
    if (!outcomes.isEmpty() && result.answers() == 0) {
      throw new InputException(
          "No reply was usable; the log shows what came. See --bare and --tries for clues, and --constrain for code and listen.");
    }
  }
}
