package ambiguity.tool.ambient;

import ambiguity.report.Prose;
import ambiguity.tool.model.Outcome;
import ambiguity.tool.model.Reply;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A model's answer to a true-or-false question.
 *
 * @param truth the probability of True among True and False; 1 or 0 if read from text; else NaN
 * @param mass the probability of either; NaN without log-probabilities
 */
record TrueFalseAnswer(Outcome outcome, double truth, double mass) {
  private static final Pattern WORD =
      Pattern.compile("[\\s*]*(True|False)\\b(?!( or |/)(True|False))");

  static TrueFalseAnswer of(Reply reply) {
    Outcome outcome = reply.outcome();
    // The likeliest token can be a line break, and its rivals still be listed.
    if (List.of(Outcome.ANSWERED, Outcome.NO_LOGPROBS, Outcome.EMPTY).contains(outcome)) {
      double yes = probability(reply, "True");
      double mass = yes + probability(reply, "False");
      if (mass > 0) {
        return new TrueFalseAnswer(Outcome.ANSWERED, yes / mass, mass);
      }
      Matcher word = WORD.matcher(reply.text());
      if (word.lookingAt()) {
        return new TrueFalseAnswer(
            Outcome.ANSWERED, word.group(1).equals("True") ? 1 : 0, Double.NaN);
      }
      outcome = outcome == Outcome.EMPTY ? outcome : Outcome.UNPARSEABLE;
    }
    return new TrueFalseAnswer(outcome, Double.NaN, Double.NaN);
  }

  /** Of the word's likeliest spelling, with or without a space; 0 if the server did not list it. */
  private static double probability(Reply reply, String word) {
    return reply.firstToken().entrySet().stream()
        .filter(token -> token.getKey().strip().equals(word))
        .mapToDouble(token -> Math.exp(token.getValue()))
        .max()
        .orElse(0);
  }

  /** Says where these answers were read from. */
  static String describe(List<TrueFalseAnswer> answers) {
    var mass =
        answers.stream().mapToDouble(TrueFalseAnswer::mass).filter(m -> m > 0).summaryStatistics();
    long text =
        answers.stream().filter(a -> a.outcome() == Outcome.ANSWERED).count() - mass.getCount();
    String onAnswers =
        " (on average %s on True and False)".formatted(Prose.percent(mass.getAverage()));
    return "%d read from log-probabilities%s, %d from text"
        .formatted(mass.getCount(), mass.getCount() == 0 ? "" : onAnswers, text);
  }
}
