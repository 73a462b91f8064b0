package ambiguity.tool.cli;

import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.players.Coder;
import ambiguity.tool.players.Listener;
import ambiguity.tool.players.MixedClues;
import ambiguity.tool.players.Player;
import ambiguity.tool.players.Scope;
import ambiguity.tool.trained.TrainedVotes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The two commands in which a model judges clues. */
abstract class JudgeCommand extends PlayerCommand {
  private static final int MIX = 120;

  @Option(
      names = "--source",
      split = ",",
      paramLabel = "NAME",
      description = "Judge these sources only, and people's built-in clues for the same cards.")
  List<String> sources = new ArrayList<>();

  @Option(
      names = "--mix",
      paramLabel = "N",
      description =
          "Built-in items to mix in, balanced over sources (default: "
              + MIX
              + ", or 0 with --source).")
  @Nullable Integer mix;

  @Option(
      names = "--constrain",
      description = "Send a JSON schema, so that the server allows only replies in the right form.")
  boolean constrain;

  final MixedClues clues(StudyFolder study, Scope scope, int leastMixedIn) {
    int size = Objects.requireNonNullElse(mix, sources.isEmpty() ? MIX : 0);
    int least = sources.isEmpty() ? leastMixedIn : 0;
    options.require(size >= least, "--mix must be " + least + " or more");
    return new MixedClues(study, sources, size, scope);
  }

  @Command(
      name = "code",
      description = "Have a vision model apply the codebook, blind to who wrote each clue.",
      footerHeading = "%nExample:%n",
      footer = {
        "  ambiguity code my-study --url URL --model NAME",
        "  ambiguity code data/raw/dixit --source my-model --url URL --model NAME"
      })
  static final class Code extends JudgeCommand {
    // Fewer would say little about how the model differs from the stored coders.
    private static final int LEAST_MIXED_IN = 100;

    @Override
    Player player(StudyFolder study, Player.Who who, Scope scope) {
      return new Coder(clues(study, scope, LEAST_MIXED_IN), who, constrain);
    }
  }

  @Command(
      name = "listen",
      description = "Have a vision model vote on each clue's board, without being told the target.",
      footerHeading = "%nExample:%n",
      footer = {
        "  ambiguity listen my-study --url URL --model NAME",
        "  ambiguity listen my-study --trained --deck standard"
      })
  static final class Listen extends JudgeCommand {
    @Option(
        names = "--trained",
        description =
            "Use the listener trained on real rounds of the standard deck; it needs no server.")
    boolean trained;

    @Option(
        names = "--deck",
        paramLabel = TrainedVotes.STANDARD,
        description =
            "With --trained: the cards have the standard deck's numbers. Needed once, unless pictures show it.")
    @Nullable String deck;

    @Override
    void run(Path dir) {
      options.require(
          deck == null || (trained && deck.equalsIgnoreCase(TrainedVotes.STANDARD)),
          "--deck goes with --trained, which knows one deck: --deck standard");
      if (trained) {
        int given = spec.commandLine().getParseResult().matchedOptionsSet().size();
        options.require(
            given == (deck == null ? 1 : 2), "--trained takes no other option than --deck");
        TrainedVotes.write(dir, deck != null).forEach(this::say);
      } else {
        super.run(dir);
      }
    }

    @Override
    Player player(StudyFolder study, Player.Who who, Scope scope) {
      return new Listener(clues(study, scope, 0), who, constrain);
    }
  }
}
