package ambiguity.paper;

import ambiguity.data.InputException;
import ambiguity.data.Project;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletionException;

/** Writes the paper and its site, for {@code make} and {@code lib/bin/ambiguity report}. */
public final class Main {
  private static final int WRONG_ARGUMENTS = 2;
  private static final int BAD_INPUT = 3;

  private Main() {}

  public static void main(String[] args) {
    if (args.length > 0) {
      System.out.println("Usage: ambiguity report\nWrite the paper and its site from figures/.");
      System.exit(args[0].matches("-h|--help") ? 0 : WRONG_ARGUMENTS);
    }
    try {
      Checkout.keepSettingsIn(Project.file("build/cache"));
      new Report(Project.root(), Project.file("build/cache/report"))
          .write()
          .forEach(System.out::println);
      System.out.println("Open build/report/index.html");
    } catch (InputException | UncheckedIOException | CompletionException e) {
      Throwable cause = e instanceof CompletionException ? e.getCause() : e;
      if (!(cause instanceof InputException || cause instanceof UncheckedIOException)) {
        throw e;
      }
      System.err.println(cause.getMessage());
      System.exit(BAD_INPUT);
    }
  }
}
