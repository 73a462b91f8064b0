package ambiguity.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import ambiguity.data.Tables;
import ambiguity.report.Exhibit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What differs between the committed results and the present ones. */
final class Changes {
  private static final List<String> GROUPS =
      List.of("Verdicts", "The paper's numbers", "Other values");
  private static final String HEADER =
      "id,committed,now,committed_low,now_low,committed_high,now_high,committed_n,now_n,unit,description\n";

  /** A value on either side, of which one may lack it. Public for the template's sake. */
  public record Change(Value either, List<Value> committed, List<Value> now, int group) {}

  final List<Change> values;
  private final Results before;
  private final Results now;

  /** The ids that the paper shows or relies on come before the others. */
  Changes(Results before, Results now, Set<String> cited) {
    this.before = before;
    this.now = now;
    Map<String, Value> all = new HashMap<>(before.values);
    all.putAll(now.values);
    values =
        all.values().stream()
            .map(value -> change(value, cited))
            .filter(change -> !numbers(change.committed()).equals(numbers(change.now())))
            .sorted(
                Comparator.comparingInt(Change::group)
                    .thenComparing(change -> !cited.contains(change.either().id()))
                    .thenComparing(change -> change.either().id()))
            .toList();
  }

  private Change change(Value value, Set<String> cited) {
    List<Value> old = before.value(value.id()).stream().toList();
    List<Value> fresh = now.value(value.id()).stream().toList();
    boolean turned =
        value.unit().equals("verdict")
            && !numbers(old).getFirst().equals(numbers(fresh).getFirst());
    return new Change(value, old, fresh, turned ? 0 : cited.contains(value.id()) ? 1 : 2);
  }

  private static List<String> numbers(List<Value> side) {
    return side.isEmpty() ? Collections.nCopies(Value.PARTS.size(), "") : side.getFirst().numbers();
  }

  String csv() {
    List<List<String>> rows = new ArrayList<>();
    for (Change change : values) {
      List<String> row = new ArrayList<>(List.of(change.either().id()));
      for (int i = 0; i < Value.PARTS.size(); i++) {
        row.addAll(List.of(numbers(change.committed()).get(i), numbers(change.now()).get(i)));
      }
      row.addAll(List.of(change.either().unit(), change.either().description()));
      rows.add(row);
    }
    return HEADER + Tables.csv(rows);
  }

  /** Adds the page, the CSV file and the earlier pictures. */
  void addTo(Site site, Checkout checkout) {
    List<Map<String, Object>> groups = new ArrayList<>();
    for (int i = 0; i < GROUPS.size(); i++) {
      int group = i;
      var rows = values.stream().filter(change -> change.group() == group).toList();
      groups.add(Map.of("id", i, "title", GROUPS.get(i), "rows", rows, "count", rows.size()));
    }
    var figures =
        Stream.concat(before.files.keySet().stream(), now.files.keySet().stream())
            .filter(file -> file.endsWith(".png"))
            .map(file -> file.replaceFirst("\\.png$", ""))
            .distinct()
            .sorted()
            .filter(stem -> differs(stem + ".png") || differs(stem + ".csv"))
            .toList();
    var parts =
        Map.of(
            "compared", checkout.committed().isPresent(),
            "commit", checkout.commit(),
            // Another platform draws the same numbers with other pixels.
            "any", !values.isEmpty() || figures.stream().anyMatch(stem -> differs(stem + ".csv")),
            "first", groups.subList(0, 2),
            "last", groups.getLast(),
            "figures", figures.stream().map(stem -> figure(site, stem)).toList());
    site.page("changes.html", Site.fill("changes.html", parts));
    site.add("changes.csv", csv().getBytes(UTF_8));
  }

  private boolean differs(String file) {
    return !Arrays.equals(before.files.get(file), now.files.get(file));
  }

  private Map<String, Object> figure(Site site, String stem) {
    List<Map<String, String>> sides = new ArrayList<>();
    for (Results side : List.of(before, now)) {
      String name = side.equals(now) ? "Now" : "Committed";
      String place = (side.equals(now) ? "" : "committed/") + ExhibitsPage.place(stem + ".png");
      Optional<byte[]> picture = Optional.ofNullable(side.files.get(stem + ".png"));
      picture.ifPresent(bytes -> site.add(place, bytes));
      String caption = side.exhibit(Exhibit.Kind.FIGURE, stem).map(Exhibit::text).orElse("");
      sides.add(Map.of("name", name, "place", picture.isEmpty() ? "" : place, "caption", caption));
    }
    return Map.of("stem", stem, "sides", sides);
  }
}
