package ambiguity.tool.sheet;

import static ambiguity.tool.folder.Folders.CLUES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.data.CsvRow;
import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import ambiguity.dixit.Coding;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.files.Directories;
import ambiguity.tool.folder.Folders;
import ambiguity.tool.folder.ReplacedPictures;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SheetsTest {
  private static final String HEADER = "id,source,card,clue,others\n";

  @TempDir Path dir;

  private Sheets.Made sheet(String clues, String name, boolean listening) {
    var _ = Folders.with(dir, "clues.csv", clues);
    return make(new SheetRequest(name, listening, false, true, List.of()));
  }

  private Sheets.Made make(SheetRequest request) {
    return Sheets.make(StudyFolder.read(dir), request);
  }

  private Sheets.Made about(String... dimensions) {
    return make(new SheetRequest("ann", false, false, false, List.of(dimensions)));
  }

  private static List<String> column(Sheets.Made sheet, String name) {
    return Folders.rows(sheet.files().getLast()).stream().map(row -> row.text(name)).toList();
  }

  /** Each clue's text is its id, on a board of its own whose other cards are a and b. */
  private static List<String> numbered(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> "c%d,human,t%d,c%d,a b\n".formatted(i, i, i))
        .toList();
  }

  @Test
  void showsTextAsTypedButNeitherSourceNorId() throws IOException {
    Sheets.Made sheet = sheet(CLUES, "ann", false);
    assertThat(column(sheet, "clue")).contains("NA", "007", "'=1+1", "月亮", "50% & $5, \"or\"\nso");
    assertThat(column(sheet, "note"))
        .containsOnlyOnce("Not asked: calibration (the clue has no board).");
    for (Path file : sheet.files()) {
      assertThat(Files.readString(file)).doesNotContain("human", "robot", "clue-h", "clue-r");
    }
    assertThat(column(make(new SheetRequest("bo", false, true, false, List.of())), "clue"))
        .contains("na");
  }

  @Test
  void eachCoderHasAnOrderAndIdsOfTheirOwnThatStay() {
    String clues = HEADER + String.join("", numbered(30));
    Sheets.Made ann = sheet(clues, "Ann B", false);
    Sheets.Made other = sheet(clues, "ann-b", false);
    assertThat(column(ann, "clue")).isNotEqualTo(column(other, "clue"));
    assertThat(column(ann, "id")).doesNotContainAnyElementsOf(column(other, "id"));
    assertThat(sheet(HEADER + String.join("", numbered(30).reversed()), "Ann B", false))
        .isEqualTo(ann);
  }

  @Test
  void idsResolveAfterTheCluesAreSortedAndExtended() {
    Sheets.Made sheet = sheet(HEADER + String.join("", numbered(5)), "ann", false);
    CsvRow chosen = Folders.rows(sheet.files().getLast()).get(2);
    StudyFolder later =
        Folders.with(
            dir,
            "clues.csv",
            HEADER + String.join("", numbered(9).reversed()),
            "codes/ann.csv",
            "id,coder,reference\n" + chosen.get("id") + ",ann,idiom\n");
    assertThat(later.codings())
        .containsExactly(new Coding(chosen.get("clue"), "ann", Map.of("reference", "idiom")));
  }

  @Test
  void anEditedClueIsNoticedButAnAddedBoardIsNot() {
    Folders.fill(
        sheet(CLUES, "ann", false).files().getLast(),
        dir.resolve("codes/ann.csv"),
        Map.of("reference", "none"));
    assertThat(Folders.with(dir, "clues.csv", CLUES.replace("007,", "007,4 5")).codings())
        .hasSize(6);
    for (String edit : List.of("3,月,7 8", "9,月亮,7 8", "3,月亮,7 9")) {
      assertThatThrownBy(() -> Folders.with(dir, "clues.csv", CLUES.replace("3,月亮,7 8", edit)))
          .hasMessageContaining("clue clue-h3 has changed");
    }
  }

  @Test
  void aReplacedPictureIsRefusedUntilItIsAccepted() throws IOException {
    Folders.draw(dir, 1, 2, 3, 9);
    Sheets.Made first = sheet(HEADER + "a,human,1,x,2 3\n", "bo", true);
    Files.move(dir.resolve("cards/9.png"), dir.resolve("cards/2.png"), REPLACE_EXISTING);
    Sheets.Made second = make(new SheetRequest("bo", true, false, false, List.of()));
    Folders.fill(second.files().getLast(), dir.resolve("votes/bo.csv"), Map.of("card", "1"));
    assertThat(StudyFolder.read(dir).votes()).hasSize(1);

    Folders.fill(first.files().getLast(), dir.resolve("votes/bo.csv"), Map.of("card", "1"));
    assertThatThrownBy(() -> StudyFolder.read(dir)).hasMessageContaining("ambiguity accept");
    assertThat(ReplacedPictures.accept(dir, List.of("2"))).isEqualTo(1);
    assertThat(StudyFolder.read(dir).votes()).hasSize(1);
  }

  @Test
  void neverReplacesSomeonesWork() throws IOException {
    var _ = Folders.with(dir, "codebook.csv", "dimension,scale,code\nmood,nominal,sad\n");
    Sheets.Made first = sheet(CLUES, "ann", false);
    Folders.fill(first.files().getLast(), first.files().getLast(), Map.of("mood", "sad"));
    String work = Files.readString(first.files().getLast());
    assertThat(sheet(CLUES, "ann", false).files().getLast()).hasFileName("ann-codes-2-sheet.csv");
    assertThat(first.files().getLast()).hasContent(work);

    TextFiles.write(dir.resolve("codes/ann-codes.csv"), work);
    Directories.delete(dir.resolve("sheets"));
    assertThatThrownBy(() -> sheet(CLUES, "Ann", false))
        .hasMessageContaining("coded them already: 6");
    Sheets.Made next = sheet(CLUES + "new,human,1,more,4 5\n", "ann", false);
    assertThat(column(next, "clue")).containsExactly("more");
    assertThat(Files.readString(next.files().getFirst()))
        .contains("\"download\":\"ann-codes-2.csv\"");
  }

  @Test
  void listenersSeeABoardOnceAndShareOutItsClues() {
    String clues = CLUES + "moved,human,3,月亮,4 7\n";
    List<String> heard = new ArrayList<>();
    for (String name : List.of("bo", "cy")) {
      Sheets.Made sheet = sheet(clues, name, true);
      assertThat(column(sheet, "clue")).hasSize(4).containsOnlyOnce("月亮").doesNotContain("007");
      assertThat(sheet(clues, name, true)).isEqualTo(sheet);
      heard.addAll(column(sheet, "clue"));
    }
    assertThat(heard).containsOnlyOnce("NA", "'=1+1");
  }

  @Test
  void aListenerIsNotShownABoardAgainAfterVoting() {
    var _ =
        Folders.with(
            dir, "clues.csv", CLUES, "votes/bo.csv", "id,listener,card,votes\nclue-h1,bo,4,1\n");
    assertThat(column(sheet(CLUES, "bo", true), "clue")).hasSize(3).doesNotContain("NA", "'=1+1");
  }

  @Test
  void theTargetIsAnywhereOnTheBoard() {
    Sheets.Made sheet = sheet(HEADER + String.join("", numbered(600)), "bo", true);
    var places =
        column(sheet, "board").stream()
            .collect(Collectors.groupingBy(b -> b.indexOf('t'), Collectors.counting()));
    // 200 are expected in each place, and 120 is seven standard deviations fewer.
    assertThat(places.values()).hasSize(3).allMatch(count -> count > 120);
  }

  @Test
  void aListenersPageIsTheSameWhicheverCardIsTheTarget() throws IOException {
    Folders.draw(dir, 1, 2, 3, 4);
    String clues = HEADER + "a,human,1,x,2 3\nb,robot,4,y,5 6\n";
    String page = Files.readString(sheet(clues, "bo", true).files().getFirst());
    // The only picture of the second board is its target's, so it is not shown.
    assertThat(page.split("base64", -1)).hasSize(4);

    // Under the same ids, other targets and sources give the same bytes.
    StudyFolder swapped =
        Folders.with(dir, "clues.csv", HEADER + "a,robot,3,x,1 2\nb,human,6,y,4 5\n");
    List<CsvRow> keys = Folders.rows(dir.resolve("keys/bo-votes.csv"));
    String table = Files.readString(dir.resolve("keys/bo-votes.csv"));
    for (CsvRow key : keys) {
      var clue = swapped.clues().get(key.get("id").equals("a") ? 0 : 1);
      table = table.replace(key.get("fingerprint"), clue.fingerprint());
    }
    for (CsvRow key : keys) {
      table = table.replace(key.get("pictures"), "");
    }
    TextFiles.write(dir.resolve("keys/bo-votes.csv"), table);
    Directories.delete(dir.resolve("sheets"));
    assertThat(
            Files.readString(
                Sheets.make(swapped, new SheetRequest("bo", true, false, true, List.of()))
                    .files()
                    .getFirst()))
        .isEqualTo(page);
  }

  @Test
  void warnsOfWhatTheCluesThemselvesGiveAway() {
    String clues = HEADER + "a,human,1,x,2 3\nb,robot,1,A cat.,4 5 6\n";
    assertThat(String.join(" ", sheet(clues, "ann", false).notes()))
        .contains("boards differ in size", "--lower-case");
  }

  @Test
  void aTargetThatWouldStandOutByRecurringGoesToDifferentListeners() {
    String clues = HEADER + "a,human,1,x,2 3\nb,robot,1,y,4 5\n";
    List<String> heard = new ArrayList<>();
    for (String name : List.of("bo", "cy")) {
      Sheets.Made sheet = sheet(clues, name, true);
      assertThat(sheet.notes())
          .contains("Clues left off, as targets that recur would stand out: 1.");
      heard.addAll(column(sheet, "clue"));
    }
    assertThat(heard).containsExactlyInAnyOrder("x", "y");
  }

  @Test
  void aQuestionThatNeedsAMissingPictureIsNotAsked() throws IOException {
    Folders.draw(dir, 1, 2, 3);
    var _ =
        Folders.with(
            dir, "clues.csv", HEADER + "a,human,1,x,2 3\nb,human,2,y,4 5\nc,human,4,z,1 2\n");
    assertThat(column(about("calibration"), "clue")).containsExactly("x");
    assertThat(column(about("Literalness"), "clue")).containsExactlyInAnyOrder("x", "y");
    assertThat(column(about(), "clue")).hasSize(3);
    Sheets.Made votes = make(new SheetRequest("bo", true, false, false, List.of()));
    assertThat(column(votes, "clue")).containsExactly("x");
    assertThat(votes.notes()).anyMatch(note -> note.endsWith("(see --real-cards): 2."));
  }

  @Test
  void aSheetForOneDimensionAsksOnlyWhereItIsOpen() {
    String codes =
        "id,coder,reference\nclue-h1,ann,cultural\nclue-h2,ann,none\nclue-h3,bo,cultural\n";
    var _ = Folders.with(dir, "clues.csv", CLUES, "codes/a.csv", codes);
    assertThat(column(about("reference"), "clue")).hasSize(4).doesNotContain("NA");
    Sheets.Made domain = about("domain");
    assertThat(column(domain, "clue")).containsExactly("NA");
    assertThat(domain.files().getLast())
        .content()
        .contains("id,coder,clue,card,others,domain,note");
    assertThatThrownBy(() -> about("humor"))
        .hasMessageContaining("It has calibration, literalness");
  }

  @Test
  void aPhotoIsScaledAndLosesWhatElseItsFileHolds() throws IOException {
    var photo = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(1800, 1200, BufferedImage.TYPE_INT_RGB), "jpeg", photo);
    photo.write("taken at home".getBytes(StandardCharsets.UTF_8));
    TextFiles.write(dir.resolve("cards/1.jpg"), photo.toByteArray());
    String page =
        Files.readString(sheet(HEADER + "a,human,1,x,\n", "ann", false).files().getFirst());
    byte[] shown = Base64.getDecoder().decode(page.split("base64,", -1)[1].split("\"", -1)[0]);
    assertThat(new String(shown, StandardCharsets.ISO_8859_1)).doesNotContain("taken at home");
    assertThat(ImageIO.read(new ByteArrayInputStream(shown)).getHeight()).isEqualTo(600);
  }

  /** Each would take 144 MB if it were decoded whole. */
  @Test
  void photosOf48MegapixelsNeedLittleMemory() throws IOException {
    var photo = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(8000, 6000, BufferedImage.TYPE_3BYTE_BGR), "jpeg", photo);
    for (int card = 1; card <= 6; card++) {
      TextFiles.write(dir.resolve("cards/" + card + ".jpg"), photo.toByteArray());
    }
    var _ = Folders.with(dir, "clues.csv", HEADER + "a,human,1,x,2 3 4 5 6\n");
    var run =
        new ProcessBuilder(
            Project.file("lib/bin/ambiguity").toString(),
            "sheet",
            dir.toString(),
            "--coder=bo",
            "--listen");
    run.environment().put("JAVA_TOOL_OPTIONS", "-Xmx200m");
    assertThat(
            run.redirectErrorStream(true)
                .redirectOutput(Redirect.DISCARD)
                .start()
                .onExit()
                .join()
                .exitValue())
        .isZero();
    assertThat(Files.readString(dir.resolve("sheets/bo-votes-sheet.html")).split("image/jpeg", -1))
        .hasSize(7);
  }

  @Test
  void neverShowsACardsDescription() throws IOException {
    var _ = Folders.with(dir, "cards.csv", "card,description\n1,A heron\n4,A heron\n");
    Folders.draw(dir, 1, 2, 3);
    for (boolean listening : List.of(true, false)) {
      assertThat(sheet(CLUES, "ann", listening).files())
          .allSatisfy(file -> assertThat(file).content().doesNotContain("heron"));
    }
  }

  @Test
  void runsAtOnceLoseNoKeys() throws IOException {
    var _ = Folders.with(dir, "clues.csv", HEADER + String.join("", numbered(3000)));
    String program = Project.file("lib/bin/ambiguity").toString();
    List<Process> runs = new ArrayList<>();
    for (String option : List.of("--real-cards", "--dimension=reference", "--lower-case")) {
      var run = new ProcessBuilder(program, "sheet", dir.toString(), "--coder=ann", option);
      runs.add(run.redirectErrorStream(true).redirectOutput(Redirect.DISCARD).start());
    }
    assertThat(runs).allMatch(run -> run.onExit().join().exitValue() == 0);
    var keys =
        Folders.rows(dir.resolve("keys/ann-codes.csv")).stream()
            .map(row -> row.get("key"))
            .collect(Collectors.toSet());
    for (String number : List.of("", "-2", "-3")) {
      assertThat(Folders.rows(dir.resolve("sheets/ann-codes" + number + "-sheet.csv")))
          .allMatch(row -> keys.contains(row.get("id")));
    }
  }
}
