package ambiguity.tool.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ambiguity.data.CsvFile;
import ambiguity.data.CsvRow;
import ambiguity.data.Problems;
import ambiguity.data.Project;
import ambiguity.data.Tables;
import ambiguity.data.TextFiles;
import ambiguity.dixit.ClueText;
import ambiguity.dixit.Study;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.cli.Main;
import ambiguity.tool.files.Directories;
import com.google.common.collect.ObjectArrays;
import com.google.common.io.MoreFiles;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;

/** Made-up study folders for tests. */
public final class Folders {
  /** Two sources on three cards; the first two clues share a board, and the last has none. */
  public static final String CLUES =
      """
      id,source,card,clue,others
      clue-h1,human,1,NA,4 5
      clue-r1,robot,1,=1+1,5 4
      clue-h2,human,2,</script><script>document.title='run'</script>,4 6
      clue-r2,robot,2,"50% & $5, ""or""
      so",5 6
      clue-h3,human,3,月亮,7 8
      clue-r3,robot,3,007,
      """;

  private Folders() {}

  /** Writes files, given as name, text, name, text and so on, and reads the folder. */
  public static StudyFolder with(Path dir, String... files) {
    for (int i = 0; i < files.length; i += 2) {
      TextFiles.write(dir.resolve(files[i]), files[i + 1]);
    }
    return StudyFolder.read(dir);
  }

  /** Gives each card a picture that is as many pixels wide as its number. */
  public static void draw(Path dir, int... cards) throws IOException {
    Files.createDirectories(dir.resolve("cards"));
    for (int card : cards) {
      var picture = new BufferedImage(card, 10, BufferedImage.TYPE_INT_RGB);
      ImageIO.write(picture, "png", dir.resolve("cards/" + card + ".png").toFile());
    }
  }

  /** Copies one of the folders that are stored beside the tests. */
  static void copy(String stored, Path to) {
    copy(Project.file("lib/tool/src/test/resources/ambiguity/tool/folder/" + stored), to);
  }

  static void copy(Path from, Path to) {
    for (Path file : MoreFiles.fileTraverser().breadthFirst(from)) {
      if (Files.isRegularFile(file)) {
        TextFiles.write(to.resolve(from.relativize(file)), TextFiles.bytes(file));
      }
    }
  }

  /** Runs a command that must succeed, and returns what it printed. */
  static String run(String command, Path dir, String... options) {
    var text = new StringWriter();
    var out = new PrintWriter(text);
    String[] arguments =
        ObjectArrays.concat(new String[] {command, dir.toString()}, options, String.class);
    assertThat(Main.commandLine().setOut(out).setErr(out).execute(arguments))
        .as("%s", text)
        .isZero();
    return text.toString();
  }

  /** The files that {@code git add .} would take. */
  static Set<String> visibleToGit(Path dir) throws GitAPIException {
    try (Git git = Git.init().setDirectory(dir.toFile()).call()) {
      return git.status().call().getUntracked();
    }
  }

  /** Copies what git would commit, none of which may be the study's third-party content. */
  static void cloneInto(Path dir, Path clone, StudyFolder study) throws GitAPIException {
    List<String> secrets = new ArrayList<>();
    for (Clue clue : BuiltInClues.referring(study.clues())) {
      if (clue.isThirdParty() && clue.text().contains(" ")) {
        secrets.add(ClueText.blind(clue.text()));
      }
      if (!clue.origin().round().isEmpty()) {
        secrets.add(String.join(" ", clue.others()));
      }
    }
    for (String file : visibleToGit(dir)) {
      byte[] bytes = TextFiles.bytes(dir.resolve(file));
      assertThat(file.startsWith("cards/") ? bytes.length : 0).as(file).isLessThan(1000);
      assertThat(new String(bytes, UTF_8).toLowerCase(Locale.ROOT))
          .as(file)
          .doesNotContain(secrets);
      TextFiles.write(clone.resolve(file), bytes);
    }
  }

  /** All that is analysed of each clue: everything but its text. */
  static String numbers(Study study) {
    var names = study.items().columnNames().stream().filter(name -> !name.startsWith("clue"));
    return Tables.csv(study.items().selectColumns(names.toArray(String[]::new)));
  }

  /** As on a machine that has not run {@code make fetch}. */
  static <T> T unfetched(Supplier<T> work) throws IOException {
    Path bare = Files.createTempDirectory("unfetched");
    Files.createSymbolicLink(bare.resolve("data"), Project.file("data"));
    String root = System.setProperty("ambiguity.root", bare.toString());
    try {
      assertThat(ThirdParty.isFetched()).isFalse();
      return work.get();
    } finally {
      System.setProperty("ambiguity.root", root);
      Directories.delete(bare);
    }
  }

  public static List<CsvRow> rows(Path file) {
    Problems problems = new Problems();
    List<CsvRow> rows = CsvFile.read(file, problems, "id").rows();
    problems.refuseIfAny();
    return rows;
  }

  /** Gives every row of a CSV sheet the same answers, and saves it as {@code answers}. */
  public static void fill(Path sheet, Path answers, Map<String, String> cells) {
    CsvFile file = CsvFile.read(sheet, new Problems(), "id");
    List<List<String>> rows = new ArrayList<>(List.of(file.columns()));
    for (CsvRow row : file.rows()) {
      rows.add(file.columns().stream().map(c -> cells.getOrDefault(c, row.text(c))).toList());
    }
    TextFiles.write(answers, Tables.csv(rows));
  }
}
