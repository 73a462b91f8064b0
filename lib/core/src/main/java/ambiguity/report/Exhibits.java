package ambiguity.report;

import static com.google.common.base.Preconditions.checkArgument;

import ambiguity.data.Estimates;
import ambiguity.data.Json;
import ambiguity.data.Numbers;
import ambiguity.data.Project;
import ambiguity.data.Tables;
import ambiguity.data.TextFiles;
import ambiguity.report.Exhibit.Kind;
import ambiguity.stats.Contrast;
import ambiguity.stats.Estimate;
import ambiguity.stats.Family;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.internal.chartpart.Chart;
import tech.tablesaw.api.Table;

/** What a notebook shows and keeps: values, findings, figures and tables. It is {@code out}. */
@SuppressWarnings(
    "AnnotateFormatMethod") // Its callers are notebooks, which Error Prone never sees.
public final class Exhibits {
  /** The notebook's display, which takes content and metadata by MIME type. */
  public interface Screen {
    /** Shows one output. */
    void show(Map<String, Object> content, Map<String, Object> metadata);
  }

  private static final int MOST_ROWS_SHOWN = 300;

  /** A per cent sign that ends a word, and so starts no format. */
  private static final Pattern PER_CENT = Pattern.compile("%%?(?=[).,;:]*(\\s|$))");

  private final Path folder;
  private final Screen screen;
  private final boolean interactive;
  private final Map<String, Estimate> values = new HashMap<>();
  private final Set<String> dotted = new HashSet<>();
  // A large study records 250,000 values. Unbuffered, since the runner reads after each cell.
  private final Map<String, FileOutputStream> open = new HashMap<>();
  private @Nullable Definitions definitions;
  private String origin = "";

  /** Writes to a folder. An interactive notebook may record an id again with another value. */
  public Exhibits(Path folder, Screen screen, boolean interactive) {
    this.folder = folder;
    this.screen = screen;
    this.interactive = interactive;
  }

  /** Writes where the runner says; in JupyterLab, to a scratch folder and not to figures/. */
  public static Exhibits open(Screen screen) {
    String staged = System.getenv("AMBIGUITY_OUT");
    return staged == null
        ? new Exhibits(Project.file("build/scratch"), screen, true)
        : new Exhibits(Path.of(staged), screen, false);
  }

  /** For a command: shows nothing, and starts the folder's values and index anew. */
  public static Exhibits afresh(Path folder) {
    TextFiles.write(folder.resolve("values.csv"), "");
    TextFiles.write(folder.resolve(Exhibit.INDEX), "");
    return new Exhibits(folder, (_, _) -> {}, false);
  }

  /** Takes the units and descriptions of values from another folder than data/definitions. */
  public void definitionsIn(Path other) {
    definitions = new Definitions(other);
  }

  /** Says where the data come from, for the source line of the figures that follow. */
  public void source(String data) {
    origin = data + ", analysed with ";
  }

  /**
   * Declares names that a user chose. Each is one part of a value's id even if it has dots, and is
   * shown as typed even if the project has a longer name for it, as it has for {@code under}.
   */
  public void ownNames(Collection<String> own) {
    own.forEach(this::part);
    Prose.showAsTyped(own);
  }

  /** Records a named estimate in values.csv, and returns it. */
  public Estimate value(String id, Estimate estimate) {
    Estimate earlier = values.put(id, estimate);
    if (interactive || estimate.equals(earlier)) {
      return estimate;
    }
    checkArgument(earlier == null, "%s was already recorded as %s", id, earlier);
    if (definitions == null) {
      definitions = new Definitions(Project.file("data/definitions"));
    }
    if (values.size() == 1) {
      append("values.csv", "id,value,low,high,n,notebook,unit,description\n");
    }
    Definitions.Meaning meaning = definitions.of(id, dotted);
    List<String> row =
        List.of(
            Tables.spreadsheetSafe(id.replaceAll("\\R", " ")),
            Numbers.write(estimate.value()),
            Numbers.write(estimate.low()),
            Numbers.write(estimate.high()),
            String.valueOf(estimate.n()),
            "",
            meaning.unit(),
            Tables.spreadsheetSafe(meaning.description().replaceAll("\\R", " ")));
    append("values.csv", Tables.csv(List.of(row)));
    return estimate;
  }

  /** Records a number that has no interval, such as a count or a p-value, and returns it. */
  public double value(String id, double value, int n) {
    return value(id, Estimate.withoutInterval(value, n, "")).value();
  }

  /**
   * Records a table of {@link Estimates}, and returns it. Each name in braces in the id is a
   * column, as in {@code "share.{source}.{code}"}.
   */
  public Table values(String id, Table estimates) {
    List<Estimate> all = Estimates.in(estimates);
    for (int i = 0; i < all.size(); i++) {
      int row = i;
      Matcher blanks = Definitions.BLANK.matcher(id);
      value(blanks.replaceAll(blank -> part(estimates.getString(row, blank.group(1)))), all.get(i));
    }
    return estimates;
  }

  /** Notes that a name is one part of an id, and returns it as a replacement for a blank. */
  private String part(String name) {
    if (name.contains(".")) {
      dotted.add(name);
    }
    return Matcher.quoteReplacement(name);
  }

  /** Records an estimate for each key, as in {@code "words.{source}"}, and returns their table. */
  public Table values(String id, List<String> keys, Function<String, Estimate> estimate) {
    return values(id, Estimates.by(blanks(id, 1).getFirst(), keys, estimate));
  }

  /** The same for each pair of keys, as in {@code "share.{source}.{code}"}. */
  public Table values(
      String id,
      List<String> firsts,
      List<String> seconds,
      BiFunction<String, String, Estimate> estimate) {
    List<String> names = blanks(id, 2);
    return values(id, Estimates.by(names.get(0), firsts, names.get(1), seconds, estimate));
  }

  private static List<String> blanks(String id, int lists) {
    List<String> names =
        Definitions.BLANK.matcher(id).results().map(name -> name.group(1)).toList();
    checkArgument(
        names.size() == lists, "%s needs a name in braces for each list, such as {source}", id);
    return names;
  }

  /** Records each difference, its p as {@code p.<id>}, and its corrected p as {@code holm.<id>}. */
  public Family contrasts(Family family) {
    return contrasts(family, "holm", "");
  }

  /** The same, with another name than holm for the corrected p, and a prefix before every id. */
  public Family contrasts(Family family, String name, String prefix) {
    for (Contrast contrast : family.contrasts()) {
      List.of(contrast.outcome(), contrast.group(), contrast.baseline()).forEach(this::part);
      int n = value(prefix + contrast.id(), contrast.difference()).n();
      value(prefix + "p." + contrast.id(), contrast.p(), n);
      value(prefix + name + "." + contrast.id(), contrast.holm(), n);
    }
    return family;
  }

  /** An estimate that this notebook has recorded. */
  public Estimate get(String id) {
    Estimate estimate = values.get(id);
    checkArgument(estimate != null, "no value has been recorded as %s", id);
    return estimate;
  }

  /** Shows a computed sentence in the notebook only; arguments as for {@link String#format}. */
  public void say(String format, Object... arguments) {
    String text = sentence(format, arguments);
    show(text, "<p>" + Markup.htmlText(text) + "</p>");
  }

  /** As {@link #say}, and the report repeats it among its findings. */
  public void finding(String name, String format, Object... arguments) {
    String text = sentence(format, arguments);
    index(new Exhibit(Kind.FINDING, name, text, List.of()));
    show(text, "<p><b>Finding.</b> " + Markup.htmlText(text) + "</p>");
  }

  private static String sentence(String format, Object... arguments) {
    return arguments.length == 0
        ? format.replace("%%", "%")
        : String.format(Locale.ROOT, PER_CENT.matcher(format).replaceAll("%%"), arguments);
  }

  /** As for a figure of ours. {@link HouseStyle#apply} gives the chart the project's look. */
  public void figure(String name, String caption, Chart<?, ?> chart) {
    figure(name, caption, Figure.of(chart));
  }

  /**
   * Shows a figure, and writes it as PNG and SVG with the CSV behind it. So that it stands alone,
   * the picture has the caption on top, with its first sentence as the title, and the source.
   */
  public void figure(String name, String caption, Figure figure) {
    String details =
        "%s Source: %scalibrated-ambiguity%s.".formatted(figure.size(), origin, notebook());
    Figure bare = Pictures.checked(figure);
    Figure whole = NotedFigure.captioned(bare, caption, details);
    byte[] png = Pictures.png(whole);
    TextFiles.write(folder.resolve(name + ".png"), png);
    TextFiles.write(folder.resolve(name + ".svg"), Pictures.svg(whole));
    data(name, figure.data());
    index(new Exhibit(Kind.FIGURE, name, caption, List.of(), "", bare.width(), bare.height()));
    screen.show(
        new TreeMap<>(
            Map.of("text/plain", caption, "image/png", Base64.getEncoder().encodeToString(png))),
        Map.of("image/png", Map.of("width", whole.width())));
    if (!Pictures.canDraw(caption)) {
      say("%s", caption);
    }
  }

  /** JupyterLab and the runner both name the notebook's file in this variable. */
  private static String notebook() {
    String file = System.getenv("JPY_SESSION_NAME");
    return file == null ? "" : ", notebook " + file.replaceAll(".*/|\\.ipynb$", "");
  }

  /** As for {@link Rows}, with a Tablesaw table. */
  public void table(String name, String caption, Table table) {
    table(name, caption, Rows.of(table));
  }

  /** Shows a table, and writes it as CSV, Markdown and LaTeX. Pages show its first 300 rows. */
  public void table(String name, String caption, Rows table) {
    List<List<String>> rows = table.text();
    data(name + "-table", table.inUnits());
    TextFiles.write(folder.resolve(name + "-table.md"), Markup.markdown(rows));
    TextFiles.write(folder.resolve(name + "-table.tex"), Latex.table(caption, rows));
    List<List<String>> shown = rows.subList(0, Math.min(rows.size(), MOST_ROWS_SHOWN + 1));
    String text =
        shown.size() == rows.size()
            ? caption
            : "%s The first %d of %d rows; the files have them all."
                .formatted(caption, MOST_ROWS_SHOWN, table.size());
    index(new Exhibit(Kind.TABLE, name, text, shown));
    show(Markup.markdown(shown), "<p>" + Markup.htmlText(text) + "</p>\n" + Markup.html(shown));
  }

  /** Writes a table as CSV, without showing it. */
  public void data(String name, Table table) {
    TextFiles.write(folder.resolve(name + ".csv"), Markup.csv(Tables.cells(table)));
  }

  private void show(String plain, String html) {
    String inert = Markup.withoutMaths(html);
    screen.show(new TreeMap<>(Map.of("text/plain", plain, "text/html", inert)), Map.of());
  }

  private void index(Exhibit exhibit) {
    if (!interactive) {
      append(Exhibit.INDEX, Json.write(exhibit) + "\n");
    }
  }

  private void append(String file, String text) {
    try {
      if (!open.containsKey(file)) {
        open.put(file, new FileOutputStream(folder.resolve(file).toFile(), true));
      }
      open.get(file).write(text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
