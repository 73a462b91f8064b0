package ambiguity.tool.sheet;

import ambiguity.data.InputException;
import ambiguity.data.Json;
import ambiguity.dixit.Dimension;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.files.Resources;
import ambiguity.tool.model.Picture;
import ambiguity.tool.page.Page;
import com.samskivert.mustache.Mustache;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Gatherers;

/** A sheet as one HTML file. It holds only what the person sees, in the order they see it. */
final class SheetPage {
  /** Mail adds a third to this, and many servers take no more than 10 MB. */
  private static final int PICTURES_AIM = 7_000_000;

  private static final int PICTURES_LIMIT_MB = 100;
  private static final int PICTURE_PIXELS = 900;
  private static final int PICTURES_AT_ONCE = 4;

  /** A picture, and the bytes that it may take. The sheets of a deal share what was made of it. */
  record Scaled(Path file, int length) {}

  /** The picture is a data address, or empty. */
  record Card(String name, String picture) {}

  /** Cards and questions are positions in the lists of {@link Data}. */
  record Item(String id, String clue, List<Integer> cards, List<Integer> questions, String note) {}

  /** A follow-up is asked once the question named {@code after} has got {@code afterCode}. */
  record Question(
      String name,
      String text,
      List<String> codes,
      List<String> meanings,
      String after,
      String afterCode) {}

  record Data(
      String name,
      boolean listening,
      String download,
      List<Question> questions,
      List<Card> cards,
      List<Item> items) {}

  private record Face(String card, boolean pictured) {}

  private final StudyFolder study;
  private final String instructions;
  private final boolean listening;
  private final List<Dimension> dimensions;
  private final List<Card> cards;
  private final List<Item> items = new ArrayList<>();
  private final AtomicLong pictureBytes = new AtomicLong();

  SheetPage(StudyFolder study, Task task, List<Task.Entry> entries, Map<Scaled, String> scaled) {
    this.study = study;
    instructions = Page.markdown(task.instructions());
    listening = task instanceof ListeningTask;
    dimensions = task instanceof CodingTask coding ? coding.asked(entries) : List.of();
    Map<Face, Integer> faces = new LinkedHashMap<>();
    for (Task.Entry entry : entries) {
      // To a listener, a board's only picture would point to the target.
      boolean pictured = !listening || study.pictures().keySet().containsAll(entry.cards());
      List<Integer> shown = new ArrayList<>();
      for (String card : entry.cards()) {
        shown.add(faces.computeIfAbsent(new Face(card, pictured), _ -> faces.size()));
      }
      List<Integer> asked = entry.questions().asked().stream().map(dimensions::indexOf).toList();
      items.add(new Item(entry.key(), entry.text(), shown, asked, entry.questions().note()));
    }
    int places = entries.stream().mapToInt(entry -> entry.cards().size()).sum();
    int length = PICTURES_AIM / Math.clamp(study.pictures().size(), 1, places);
    cards =
        faces.keySet().stream()
            .gather(Gatherers.mapConcurrent(PICTURES_AT_ONCE, face -> card(face, length, scaled)))
            .toList();
  }

  private Card card(Face face, int length, Map<Scaled, String> scaled) {
    Path file = face.pictured() ? study.pictures().get(face.card()) : null;
    if (file == null) {
      return new Card(face.card(), "");
    }
    String picture =
        scaled.computeIfAbsent(
            new Scaled(file, length), _ -> Picture.read(file).dataUrl(PICTURE_PIXELS, length));
    if (pictureBytes.addAndGet(picture.length()) > PICTURES_LIMIT_MB * 1_000_000L) {
      throw new InputException(
          "%s: a sheet holds at most %d MB of pictures. Use fewer cards, or smaller pictures."
              .formatted(file.getParent(), PICTURES_LIMIT_MB));
    }
    // A coder needs no name where there is a picture, and a name might say whose clue it is.
    return new Card(listening ? face.card() : "", picture);
  }

  private static Question question(Dimension dimension) {
    String usual = "Which of these fits the clue best for “" + dimension.name() + "”?";
    Dimension.Answer after = dimension.onlyIf().orElse(new Dimension.Answer("", ""));
    return new Question(
        dimension.name(),
        dimension.question().isEmpty() ? usual : dimension.question(),
        dimension.codes(),
        dimension.meanings(),
        after.dimension(),
        after.code());
  }

  String html(String name, String download) {
    List<Question> questions = dimensions.stream().map(SheetPage::question).toList();
    Data data = new Data(name, listening, download, questions, cards, items);
    return Mustache.compiler()
        .compile(resource("sheet.html"))
        .execute(
            Map.of(
                "name",
                name,
                "listening",
                listening,
                "instructions",
                instructions,
                "data",
                Json.forScript(data),
                "style",
                resource("sheet.css"),
                "script",
                resource("answers.js") + resource("sheet.js")));
  }

  private static String resource(String name) {
    return Resources.text(SheetPage.class, name);
  }
}
