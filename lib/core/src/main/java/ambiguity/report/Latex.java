package ambiguity.report;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A captioned table that fits the line. It needs booktabs, and longtable if it passes a page. */
final class Latex {
  private static final int ROWS_ON_A_PAGE = 28;

  /** How many characters of the footnote size fit a line of 470 points. */
  private static final int LINE = 104;

  /** The space between two columns, in characters. */
  private static final int GAP = 2;

  /** Where a long id or path may be broken. */
  private static final Pattern BREAK = Pattern.compile("(?<=[./_])(?=\\p{L})");

  private static final Pattern NEW_LINE = Pattern.compile("\\R|\\t");

  /** Text that stops pdfLaTeX, or that XeLaTeX's usual font drops in silence. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[^ -~\\xA0-\\xFFĀ-ĥĨ-ķĹ-ľŁ-ňŌ-ťŨ-ž–—‘’“”…€−∞≤≥→]+");

  private Latex() {}

  /** Text in other scripts is marked in its place, and printed if the document says how. */
  static String table(String caption, List<List<String>> rows) {
    String table = layout(caption, rows);
    return table.contains("\\otherscript{")
        ? "% To print all text, define \\otherscript first, as a switch to a font that has it.\n"
            + "\\providecommand{\\otherscript}[1]{[?]}\n"
            + layout(
                caption + " Any [?] is text that this font cannot print; see the CSV file.", rows)
        : table;
  }

  private static String layout(String caption, List<List<String>> rows) {
    int[] least = longest(rows, Pattern.compile("[ \n]|" + BREAK));
    int[] whole = longest(rows, Pattern.compile("\n"));
    int needed = IntStream.of(least).sum();
    int wanted = IntStream.of(whole).sum();
    // Each column has room for its longest word, and a share of what is left.
    double spare = Math.clamp((LINE - needed) / Math.max(1.0, wanted - needed), 0, 1);
    double line = Math.max(LINE, needed);
    String columns =
        IntStream.range(0, least.length)
            .mapToObj(i -> (least[i] + spare * (whole[i] - least[i])) / line - 0.0005)
            .map(
                share ->
                    String.format(Locale.ROOT, "p{\\dimexpr%.3f\\linewidth-2\\tabcolsep}", share))
            .collect(Collectors.joining());
    String size =
        (needed > LINE ? "\\scriptsize" : "\\footnotesize") + "\\setlength{\\tabcolsep}{3pt}";
    String head = "\\toprule\n" + lines(rows.subList(0, 1)) + "\\midrule\n";
    String body = lines(rows.subList(1, rows.size())) + "\\bottomrule\n";
    String title = "\\caption{" + escape(caption) + "}";
    return rows.size() > ROWS_ON_A_PAGE
        ? "{%s\n\\begin{longtable}{%s}\n%s\\tabularnewline\n%s\\endfirsthead\n%s\\endhead\n%s\\end{longtable}}\n"
            .formatted(size, columns, title, head, head, body)
        : "\\begin{table}\n\\centering\n%s\n%s\n\\begin{tabular}{%s}\n%s%s\\end{tabular}\n\\end{table}\n"
            .formatted(title, size, columns, head, body);
  }

  /** For each column, the longest piece of any cell, with the gap. */
  private static int[] longest(List<List<String>> rows, Pattern between) {
    return IntStream.range(0, rows.getFirst().size())
        .map(
            i ->
                GAP
                    + rows.stream()
                        .flatMap(row -> Stream.of(between.split(row.get(i), -1)))
                        .mapToInt(String::length)
                        .max()
                        .orElse(0))
        .toArray();
  }

  private static String lines(List<List<String>> rows) {
    return Markup.join(rows, Latex::cell, "", " & ", " \\tabularnewline\n");
  }

  private static String cell(String text) {
    return Stream.of(BREAK.split(text, -1))
        .map(Latex::escape)
        .collect(Collectors.joining("\\allowbreak ", "\\raggedright ", ""));
  }

  private static String escape(String text) {
    StringBuilder escaped = new StringBuilder();
    for (int c : NEW_LINE.matcher(text).replaceAll(" ").codePoints().toArray()) {
      escaped.append(
          switch (c) {
            case '&', '%', '$', '#', '_', '{', '}' -> "\\" + Character.toString(c);
            case '\\' -> "\\textbackslash{}";
            case '~' -> "\\textasciitilde{}";
            case '^' -> "\\textasciicircum{}";
            case '<' -> "\\textless{}";
            case '>' -> "\\textgreater{}";
            case '|' -> "\\textbar{}";
            case '−' -> "$-$";
            case '∞' -> "$\\infty$";
            case '≤' -> "$\\le$";
            case '≥' -> "$\\ge$";
            case '→' -> "$\\to$";
            default -> Character.toString(c);
          });
    }
    return UNPRINTABLE.matcher(escaped).replaceAll("\\\\otherscript{$0}");
  }
}
