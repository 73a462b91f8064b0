package ambiguity.report;

import ambiguity.data.Source;
import ambiguity.stats.Estimate;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;

/** Numbers as a sentence or a table shows them. Notebooks import all of these. */
public final class Prose {
  private static final Map<String, String> PLAIN_NAMES =
      Map.ofEntries(
          Map.entry("arena-deceptive", "Arena (deceptive prompt)"),
          Map.entry("arena-minimalist", "Arena (minimalist prompt)"),
          Map.entry("arena-narrative", "Arena (narrative prompt)"),
          Map.entry("flan-t5-xxl", "FLAN-T5"),
          Map.entry("llama-65b", "LLaMA"),
          Map.entry("davinci", "GPT-3"),
          Map.entry("text-davinci-003", "InstructGPT"),
          Map.entry("gpt-3.5-turbo", "ChatGPT"),
          Map.entry("gpt-4", "GPT-4"),
          Map.entry("rsnli-unli", "Uncertain NLI"),
          Map.entry("smnli-ambnli", "AmbiNLI"),
          Map.entry("distilled-smnli", "Distilled SNLI + MNLI"),
          Map.entry("mnli", "MNLI"),
          Map.entry("wanli", "WANLI"),
          Map.entry("mchaos-multilabel", "Multilabel MNLI"),
          Map.entry("wanli-multilabel", "Multilabel WANLI"),
          Map.entry("binary_models", "Three binary classifiers"),
          Map.entry("wanli-set", "WANLI over sets"),
          Map.entry("em_all", "exact match"),
          Map.entry("em_ambiguous", "exact match on ambiguous examples"),
          Map.entry("under", "under-specified"),
          Map.entry("over", "over-specified"),
          Map.entry("describes", "describes the picture"));

  private static volatile Set<String> typed = Set.of();

  private Prose() {}

  /** From now on, these names are a user's own, and mean nothing that the project has named. */
  static void showAsTyped(Collection<String> names) {
    typed = Set.copyOf(names);
  }

  /** The name that a reader knows a source, model or code by, such as "People" for human. */
  public static String plain(String id) {
    return typed.contains(id)
        ? id
        : Legend.find(id).map(Source::label).orElseGet(() -> PLAIN_NAMES.getOrDefault(id, id));
  }

  /** A number with a fixed count of decimals, and a true minus sign. */
  public static String fixed(double value, int decimals) {
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "undefined" : value > 0 ? "∞" : "−∞";
    }
    BigDecimal settled = new BigDecimal(value, new MathContext(12));
    return settled.setScale(decimals, RoundingMode.HALF_UP).toPlainString().replace('-', '−');
  }

  /** Such as "0.88 (0.85 to 0.90)". */
  public static String fixed(Estimate estimate, int decimals) {
    return interval(estimate, value -> fixed(value, decimals), "");
  }

  /** A share as "68.5%". */
  public static String percent(double share) {
    return fixed(100 * share, 1) + (Double.isNaN(share) ? "" : "%");
  }

  /** A share as "68.5% (59.1 to 77.0)". */
  public static String percent(Estimate share) {
    return interval(share, value -> fixed(100 * value, 1), "%");
  }

  /** A difference of shares in percentage points, as "+65.1". */
  public static String points(double difference) {
    return (difference >= 0.0005 ? "+" : "") + fixed(100 * difference, 1);
  }

  /** A difference of shares in percentage points, as "+65.1 (+54.0 to +74.2)". */
  public static String points(Estimate difference) {
    return interval(difference, Prose::points, "");
  }

  /** A count with thousands separated. */
  public static String count(double count) {
    return String.format(Locale.ROOT, "%,d", Math.round(count));
  }

  /** A p-value to three decimals, or "&lt; 0.001". */
  public static String pValue(double p) {
    return p < 0.001 ? "< 0.001" : fixed(p, 3);
  }

  /** A p-value inside a sentence: "p = 0.017" or "p &lt; 0.001". */
  public static String pEquals(double p) {
    return (p < 0.001 ? "p " : "p = ") + pValue(p);
  }

  /** Such as "a, b and c"; "none" for an empty list. */
  public static String listed(List<String> items) {
    if (items.size() < 2) {
      return items.isEmpty() ? "none" : items.getFirst();
    }
    return String.join(", ", items.subList(0, items.size() - 1)) + " and " + items.getLast();
  }

  private static String interval(Estimate estimate, DoubleFunction<String> format, String unit) {
    if (!estimate.isDefined()) {
      return "undefined (" + estimate.note() + ")";
    }
    String value = format.apply(estimate.value()) + unit;
    if (!estimate.hasInterval()) {
      return estimate.note().isEmpty() ? value : value + " (no interval: " + estimate.note() + ")";
    }
    return "%s (%s to %s)"
        .formatted(value, format.apply(estimate.low()), format.apply(estimate.high()));
  }
}
