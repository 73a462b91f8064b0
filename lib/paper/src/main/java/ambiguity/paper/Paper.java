package ambiguity.paper;

import ambiguity.data.InputException;
import ambiguity.dixit.Verdict;
import ambiguity.report.Exhibit;
import ambiguity.report.Exhibit.Kind;
import ambiguity.report.Prose;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The paper's text with its {@code {{placeholders}}} filled. docs/report.md lists them. */
final class Paper {
  private static final Pattern PLACEHOLDER =
      Pattern.compile("(\\s*)\\{\\{([^\\s}]*)\\s*([^}]*)}}?");
  private static final Pattern AFTER_FLOAT = Pattern.compile("(\\{#(fig|tbl)-[^}]*}|\\|)\\z");
  private static final Pattern CODE_OR_PROSE = Pattern.compile("(`[^`\\r\\n]+`)|[^`]+|`");
  private static final int MOST_DECIMALS = 12;

  /** One of the project's own clues, with its codes by panel and dimension. */
  record Quote(String text, Map<String, Map<String, String>> codes) {}

  /** A figure and its PNG file, which has a caption of its own. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Picture(Exhibit figure, byte[] png) {}

  /** The results do not bear the text out. Unlike a mistyped placeholder, this gives a draft. */
  private static final class Contradicted extends RuntimeException {
    private static final long serialVersionUID = 1;

    Contradicted(String why) {
      super(why);
    }
  }

  /** Markdown for Quarto, with the marks that docs/paper/paper.lua acts on. */
  final String text;

  /** What the results do not bear out, each with its line. */
  final List<String> contradictions = new ArrayList<>();

  /** The ids of the values that the text shows or relies on. */
  final Set<String> cited = new HashSet<>();

  /** The figures that the text shows, by the name that it gives their pictures. */
  final Map<String, Picture> figures = new TreeMap<>();

  private final Results results;
  private final Results before;
  private final Function<String, Optional<Quote>> clues;

  /** Whatever differs from {@code before} is marked, and has its old value beside it. */
  Paper(String source, Results results, Results before, Function<String, Optional<Quote>> clues) {
    this.results = results;
    this.before = before;
    this.clues = clues;
    var filled = new StringBuilder();
    Matcher match = PLACEHOLDER.matcher(source);
    while (match.find()) {
      match.appendReplacement(filled, "");
      Supplier<String> line = () -> "line " + source.substring(0, match.start(2)).lines().count();
      String kind = match.group(2);
      try {
        String part = fill(kind, List.of(match.group(3).split("\\s+")));
        filled.append(part.isEmpty() ? "" : match.group(1) + part);
      } catch (Contradicted e) {
        contradictions.add(line.get() + ": " + e.getMessage());
        String why =
            "[%s]{#contradicted-%d .why}"
                .formatted(plain(contradictions.getLast()), contradictions.size());
        filled.append(
            switch (kind) {
              case "expect" -> (AFTER_FLOAT.matcher(filled).find() ? "\n\n" : "") + why;
              case "figure" -> match.group(1) + "missing.svg";
              case "table" -> match.group(1) + "| ?? |\n|---|\n| " + why + " |";
              default -> match.group(1) + "(??)" + why;
            });
      } catch (InputException | NumberFormatException e) {
        throw new InputException("docs/paper/paper.qmd, " + line.get() + ": " + e.getMessage(), e);
      }
    }
    text = match.appendTail(filled).toString();
  }

  private String fill(String kind, List<String> words) {
    String id = words.getFirst();
    List<String> rest = words.subList(1, words.size());
    return switch (kind) {
      case "number", "percent", "points", "interval", "verdict" ->
          value(kind, id, rest.isEmpty() ? 0 : Integer.parseInt(rest.getFirst()));
      case "published" -> published(id);
      case "expect" -> expect(words);
      case "figure" -> figure(id);
      case "table" -> table(id);
      case "finding" -> finding(id);
      case "cell" -> cell(id);
      case "clue" -> clue(id, rest);
      default -> throw new InputException("there is no placeholder called " + kind);
    };
  }

  private String value(String kind, String term, int decimals) {
    String shown = show(results, kind, term, decimals);
    String link = "[%s](%s \"%s\")".formatted(shown, results.address(term.split(":", 2)[0]), term);
    try {
      // The old value gets as many decimals as it takes to see that it differs.
      for (int more = decimals; more < MOST_DECIMALS; more++) {
        String old = show(before, kind, term, more);
        if (!old.equals(show(results, kind, term, more))) {
          return moved(link, "was " + old);
        }
      }
      return link;
    } catch (Contradicted | InputException e) {
      return moved(link, "new");
    }
  }

  private static String moved(String now, String note) {
    return "[%s [%s]{.was}]{.moved}".formatted(now, note);
  }

  private String show(Results from, String kind, String term, int decimals) {
    return switch (kind) {
      case "verdict" -> Verdict.ofScore(number(from, term)).toString();
      case "interval" ->
          digits(from, kind, term + ":low", decimals)
              + " to "
              + digits(from, kind, term + ":high", decimals);
      default -> digits(from, kind, term, decimals) + (kind.equals("percent") ? "%" : "");
    };
  }

  /** A share is multiplied by 100. AmbiEnt's values are in per cent already. */
  private String digits(Results from, String kind, String term, int decimals) {
    double number = number(from, term);
    Value value = from.value(term.split(":", 2)[0]).orElseThrow();
    if (value.isShare() && !kind.equals("number")) {
      number *= 100;
    } else if (kind.matches("percent|points") && !value.unit().startsWith("per")) {
      throw new InputException(term + " is no share, but a " + value.unit() + ". Use number.");
    }
    return decimals == 0 ? Prose.count(number).replace('-', '−') : Prose.fixed(number, decimals);
  }

  private double number(Results from, String term) {
    String[] parts = term.split(":", 2);
    cited.add(parts[0]);
    int part = parts.length == 1 ? 0 : Value.PARTS.indexOf(parts[1]);
    if (part < 0) {
      throw new InputException(term + " must end in :low, :high or :n");
    }
    Value value =
        from.value(parts[0]).orElseThrow(() -> new Contradicted("values.csv has no " + parts[0]));
    if (value.numbers().get(part).isEmpty()) {
      throw new Contradicted(term + " is undefined");
    }
    return Double.parseDouble(value.numbers().get(part));
  }

  private String published(String id) {
    return results.rows(Results.AMBIENT_CLAIMS).stream()
        .filter(claim -> id.equals(claim.getOrDefault("id", "")))
        .map(
            claim ->
                "[%s](claims.html?text=%2$s \"published %2$s\")"
                    .formatted(claim.getOrDefault("published", ""), id))
        .findFirst()
        .orElseThrow(() -> new Contradicted("no published value has the id " + id));
  }

  /** Checks a chain such as {@code a > b >= 0.5}, and shows nothing. */
  private String expect(List<String> chain) {
    if (!String.join(" ", chain).matches("\\S+( ([<>]=?|=) \\S+)+")) {
      throw new InputException("expect needs a comparison, such as a > b");
    }
    chain.forEach(term -> cited.add(term.split(":", 2)[0]));
    for (int i = 0; i + 2 < chain.size(); i += 2) {
      double left = operand(chain.get(i));
      double right = operand(chain.get(i + 2));
      String relation = left < right ? "<" : left > right ? ">" : "=";
      if (!chain.get(i + 1).contains(relation)) {
        throw new Contradicted(
            "the text expects %s, but the results give %s %s %s"
                .formatted(String.join(" ", chain.subList(i, i + 3)), left, relation, right));
      }
    }
    return "";
  }

  private double operand(String term) {
    return term.matches("-?[\\d.]+") ? Double.parseDouble(term) : number(results, term);
  }

  private Exhibit exhibit(String path, Kind... kinds) {
    return Stream.of(kinds)
        .flatMap(kind -> results.exhibit(kind, path).stream())
        .findFirst()
        .orElseThrow(() -> new Contradicted("no notebook makes " + path));
  }

  private String figure(String path) {
    byte[] picture = results.files.get(path + ".png");
    if (picture == null) {
      throw new Contradicted("no notebook makes " + path);
    }
    figures.put(
        ExhibitsPage.place(path + ".png"), new Picture(exhibit(path, Kind.FIGURE), picture));
    return ExhibitsPage.place(path + ".png");
  }

  /** A row is known by its first cell, and a column that starts with a number is set right. */
  private String table(String path) {
    List<List<String>> rows = exhibit(path, Kind.TABLE).rows();
    var old = before.exhibit(Kind.TABLE, path).map(Exhibit::rows).orElse(List.of());
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      var twin = old.stream().filter(other -> other.getFirst().equals(row.getFirst())).findFirst();
      List<String> was = old.contains(row) ? row : twin.orElse(List.of());
      var line = new StringBuilder("|");
      for (int i = 0; i < row.size(); i++) {
        line.append(" " + compared(row.get(i), i < was.size() ? was.get(i) : "") + " |");
      }
      lines.add(line.toString());
    }
    var rule = rows.getLast().stream().map(cell -> cell.matches("[\\d,.]+") ? "--:|" : ":--|");
    lines.add(1, rule.reduce("|", String::concat));
    return String.join("\n", lines);
  }

  private String finding(String path) {
    return compared(
        results.exhibit(Kind.FINDING, path).map(Exhibit::text).orElse(""),
        before.exhibit(Kind.FINDING, path).map(Exhibit::text).orElse(""));
  }

  private static String compared(String now, String old) {
    return now.equals(old) || now.isEmpty()
        ? withCode(now)
        : moved(withCode(now), old.isEmpty() ? "new" : "was " + withCode(old));
  }

  /** As {@link #plain}, but a command between backticks is set as code. */
  private static String withCode(String text) {
    return CODE_OR_PROSE
        .matcher(text)
        .replaceAll(
            part -> part.group(1) != null ? "$1" : Matcher.quoteReplacement(plain(part.group())));
  }

  private String cell(String path) {
    String cell = exhibit(path, Kind.FIGURE, Kind.TABLE, Kind.FINDING).cell();
    return "[Notebook %s, %s](%s)"
        .formatted(
            path.substring(0, 2),
            cell.replace('-', ' '),
            Results.address(path.split("/", 2)[0], cell));
  }

  /** Quotes one of the project's own clues, if every panel that coded it gave it these codes. */
  private String clue(String id, List<String> codes) {
    Quote clue =
        clues
            .apply(id)
            .orElseThrow(() -> new Contradicted(id + " is none of the project's own clues"));
    if (!clue.codes().values().stream().allMatch(given -> given.values().containsAll(codes))) {
      throw new Contradicted("the text expects " + codes + ", but " + id + " has " + clue.codes());
    }
    return "[“%s”](clues.html?text=%2$s \"clue %2$s\")".formatted(plain(clue.text()), id);
  }

  /** Text that Quarto leaves as it is. Its Markdown also has citations and shortcodes. */
  private static String plain(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]<>|&$~@^{}#]|-(?=-)", "\\\\$0").replaceAll("\\R", " ");
  }
}
