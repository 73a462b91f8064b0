package ambiguity.tool.players;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ambiguity.data.TextFiles;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.cli.Main;
import ambiguity.tool.model.Model;
import ambiguity.tool.model.NamedPictures;
import ambiguity.tool.model.StubServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.junit.jupiter.api.io.TempDir;

/** A study folder, and the command line pointed at a stub server. */
abstract class PlayersFixture {
  @TempDir Path dir;
  String printed = "";
  String model = "Maker/Stub";

  /** Made-up cards, each of whose pictures holds nothing but the card's name. */
  void addCards(String... cards) {
    for (String card : cards) {
      TextFiles.write(dir.resolve("cards/" + card + ".png"), NamedPictures.png(card));
    }
  }

  /** The names of the made-up cards that a request shows, in order. */
  static List<String> shown(StubServer.Call call) {
    return call.pictures().stream().map(NamedPictures::name).toList();
  }

  /** Returns the exit code. */
  int run(StubServer stub, String command, String... options) {
    List<String> args = new ArrayList<>(List.of(command, dir.toString(), "--url", stub.url()));
    args.addAll(List.of("--model", model, "--retries", "0"));
    args.addAll(List.of(options));
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    int code = Main.commandLine().setOut(out).setErr(out).execute(args.toArray(String[]::new));
    printed = text.toString();
    return code;
  }

  /** Without built-in items, which the command always mixes in, and which must be fetched. */
  Player.Result code(StubServer stub, int limit, boolean constrain) {
    var coder =
        new Coder(
            new MixedClues(study(), List.of(), 0, new Scope(List.of(), limit)),
            new Player.Who(model, model),
            constrain);
    try (Model asked = stub.model(model, coder.log(log -> StubServer.offline(model, log)))) {
      return coder.play(asked);
    }
  }

  static void copy(Path from, Path to) throws IOException {
    try (var files = Files.walk(from)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        TextFiles.write(to.resolve(from.relativize(file)), Files.readAllBytes(file));
      }
    }
  }

  StudyFolder study() {
    return StudyFolder.read(dir);
  }

  /** The files that {@code git add .} would take. */
  List<String> visibleToGit() throws GitAPIException {
    try (Git git = Git.init().setDirectory(dir.toFile()).call()) {
      return List.copyOf(git.status().call().getUntracked());
    }
  }

  static void assumeFetched() {
    assumeTrue(ThirdParty.isFetched(), "needs 'make fetch'");
  }
}
