package ambiguity.tool.results;

import ambiguity.dixit.Dimension;
import ambiguity.dixit.Study;
import ambiguity.dixit.folder.Clue;
import ambiguity.report.Rows;
import ambiguity.stats.Estimate;
import ambiguity.stats.Intervals;
import ambiguity.stats.Paired;
import ambiguity.stats.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/** How each new model's codes for built-in items differ from the stored coders' consensus. */
public final class Drift {
  private Drift() {}

  public static Rows of(YourStudy yours) {
    Study study = yours.everyone().study();
    var stored = yours.folder().storedCoders();
    Rows rows =
        new Rows("coder", "clues", "dimension", "n", "same code", "code", "stored share", "shift");
    var byModels =
        yours.folder().clues().stream()
            .filter(c -> !c.model().isEmpty())
            .map(Clue::id)
            .collect(Collectors.toSet());
    Study asStored = study.codedBy(stored::contains);
    for (String coder : study.coders()) {
      if (!stored.isEmpty() && !stored.contains(coder) && study.participant(coder).isModel()) {
        Table before = asStored.items();
        Table now = study.codedBy(coder::equals).items();
        for (Dimension dimension : study.codebook().dimensions()) {
          IntPredicate peoples = row -> !byModels.contains(now.getString(row, "id"));
          shifts(before, now, dimension, _ -> true).forEach(row -> rows.add(coder, "all", row));
          shifts(before, now, dimension, peoples).forEach(row -> rows.add(coder, "people's", row));
        }
      }
    }
    return rows.percent("same code", "stored share").points("shift");
  }

  private static List<List<Object>> shifts(
      Table stored, Table given, Dimension dimension, IntPredicate chosen) {
    List<String> before = stored.stringColumn(dimension.column()).asList();
    List<String> now = given.stringColumn(dimension.column()).asList();
    int[] rows =
        IntStream.range(0, now.size())
            .filter(
                chosen.and(i -> dimension.codes().containsAll(List.of(before.get(i), now.get(i)))))
            .toArray();
    String[] cards =
        IntStream.of(rows).mapToObj(i -> given.getString(i, "card")).toArray(String[]::new);
    Function<IntPredicate, Sample> where =
        event ->
            new Sample(IntStream.of(rows).mapToDouble(i -> event.test(i) ? 1 : 0).toArray(), cards);
    List<List<Object>> lines = new ArrayList<>();
    for (String code : rows.length == 0 ? List.<String>of() : dimension.codes()) {
      Sample was = where.apply(i -> before.get(i).equals(code));
      Estimate shift = Paired.difference(where.apply(i -> now.get(i).equals(code)), was);
      Estimate same = Intervals.share(where.apply(i -> now.get(i).equals(before.get(i))));
      lines.add(List.of(dimension.name(), rows.length, same, code, Intervals.share(was), shift));
    }
    return lines;
  }
}
