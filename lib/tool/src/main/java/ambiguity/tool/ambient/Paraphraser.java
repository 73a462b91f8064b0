package ambiguity.tool.ambient;

import ambiguity.tool.model.Model;
import ambiguity.tool.model.Outcome;
import ambiguity.tool.model.Reply;
import ambiguity.tool.model.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Pairs each claim with its paraphrases. The model, if any, writes them for claims that have none.
 */
public record Paraphraser(List<UserClaim> claims, @Nullable Model model, PromptStyle style) {
  private static final int SAMPLES = 5;
  private static final Pattern CUE = Pattern.compile("(?i)^[^:]*\\bparaphrased?\\b[^:]*:[*_]*");
  private static final Pattern LEAD_IN =
      Pattern.compile("(?i)|.*:[*_]*|(#+ |```).*|(sure( thing)?|certainly|of course|okay|ok)[.!]?");
  // The prompt has no marker, since logged replies go by its wording. So a refusal is guessed.
  private static final Pattern REFUSAL =
      Pattern.compile(
          "(?i)((I(['’]m| am) )?sorry|I apologi[sz]e|unfortunately)?[,.]?\\s*(but )?(as an AI\\b|"
              + "I( can['’]?t| cannot| won['’]t|(['’]m| am) (unable|not able) to) "
              + "(help (you )?with|assist|comply|fulfil|provide|generate|paraphrase))");

  /** A claim is {@code waiting} if a request for one more paraphrase has yet to get a reply. */
  record Paraphrased(UserClaim claim, List<NamedPair> pairs, boolean waiting) {}

  List<Paraphrased> run(RunNotes notes) {
    List<Reply> replies =
        model == null
            ? List.of()
            : model.ask(requests()).stream().map(Paraphraser::unlessRefused).toList();
    notes.replies("Paraphrases", replies.stream().map(Reply::outcome).toList(), "");
    List<Paraphrased> all = new ArrayList<>();
    int start = 0;
    for (UserClaim claim : claims) {
      List<Reply> own = replies.subList(start, start + sampling(claim).size());
      start += own.size();
      var written =
          own.stream().filter(r -> r.outcome() == Outcome.ANSWERED).map(r -> firstIn(r.text()));
      all.add(
          new Paraphrased(
              claim,
              claim.pairs(Stream.concat(claim.paraphrases().stream(), written).toList()),
              own.stream().map(Reply::outcome).anyMatch(Outcome::isPending)));
    }
    return all;
  }

  private static Reply unlessRefused(Reply reply) {
    return REFUSAL.matcher(reply.text().strip()).lookingAt()
        ? Reply.without(Outcome.REFUSED)
        : reply;
  }

  List<Request> requests() {
    return claims.stream().flatMap(claim -> sampling(claim).stream()).toList();
  }

  private List<Request> sampling(UserClaim claim) {
    if (model == null || !claim.paraphrases().isEmpty()) {
      return List.of();
    }
    String prompt =
        "Paraphrase the text. Reply with the paraphrase only.\n\n%s\nParaphrase:"
            .formatted(claim.cleaned());
    Request request = style.writing(prompt).with("top_p", 0.9);
    return IntStream.rangeClosed(1, SAMPLES)
        .mapToObj(n -> PromptStyle.sampled(request, n))
        .toList();
  }

  /** A reply's first line, but for an echoed cue or a line that only announces the paraphrase. */
  static String firstIn(String reply) {
    return reply
        .lines()
        .map(line -> CUE.matcher(line).replaceFirst("").strip())
        .filter(LEAD_IN.asMatchPredicate().negate())
        .findFirst()
        .orElse("");
  }
}
