package ambiguity.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ambiguity.data.Estimates;
import ambiguity.data.Json;
import ambiguity.data.Project;
import ambiguity.data.Regression;
import ambiguity.report.Rows;
import ambiguity.stats.Agreement.Scale;
import ambiguity.stats.TwoWay.Ballot;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import tech.tablesaw.api.Table;

/**
 * Replays what R, SciPy and statsmodels gave for the cases of
 * environment/checks/crosscheck/fixtures.py. All must agree to 1e-9, but for resampled results,
 * whose cases state a Monte Carlo tolerance.
 */
class FixtureTest {
  private static final double EXACT = 1e-9;

  @TestFactory
  List<DynamicTest> agreesWithOutsideImplementations() {
    List<DynamicTest> tests = new ArrayList<>();
    var file = Project.file("lib/core/src/test/resources/ambiguity/stats/fixtures.jsonl");
    for (JsonNode fixture : Json.lines(file, JsonNode.class)) {
      String name = fixture.get("kind").asText() + ": " + fixture.get("name").asText();
      tests.add(DynamicTest.dynamicTest(name, () -> replay(fixture)));
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  private static void replay(JsonNode f) {
    double[] values = read(f, "values", double[].class);
    double[] others = read(f, "others", double[].class);
    String[] clusters = read(f, "clusters", String[].class);
    double[][] rows = read(f, "rows", double[][].class);
    String kind = f.get("kind").asText();
    switch (kind) {
      case "share" -> check(Intervals.share(new Sample(values, clusters)), f);
      case "mean" -> check(Intervals.mean(new Sample(values, clusters)), f);
      case "length" -> check(Intervals.mean(new Sample(values, clusters), Range.NON_NEGATIVE), f);
      case "paired", "paired t" -> {
        Sample second = new Sample(others, read(f, "otherClusters", String[].class));
        Range range = kind.equals("paired") ? Range.UNIT : Range.ANY;
        Paired.Result result = Paired.compare(new Sample(values, clusters), second, range);
        check(result.difference(), f);
        check(result.p(), f, "p", 0);
      }
      case "unpaired" -> {
        Sample second = new Sample(others, read(f, "otherClusters", String[].class));
        Paired.Result result = Unpaired.compare(new Sample(values, clusters), second, Range.UNIT);
        check(result.difference(), f);
        check(result.p(), f, "p", 0);
      }
      case "two-way" -> replayVotes(rows, f);
      case "flip" -> check(SignFlip.test(values), f, "p", f.get("tolerance").asDouble());
      case "holm" ->
          assertThat(Holm.adjust(values))
              .containsExactly(read(f, "adjusted", double[].class), within(EXACT));
      case "agreement" -> {
        Agreement coders = new Agreement(read(f, "counts", int[][].class), clusters);
        check(coders.alpha(Scale.ORDINAL), f.get("ordinal"));
        check(coders.alpha(Scale.NOMINAL), f.get("nominal"));
        check(coders.kappa(), f.get("kappa"));
        check(coders.standardAlpha(Scale.ORDINAL), f.get("standard ordinal"));
        check(coders.standardAlpha(Scale.NOMINAL), f.get("standard nominal"));
        check(coders.standardKappa(), f.get("standard kappa"));
        check(coders.raw(), f.get("raw"));
      }
      case "spearman" -> check(Spearman.correlation(values, others, clusters), f);
      case "ratio" -> {
        List<double[]> parts =
            IntStream.range(0, values.length)
                .mapToObj(i -> new double[] {values[i], others[i]})
                .toList();
        check(Bootstrap.estimate(parts, sum -> sum[0] / sum[1], values.length, "0/0"), f);
      }
      case "logistic", "counts", "linear" -> {
        Rows items = new Rows("a", "b", "y", "trials", "card");
        for (int i = 0; i < rows.length; i++) {
          items.add(rows[i][0], rows[i][1], values[i], others == null ? 1 : others[i], clusters[i]);
        }
        Regression model =
            switch (kind) {
              case "logistic" -> Regression.logistic(items.table(), "y");
              case "counts" -> Regression.logistic(items.table(), "y", "trials");
              default -> Regression.linear(items.table(), "y");
            };
        Table fit = model.on("a", "b").clusteredBy("card");
        for (int j = 0; j < 3; j++) {
          check(Estimates.in(fit).get(j), f.get("coefficients").get(j));
          check(fit.doubleColumn("p").get(j), f.get("coefficients").get(j), "p", 0);
        }
      }
      case "separation" -> {
        Estimate slope =
            Inputs.logistic(rows, values, Inputs.singly(rows.length)).get(1).estimate();
        boolean separated = f.get("separated").asBoolean();
        assertThat(slope.isDefined()).isEqualTo(!separated);
        assertThat(slope.note().startsWith("separation")).isEqualTo(separated);
      }
      default -> throw new AssertionError("unknown kind of case: " + kind);
    }
  }

  private static void replayVotes(double[][] rows, JsonNode f) {
    List<List<Ballot>> sides = List.of(new ArrayList<>(), new ArrayList<>());
    for (double[] row : rows) {
      sides.get((int) row[0]).add(new Ballot("" + row[1], "" + row[2], "" + row[3], row[4]));
    }
    if (sides.getLast().isEmpty()) {
      check(TwoWay.share(sides.getFirst()), f);
    } else {
      Paired.Result result = TwoWay.compare(sides.getFirst(), sides.getLast());
      check(result.difference(), f);
      check(result.p(), f, "p", 0);
    }
  }

  private static <T> T read(JsonNode fixture, String field, Class<T> type) {
    return Json.MAPPER.convertValue(fixture.get(field), type);
  }

  private static void check(Estimate estimate, JsonNode expected) {
    double tolerance = expected.get("tolerance").asDouble();
    check(estimate.value(), expected, "value", 0);
    // Where irrCAC gives perfect agreement an interval of no width, we give none.
    if (expected.get("high").asDouble() - expected.get("low").asDouble() < EXACT) {
      assertThat(estimate.hasInterval()).isFalse();
      return;
    }
    check(estimate.low(), expected, "low", tolerance);
    check(estimate.high(), expected, "high", tolerance);
  }

  private static void check(double actual, JsonNode expected, String field, double tolerance) {
    assertThat(actual)
        .as("%s of %s from %s", field, expected.path("name"), expected.path("source"))
        .isCloseTo(expected.get(field).asDouble(), within(EXACT + tolerance));
  }
}
