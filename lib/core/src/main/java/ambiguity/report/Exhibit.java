package ambiguity.report;

import ambiguity.data.Json;
import java.nio.file.Path;
import java.util.List;

/**
 * One line of a notebook's {@code exhibits.jsonl}.
 *
 * @param name the stem of its files
 * @param text a caption, or the finding itself, as plain text
 * @param rows a table's header and rows; empty for the other kinds
 * @param cell the id of the notebook's cell that made it, which the runner fills in
 * @param width a figure's width in points; 0 for the other kinds
 * @param height the same for its height, without the caption that its files have on top
 */
public record Exhibit(
    Kind kind,
    String name,
    String text,
    List<List<String>> rows,
    String cell,
    int width,
    int height) {
  /** The name of the file that lists a notebook's exhibits. */
  public static final String INDEX = "exhibits.jsonl";

  /** A finding or a table, from a cell that is not known yet. */
  public Exhibit(Kind kind, String name, String text, List<List<String>> rows) {
    this(kind, name, text, rows, "", 0, 0);
  }

  /** CSS for a figure's {@code img} that hides the caption in it, on a page that has it as text. */
  public String withoutCaption() {
    return "aspect-ratio: %d / %d; object-fit: cover; object-position: bottom"
        .formatted(width, height);
  }

  /** What a notebook can put in the report. */
  public enum Kind {
    /** A computed sentence. */
    FINDING,
    /** A picture with its numbers. */
    FIGURE,
    /** Rows under a caption. */
    TABLE
  }

  /** The exhibits in a notebook's folder, in the order it made them. */
  public static List<Exhibit> in(Path folder) {
    return Json.lines(folder.resolve(INDEX), Exhibit.class);
  }
}
