package ambiguity.tool.model;

import ambiguity.data.InputException;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sends a model requests a few at a time, and knows when to give up. */
public final class Connection {
  private static final int FAILURES_IN_A_ROW = 4;
  private static final int REJECTIONS_WITH_NO_REPLY = 12;
  private static final int MOST_CAUSES_SHOWN = 5;
  private static final long PROGRESS_EVERY = TimeUnit.SECONDS.toNanos(5);

  final Server server;
  private final Dialect dialect;
  private final Probes probes;
  private final int parallel;
  private final Consumer<String> progress;
  private final Set<String> causes = new HashSet<>();
  private String lastFailure = "";
  private boolean everAnswered;
  private int done;
  private int failuresInARow;
  private long lastProgress = System.nanoTime();
  private volatile @Nullable RuntimeException stop;

  /** To the model of this name on the server, with {@code parallel} requests under way at once. */
  public Connection(Server server, String model, int parallel, Consumer<String> progress) {
    this.server = server;
    this.dialect = new Dialect(server, model, progress);
    this.probes = new Probes(dialect, progress);
    this.parallel = parallel;
    this.progress = progress;
  }

  /**
   * Requests under way are always waited for, since they are paid for.
   *
   * @param resumed whether the log answers others like them, so that their settings are not at
   *     fault
   */
  void send(
      Collection<Request> requests, boolean resumed, BiConsumer<Request, Dialect.Exchange> keep) {
    everAnswered = resumed;
    done = 0;
    failuresInARow = 0;
    stop = null;
    try (ExecutorService pool = Executors.newFixedThreadPool(parallel)) {
      requests.forEach(request -> pool.execute(() -> sendOne(request, requests.size(), keep)));
    }
    RuntimeException cause = stop;
    if (cause != null) {
      throw cause;
    }
    if (!everAnswered) {
      throw noReply();
    }
  }

  private void sendOne(Request request, int total, BiConsumer<Request, Dialect.Exchange> keep) {
    if (stop != null) {
      return;
    }
    try {
      Dialect.Exchange exchange = dialect.send(request);
      probes.check(request, exchange.reply());
      keep.accept(request, exchange);
      answered(total);
    } catch (Server.Failure failure) {
      failed(failure);
    } catch (RuntimeException e) {
      stop = e;
    }
  }

  private synchronized void answered(int total) {
    done++;
    everAnswered = true;
    failuresInARow = 0;
    if (System.nanoTime() - lastProgress > PROGRESS_EVERY) {
      lastProgress = System.nanoTime();
      progress.accept(done + " of " + total);
    }
  }

  private synchronized void failed(Server.Failure failure) {
    done++;
    lastFailure = String.valueOf(failure.getMessage());
    if (causes.size() < MOST_CAUSES_SHOWN && causes.add(lastFailure)) {
      progress.accept("A request failed: " + lastFailure);
    }
    if (!failure.isRejection() && ++failuresInARow >= FAILURES_IN_A_ROW) {
      stop =
          new InputException(
              "Stopped after %d failures in a row: %s\nThe replies so far are in the log, and the same command resumes."
                  .formatted(FAILURES_IN_A_ROW, lastFailure));
    } else if (!everAnswered && done >= REJECTIONS_WITH_NO_REPLY) {
      stop = noReply();
    }
  }

  private InputException noReply() {
    return new InputException("The server answered no request: " + lastFailure);
  }
}
