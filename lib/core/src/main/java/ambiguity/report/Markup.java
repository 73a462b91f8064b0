package ambiguity.report;

import ambiguity.data.Tables;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A table's header and rows as CSV, Markdown or HTML. In each, a cell's text stays text. */
public final class Markup {
  private Markup() {}

  /** The table as CSV, in which no cell is a formula to a spreadsheet. */
  public static String csv(List<List<String>> rows) {
    return Tables.csv(
        rows.stream().map(row -> row.stream().map(Tables::spreadsheetSafe).toList()).toList());
  }

  /** The table as Markdown. */
  public static String markdown(List<List<String>> rows) {
    return join(rows.subList(0, 1), Markup::markdownText, "| ", " | ", " |\n")
        + "| --- ".repeat(rows.getFirst().size())
        + "|\n"
        + join(rows.subList(1, rows.size()), Markup::markdownText, "| ", " | ", " |\n");
  }

  /** The table as an HTML element. */
  public static String html(List<List<String>> rows) {
    return "<table>\n<thead>"
        + join(rows.subList(0, 1), Markup::htmlText, "<tr><th>", "</th><th>", "</th></tr>")
        + "</thead>\n<tbody>\n"
        + join(
            rows.subList(1, rows.size()), Markup::htmlText, "<tr><td>", "</td><td>", "</td></tr>\n")
        + "</tbody>\n</table>\n";
  }

  /** Text that HTML shows as typed, also within an attribute in double quotes. */
  public static String htmlText(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  /** HTML for a cell's output, in which JupyterLab would typeset text between dollar signs. */
  public static String withoutMaths(String html) {
    return html.replace("$", "<span>$</span>");
  }

  /** Text that Markdown shows as typed, also within a table. */
  public static String markdownText(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]<>|&$~]", "\\\\$0").replaceAll("\\R", "<br>");
  }

  static String join(
      List<List<String>> rows,
      UnaryOperator<String> escape,
      String start,
      String between,
      String end) {
    return rows.stream()
        .map(row -> row.stream().map(escape).collect(Collectors.joining(between, start, end)))
        .collect(Collectors.joining());
  }
}
