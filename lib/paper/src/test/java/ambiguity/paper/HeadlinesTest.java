package ambiguity.paper;

import static org.assertj.core.api.Assertions.assertThat;

import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Changes each headline value in turn, and sees that the paper does not stand as it is. */
class HeadlinesTest {
  private static final String PAPER = TextFiles.read(Project.file("docs/paper/paper.qmd"));
  private static final String SHOWN = "\\{\\{(?:percent|points|interval|number) ([^\\s:}]+)";

  private final Results results = Results.in(Project.file("figures"));

  @Test
  void eachSentenceOfTheAbstractIsContradictedByAChangeToAnyEstimateInIt() {
    String summary = PAPER.replaceFirst("(?s).*?abstract: \\|\n(.*?)\n\\w.*", "$1");
    // A sentence takes the expectations that follow it along.
    String[] sentences =
        summary.split("(?<=(\\.|\\.\\*\\*|\\{\\{expect [^}]{1,300}}}))\\s+(?=[A-Z*])");
    assertThat(estimates(SHOWN, summary)).hasSizeGreaterThan(3);
    for (String sentence : sentences) {
      assertThat(estimates(SHOWN, sentence))
          .as("values that may be anything in: %s", sentence)
          .filteredOn(value -> !isHeld(value, sentence))
          .extracting(Value::id)
          .isEmpty();
    }
  }

  @Test
  void eachOfThePapersValuesThatTheReadmeRepeatsIsHeldBySomeSentence() {
    String readme = TextFiles.read(Project.file("README.md"));
    var cited = paper(PAPER).cited;
    assertThat(estimates("<!--(\\S+?)-->", readme))
        .filteredOn(value -> cited.contains(value.id()) && !value.unit().equals("verdict"))
        .isNotEmpty()
        .filteredOn(value -> !isHeld(value, PAPER))
        .extracting(Value::id)
        .isEmpty();
  }

  @Test
  void eachVerdictInTheTableIsHeldBySomeSentence() {
    assertThat(estimates("\\{\\{verdict ([^\\s}]+)", PAPER))
        .isNotEmpty()
        .filteredOn(value -> !isHeld(value, PAPER))
        .extracting(Value::id)
        .isEmpty();
  }

  /** A count of clues or of models states no finding. */
  private List<Value> estimates(String idPattern, String text) {
    return Pattern.compile(idPattern)
        .matcher(text)
        .results()
        .flatMap(found -> results.value(found.group(1)).stream())
        .filter(value -> !value.unit().equals("count"))
        .toList();
  }

  /** Whether the text objects when the value and its interval go to one end of their range. */
  private boolean isHeld(Value value, String text) {
    int before = paper(text).contradictions.size();
    Stream<String> ends =
        switch (value.unit()) {
          case "share" -> Stream.of("0", "1");
          case "per cent" -> Stream.of("0", "100");
          default -> Stream.of("-1", "1");
        };
    return ends.anyMatch(
        end -> {
          var numbers = List.of(end, end, end, value.numbers().getLast());
          results.values.put(value.id(), new Value(value.id(), numbers, value.unit(), "", "", ""));
          int after = paper(text).contradictions.size();
          results.values.put(value.id(), value);
          return after > before;
        });
  }

  private Paper paper(String text) {
    return new Paper(text, results, results, _ -> Optional.of(new Paper.Quote("", Map.of())));
  }
}
