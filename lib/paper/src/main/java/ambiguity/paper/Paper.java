package ambiguity.paper;

import ambiguity.data.InputException;
import ambiguity.data.TextFiles;
import ambiguity.dixit.Verdict;
import ambiguity.report.Exhibit;
import ambiguity.report.Markup;
import ambiguity.report.Prose;
import ambiguity.stats.Estimate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills the paper's {@code {{placeholders}}} from the results. docs/report.md lists them. */
final class Paper {
  private static final Pattern PLACEHOLDER =
      Pattern.compile("(\\s*)\\{\\{([^\\s}]*)\\s*([^}]*)}}?");

  /** The pictures that the filled text shows, by the name that it gives them. */
  final Map<String, byte[]> figures = new HashMap<>();

  private final Results results;
  private final List<ClueBrowser.Entry> clues;

  Paper(Results results, List<ClueBrowser.Entry> clues) {
    this.results = results;
    this.clues = clues;
  }

  /** The text for Quarto. A refusal names every line that the results no longer support. */
  String fill(String source) {
    List<String> problems = new ArrayList<>();
    String text =
        PLACEHOLDER
            .matcher(source)
            .replaceAll(
                match -> {
                  try {
                    String filled = fill(match.group(2), List.of(match.group(3).split("\\s+")));
                    return filled.isEmpty() ? "" : "$1" + Matcher.quoteReplacement(filled);
                  } catch (InputException | NumberFormatException e) {
                    long line = source.substring(0, match.start(2)).lines().count();
                    problems.add("docs/paper/paper.qmd, line " + line + ": " + e.getMessage());
                    return "";
                  }
                });
    if (!problems.isEmpty()) {
      throw new InputException(String.join("\n", problems));
    }
    return text;
  }

  private String fill(String kind, List<String> words) {
    String id = words.getFirst();
    List<String> rest = words.subList(1, words.size());
    return switch (kind) {
      case "number" -> link(id, show(id, 1, rest));
      case "percent" -> link(id, show(id, 100, rest) + "%");
      case "points" -> link(id, show(id, 100, rest));
      case "interval" ->
          link(id, show(id + ":low", 100, rest) + " to " + show(id + ":high", 100, rest));
      case "verdict" -> link(id, Verdict.ofScore(number(id)).toString());
      case "published" -> published(id);
      case "expect" -> expect(words);
      case "figure" -> figure(id);
      case "cell" -> cell(id);
      case "clue" -> clue(id, rest);
      default -> throw new InputException("there is no placeholder called " + kind);
    };
  }

  private double number(String term) {
    String[] parts = term.split(":", 2);
    Estimate estimate = results.value(parts[0]);
    double number =
        switch (parts.length == 1 ? "" : parts[1]) {
          case "" -> estimate.value();
          case "low" -> estimate.low();
          case "high" -> estimate.high();
          case "n" -> estimate.n();
          default -> Double.NaN;
        };
    if (Double.isNaN(number)) {
      throw new InputException(term + " is undefined");
    }
    return number;
  }

  private String show(String term, int scale, List<String> decimals) {
    double number = scale * number(term);
    return decimals.isEmpty()
        ? Prose.count(number).replace('-', '−')
        : Prose.fixed(number, Integer.parseInt(decimals.getFirst()));
  }

  private String link(String term, String text) {
    String id = term.split(":", 2)[0];
    return "[%s](%s \"%s\")".formatted(text, results.cell(id), term);
  }

  private String published(String id) {
    return results.rows(Results.AMBIENT_CLAIMS).stream()
        .filter(claim -> id.equals(claim.getField("id")))
        .map(
            claim ->
                "[%s](claims.html?text=%2$s \"published %2$s\")"
                    .formatted(claim.getField("published"), id))
        .findFirst()
        .orElseThrow(() -> new InputException("no published value has the id " + id));
  }

  /** Checks a chain such as {@code a > b > 0.5}, and shows nothing. */
  private String expect(List<String> chain) {
    if (chain.size() < 3 || chain.size() % 2 == 0) {
      throw new InputException("expect needs a comparison, such as a > b");
    }
    for (int i = 0; i + 2 < chain.size(); i += 2) {
      double left = operand(chain.get(i));
      double right = operand(chain.get(i + 2));
      String relation = left < right ? "<" : left > right ? ">" : "=";
      if (!relation.equals(chain.get(i + 1))) {
        throw new InputException(
            "the text expects %s, but the results give %s %s %s. Rewrite the sentence."
                .formatted(String.join(" ", chain.subList(i, i + 3)), left, relation, right));
      }
    }
    return "";
  }

  private double operand(String term) {
    return term.matches("-?[\\d.]+") ? Double.parseDouble(term) : number(term);
  }

  private Exhibit exhibit(String path) {
    String notebook = path.split("/", 2)[0];
    return results.exhibits(notebook).stream()
        .filter(e -> e.kind() == Exhibit.Kind.FIGURE && path.equals(notebook + "/" + e.name()))
        .findFirst()
        .orElseThrow(() -> new InputException("no notebook makes the figure " + path));
  }

  private String figure(String path) {
    exhibit(path);
    String place = ExhibitsPage.place(path + ".png");
    figures.put(place, TextFiles.bytes(results.folder.resolve(path + ".png")));
    return place;
  }

  private String cell(String path) {
    String cell = exhibit(path).cell();
    return "[Notebook %s, %s](%s)"
        .formatted(
            path.substring(0, 2),
            cell.replace('-', ' '),
            Results.address(path.split("/", 2)[0], cell));
  }

  /** Quotes one of the project's own clues, if every panel that coded it gave it these codes. */
  private String clue(String id, List<String> codes) {
    ClueBrowser.Entry clue =
        clues.stream()
            .filter(entry -> entry.id().equals(id) && entry.own())
            .findFirst()
            .orElseThrow(() -> new InputException(id + " is none of the project's own clues"));
    if (!clue.consensus().values().stream().allMatch(given -> given.values().containsAll(codes))) {
      throw new InputException(
          "the text expects " + codes + ", but " + id + " has " + clue.consensus());
    }
    return "[“%s”](clues.html?text=%2$s \"clue %2$s\")"
        .formatted(Markup.markdownText(clue.text()), id);
  }
}
