package ambiguity.paper;

import ambiguity.dixit.Verdict;
import com.google.common.net.PercentEscaper;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A row of {@code values.csv}. Public for the templates' sake.
 *
 * @param numbers the value, low, high and n as they were written; empty where undefined
 */
public record Value(
    String id,
    List<String> numbers,
    String unit,
    String description,
    String notebook,
    String cell) {
  static final List<String> PARTS = List.of("value", "low", "high", "n");

  static Value of(Map<String, String> row) {
    var text =
        Stream.of("id", "unit", "description", "notebook", "cell")
            .map(column -> row.getOrDefault(column, ""))
            .toList();
    var numbers = PARTS.stream().map(column -> row.getOrDefault(column, "")).toList();
    return new Value(text.get(0), numbers, text.get(1), text.get(2), text.get(3), text.get(4));
  }

  public String anchor() {
    return "value-" + id;
  }

  /** Its entry in the list under the cell that recorded it. */
  public String address() {
    return Results.address(notebook, new PercentEscaper("-._", false).escape(anchor()));
  }

  /** With every digit, so that a reader can check any rounding of it. */
  public String shown() {
    String value = numbers.getFirst();
    if (value.isEmpty()) {
      return "undefined";
    }
    return switch (unit) {
      case "verdict" -> Verdict.ofScore(Double.parseDouble(value)).toString();
      case "share", "probability", "per cent" -> scaled(value) + "%";
      case "difference of shares", "percentage points" -> scaled(value) + " points";
      default -> scaled(value);
    };
  }

  /** Such as "(58.4 to 74.4), n = 124". */
  public String spread() {
    String interval = "(%s to %s)".formatted(scaled(numbers.get(1)), scaled(numbers.get(2)));
    String n = numbers.get(3).matches("0?") ? "" : "n\u00A0=\u00A0" + numbers.get(3);
    return numbers.get(1).isEmpty() ? n : interval + ", " + n;
  }

  boolean isShare() {
    return unit.matches("share|difference of shares|probability");
  }

  private String scaled(String number) {
    boolean share = isShare() && number.matches("-?[\\d.]+");
    return (share ? new BigDecimal(number).movePointRight(2).toPlainString() : number)
        .replace('-', '−');
  }
}
