package ambiguity.tool.cli;

import ambiguity.data.Tables;
import ambiguity.data.TextFiles;
import ambiguity.dixit.BuiltIn;
import ambiguity.dixit.folder.Names;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.players.Player;
import ambiguity.tool.players.Scope;
import ambiguity.tool.players.Storyteller;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "clues",
    description =
        "Have a vision model write a clue for each picture in cards/, or for the fetched deck.",
    footerHeading = "%nExample:%n",
    footer = "  ambiguity clues my-study --prompt minimal --url URL --model NAME")
final class CluesCommand extends PlayerCommand {
  @Option(names = "--prompt", description = "A prompt of the protocol: minimal or allusive.")
  String prompt = "";

  @Option(names = "--prompt-file", paramLabel = "FILE", description = "Your own prompt instead.")
  @Nullable Path file;

  @Option(
      names = "--source",
      paramLabel = "NAME",
      description = "What the study calls these clues (default: model and prompt).")
  String source = "";

  @Option(
      names = "--run",
      paramLabel = "K",
      description = "Each run samples new clues, for each card's K-th board (default: 1).")
  int number = 1;

  @Option(
      names = "--tries",
      paramLabel = "N",
      description = "Ask up to N times while a reply holds no clue (default: 1).")
  int tries = 1;

  @Option(
      names = "--bare",
      description =
          "Do not ask for a line that starts CLUE:, and take any reply of one line. For a very small model, or an older source.")
  boolean bare;

  @Override
  Player player(StudyFolder study, Player.Who who, Scope scope) {
    options.require(prompt.isEmpty() != (file == null), "Give one of --prompt and --prompt-file");
    options.require(number >= 1 && number <= 1000, "--run must be 1 to 1000");
    options.require(
        tries >= 1 && tries <= Storyteller.MOST_TRIES,
        "--tries must be 1 to " + Storyteller.MOST_TRIES);
    Map<String, String> prompts = new LinkedHashMap<>();
    for (var row : Tables.read(BuiltIn.FOLDER.resolve("prompts.csv"), "prompt", "text")) {
      prompts.put(row.getString("prompt"), row.getString("text"));
    }
    String label = Names.key(prompt);
    String text = prompts.getOrDefault(label, "");
    if (file == null) {
      options.require(
          !text.isEmpty(), "--prompt must be one of: " + String.join(", ", prompts.keySet()));
    } else {
      text = Storyteller.prompt(TextFiles.read(file), study, who);
      options.require(!text.isEmpty(), file + " is empty");
      // An edited prompt makes a new source.
      label = "prompt-" + DigestUtils.sha256Hex(text).substring(0, 6);
    }
    String called = source.isEmpty() ? who.name() + "-" + label : source.strip();
    options.require(
        called.matches("[\\p{L}\\p{N}].*"), "--source must start with a letter or digit");
    if (bare) {
      remark(
          "With --bare, a refusal of one line counts as a clue. Read the clues before you use them.");
    }
    return new Storyteller(
        study, who, new Storyteller.Brief(called, text, number, tries, bare), scope);
  }
}
