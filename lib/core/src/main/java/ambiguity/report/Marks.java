package ambiguity.report;

import ambiguity.data.Estimates;
import ambiguity.data.Tables;
import ambiguity.stats.Estimate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tech.tablesaw.api.Table;

/** The marks of a figure that has named rows, in titled groups. */
final class Marks {
  private final List<Mark<String>> all = new ArrayList<>();
  private String heading = "";

  /** What the rows and the series are, as the CSV names them. */
  private String rowKind = "label";

  private String seriesKind;

  Marks(String seriesKind) {
    this.seriesKind = seriesKind;
  }

  /** The name of a column of these labels. */
  static String kind(List<String> labels, String otherwise) {
    return labels.stream().allMatch(Palette::isSource) ? "source" : otherwise;
  }

  void heading(String title) {
    heading = title;
  }

  /** Says what the next marks are. If earlier ones were something else, all are labels. */
  void name(String row, String series) {
    rowKind = all.isEmpty() || row.equals(rowKind) ? row : "label";
    seriesKind = all.isEmpty() || series.equals(seriesKind) ? series : "series";
  }

  void add(String row, String series, Estimate estimate) {
    all.add(new Mark<>(heading, row, series, estimate));
  }

  /** The rows of a table of estimates. With no column named for it, the series is empty. */
  void add(Table estimates, String row, String series) {
    name(row, series.isEmpty() ? "series" : series);
    List<Estimate> values = Estimates.in(estimates);
    String[] rows = Tables.labels(estimates, row);
    for (int i = 0; i < rows.length; i++) {
      add(rows[i], series.isEmpty() ? "" : estimates.getString(i, series), values.get(i));
    }
  }

  List<Mark<String>> all() {
    return all;
  }

  List<String> headings() {
    return Mark.distinct(all, Mark::heading).stream().filter(title -> !title.isEmpty()).toList();
  }

  List<String> rows() {
    return Mark.distinct(all, Mark::position);
  }

  List<String> series() {
    return Mark.distinct(all, Mark::series);
  }

  /** The marks of each row, from the top: groups and rows keep the order in which they began. */
  List<List<Mark<String>>> lines() {
    Map<String, Map<String, List<Mark<String>>>> groups = new LinkedHashMap<>();
    for (Mark<String> mark : all) {
      groups
          .computeIfAbsent(mark.heading(), _ -> new LinkedHashMap<>())
          .computeIfAbsent(mark.position(), _ -> new ArrayList<>())
          .add(mark);
    }
    return groups.values().stream().flatMap(group -> group.values().stream()).toList();
  }

  Table table(String axis, boolean percent) {
    String row = rowKind.equals("label") ? kind(rows(), rowKind) : rowKind;
    List<String> columns = List.of("section", row, seriesKind);
    return Mark.table(
        all, columns, m -> List.of(m.heading(), m.position(), m.series()), axis, percent);
  }
}
