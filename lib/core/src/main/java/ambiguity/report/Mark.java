package ambiguity.report;

import ambiguity.stats.Estimate;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import tech.tablesaw.api.Table;

/** One estimate in a figure: under a heading, which may be empty, at a position and in a series. */
record Mark<P>(String heading, P position, String series, Estimate estimate) {
  static <P, T> List<T> distinct(List<Mark<P>> marks, Function<Mark<P>, T> part) {
    return marks.stream().map(part).distinct().toList();
  }

  /** The span of the values, their bounds, and the other numbers that an axis must reach. */
  static <P> DoubleSummaryStatistics span(List<Mark<P>> marks, double... others) {
    DoubleStream numbers =
        marks.stream()
            .map(Mark::estimate)
            .flatMapToDouble(e -> DoubleStream.of(e.value(), e.low(), e.high()));
    var span =
        DoubleStream.concat(numbers, DoubleStream.of(others))
            .filter(Double::isFinite)
            .summaryStatistics();
    if (span.getMin() >= span.getMax()) {
      span.accept(0);
      span.accept(1);
    }
    return span;
  }

  /** The marks' n, such as "420" or "84–420". */
  static <P> String sizes(List<Mark<P>> marks) {
    var n = marks.stream().mapToInt(mark -> mark.estimate().n()).summaryStatistics();
    return (n.getMin() < n.getMax() ? Prose.count(n.getMin()) + "–" : "")
        + Prose.count(Math.max(0, n.getMax()));
  }

  /**
   * The numbers behind a figure, as its axis shows them. Of the columns that say what a mark is,
   * those that are blank throughout are left out.
   *
   * @param percent whether the axis shows shares times 100
   */
  static <P> Table table(
      List<Mark<P>> marks,
      List<String> columns,
      Function<Mark<P>, List<?>> labels,
      String axis,
      boolean percent) {
    String quantity =
        percent && !axis.matches("(?is).*(%|per ?cent|points).*") ? axis + " (%)" : axis;
    List<String> header = new ArrayList<>(columns);
    header.addAll(List.of(quantity, "95% CI low", "95% CI high", "n"));
    Rows rows = new Rows(Rows.distinct(header));
    for (Mark<P> mark : marks) {
      Estimate e = mark.estimate().times(percent ? 100 : 1);
      rows.add(labels.apply(mark), e.value(), e.low(), e.high(), e.n());
    }
    Table table = rows.table();
    rows.columns().stream()
        .limit(columns.size())
        .filter(name -> rows.cells(name).stream().allMatch(""::equals))
        .forEach(table::removeColumns);
    return table;
  }
}
