package ambiguity.tool.cli;

import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.folder.BuiltInClues;
import ambiguity.tool.folder.Sharing;
import ambiguity.tool.sheet.Deal;
import ambiguity.tool.sheet.Dealer;
import ambiguity.tool.sheet.SheetRequest;
import ambiguity.tool.sheet.Sheets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

@Command(
    name = "sheet",
    description =
        "Make blind sheets for coding or voting, as web pages and as CSV: for one person, or dealt to a group.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ambiguity sheet my-study --coder ann",
      "  ambiguity sheet my-study --coder ann --dimension humour",
      "  ambiguity sheet my-study --coder bo --listen",
      "  ambiguity sheet my-study --listen --people 40 --each 42",
      "  ambiguity sheet my-study --listen --coder lee --replaces person-07"
    })
final class SheetCommand extends FolderCommand {
  @Option(names = "--coder", paramLabel = "NAME", description = "Whose sheet it is.")
  String name = "";

  @ArgGroup(exclusive = false, heading = "%nTo deal votes to a group, with --listen:%n")
  @Nullable Group group;

  static final class Group {
    @Option(names = "--people", required = true, paramLabel = "N", description = "How many vote.")
    int people;

    @Option(names = "--each", required = true, paramLabel = "N", description = "Boards for each.")
    int each;

    @Option(names = "--voters", paramLabel = "N", description = "Votes for a clue (default: 5).")
    int voters = 5;

    @Option(names = "--sources", split = ",", paramLabel = "NAME", description = "Default: all.")
    List<String> sources = new ArrayList<>();

    @Option(
        names = "--group",
        paramLabel = "NAME",
        description = "Names them NAME-01 and so on (default: person).")
    String name = "person";
  }

  @Option(
      names = "--replaces",
      paramLabel = "NAME",
      description = "Take over this person's dealt sheet.")
  String absent = "";

  @Option(
      names = "--listen",
      description = "Ask for votes: shuffle the cards, hide the target, show each board once.")
  boolean listen;

  @Option(
      names = "--dimension",
      split = ",",
      paramLabel = "NAME",
      description = "Ask only about these dimensions of the codebook.")
  List<String> dimensions = new ArrayList<>();

  @Option(
      names = "--real-cards",
      description =
          "The person has the cards at hand: where a picture is missing, name the card and ask anyway.")
  boolean realCards;

  @Option(
      names = "--lower-case",
      negatable = true,
      description =
          "Hide capitals and a final full stop, since they can reveal who wrote a clue."
              + " The default for the built-in study and its samples.")
  @Nullable Boolean lowerCase;

  @Override
  void run(Path dir) {
    require(name.isEmpty() != (group == null), "Give either --coder, or --people with --each.");
    require(
        absent.isEmpty() || !name.isEmpty(), "--replaces needs the latecomer's name as --coder.");
    require(listen || (group == null && absent.isEmpty()), "Only votes are dealt: add --listen.");
    require(!listen || dimensions.isEmpty(), "--dimension is for coding, not --listen.");
    remark("Reading " + dir);
    StudyFolder study = StudyFolder.read(dir).requireClues();
    study.notes().forEach(this::remark);
    // Before any page is there for git to see.
    Sharing.update(study).forEach(this::remark);
    boolean builtIn =
        BuiltInClues.hasSample(study) || study.clues().stream().anyMatch(Clue::isThirdParty);
    boolean lower = lowerCase == null ? builtIn : lowerCase;
    var request =
        new SheetRequest(
            (group == null ? name : group.name).strip(), listen, lower, realCards, dimensions);
    if (group != null) {
      var size = new Deal.Size(group.people, group.each, group.voters);
      Dealer.Dealt dealt = Dealer.deal(study, request, size, group.sources);
      dealt.notes().forEach(this::remark);
      dealt.summary().forEach(this::say);
      say(
          "Sheets in %s: %d. Give each person one."
              .formatted(dir.resolve("sheets"), dealt.sheets().size()));
      say("Put the files that come back in " + dir.resolve("votes") + ", under any names.");
      return;
    }
    Sheets.Made sheet =
        absent.isEmpty()
            ? Sheets.make(study, request)
            : Dealer.takeOver(study, request, absent.strip());
    sheet.notes().forEach(this::remark);
    say("Clues on the sheet: %d. Send it to %s:".formatted(sheet.clues(), name));
    sheet.files().forEach(file -> say("  " + file));
    say("Put the file that comes back in " + sheet.answers() + ".");
  }

  private void require(boolean holds, String message) {
    if (!holds) {
      throw new ParameterException(spec.commandLine(), message);
    }
  }
}
