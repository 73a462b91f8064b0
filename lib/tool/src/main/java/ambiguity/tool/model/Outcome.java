package ambiguity.tool.model;

import com.google.common.collect.TreeMultiset;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/** How a request ended. */
public enum Outcome {
  ANSWERED,
  /** The model or a content filter declined. */
  REFUSED,
  EMPTY,
  /** The reply reached the token limit. */
  CUT_OFF,
  /** The reply is not in the form that the prompt asked for. */
  UNPARSEABLE,
  /** The text is whole, but the log-probabilities that were asked for are missing. */
  NO_LOGPROBS,
  /** An error, a time-out, or a body that is not a model's reply. The next run asks again. */
  FAILED,
  /** Not in the log, in a run without a server. */
  NOT_ASKED;

  /** Whether the request is still without a reply. */
  public boolean isPending() {
    return this == FAILED || this == NOT_ASKED;
  }

  /** The name in messages and tables, such as {@code cut off}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** Counts, as in {@code 81 answered, 1 refused, 2 cut off}. */
  public static String tally(Collection<Outcome> outcomes) {
    return TreeMultiset.create(outcomes).entrySet().stream()
        .map(count -> count.getCount() + " " + count.getElement().label())
        .collect(Collectors.joining(", "));
  }
}
