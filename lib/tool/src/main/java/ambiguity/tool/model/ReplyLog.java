package ambiguity.tool.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import ambiguity.data.InputException;
import ambiguity.data.Json;
import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import ambiguity.tool.model.Request.Kind;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A JSON Lines file of requests and raw replies, which only ever grows. */
public final class ReplyLog implements AutoCloseable {
  private static final ObjectReader LINES =
      Json.MAPPER.readerFor(Entry.class).with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  /** One line. Pictures are given by their SHA-256; the first release wrote no server. */
  public record Entry(
      @JsonProperty(required = true) String key,
      String time,
      @JsonProperty(required = true) String model,
      @Nullable String server,
      @JsonProperty(required = true) Kind kind,
      @JsonProperty(required = true) String prompt,
      @JsonProperty(required = true) List<String> pictures,
      @JsonProperty(required = true) JsonNode settings,
      int repetition,
      @JsonProperty(required = true) JsonNode reply) {

    /** What the raw reply says. */
    public Reply read() {
      Reply read = Reply.parse(kind, settings, reply);
      // That a server cannot score text is no answer: another server may be able to.
      boolean unscored = kind == Kind.SCORING && read.outcome() == Outcome.NO_LOGPROBS;
      boolean unseen = server == null && Probes.isDoubtful(pictures.size(), prompt, reply);
      return unscored || unseen ? Reply.without(Outcome.FAILED) : read;
    }
  }

  private final Path file;
  private final Map<String, Reply> replies = new ConcurrentHashMap<>();
  private @Nullable FileChannel channel;

  /**
   * Reads the file, and shows each line to {@code each}. For writing it is created if need be, and
   * held against other runs.
   */
  ReplyLog(Path file, boolean write, Consumer<Entry> each) {
    this.file = file;
    try {
      if (write) {
        openToWrite(each);
      } else if (Files.exists(file)) {
        try (FileChannel open = FileChannel.open(file)) {
          load(open, each);
        }
      }
    } catch (IOException | OverlappingFileLockException | InputException e) {
      close();
      throw e instanceof InputException known ? known : unusable(e);
    }
  }

  /** Everything in a log, whichever model gave it. Call it before the log is opened for writing. */
  public static List<Entry> history(Path file) {
    List<Entry> history = new ArrayList<>();
    new ReplyLog(file, false, history::add).close();
    return history;
  }

  private void openToWrite(Consumer<Entry> each) throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    FileChannel open =
        FileChannel.open(
            file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    channel = open;
    if (open.tryLock() == null) {
      throw new OverlappingFileLockException();
    }
    // Through the same channel, since closing any other one would release the lock.
    int torn = load(open, each);
    open.truncate(open.size() - torn);
    if (!endsWithNewline(open)) {
      open.write(ByteBuffer.wrap(new byte[] {'\n'}));
    }
  }

  private static boolean endsWithNewline(FileChannel open) throws IOException {
    ByteBuffer last = ByteBuffer.allocate(1);
    return open.size() == 0 || (open.read(last, open.size() - 1) == 1 && last.get(0) == '\n');
  }

  /**
   * Returns the length in bytes of a half-written last line, or 0. Lines are read as Latin-1, a
   * character for each byte, since that line may end inside a UTF-8 character.
   */
  private int load(FileChannel open, Consumer<Entry> each) throws IOException {
    boolean ended = endsWithNewline(open);
    BufferedReader lines = new BufferedReader(Channels.newReader(open, ISO_8859_1));
    long number = 0;
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      number++;
      try {
        if (!line.isBlank()) {
          Entry entry = LINES.readValue(line.getBytes(ISO_8859_1));
          remember(entry);
          each.accept(entry);
        }
      } catch (JsonProcessingException e) {
        if (lines.readLine() == null && !ended) {
          return line.length();
        }
        throw new InputException(
            Project.name(file)
                + ", line "
                + number
                + ": not a logged reply. Delete that line to have it asked again.",
            e);
      }
    }
    return 0;
  }

  private void remember(Entry entry) {
    Reply reply = entry.read();
    if (reply.outcome() != Outcome.FAILED) {
      replies.putIfAbsent(entry.key(), reply);
    }
  }

  Optional<Reply> find(String key) {
    return Optional.ofNullable(replies.get(key));
  }

  /** Returns once the reply is on the disk. */
  synchronized void append(
      String key, String model, String server, Request request, JsonNode body) {
    Entry entry =
        new Entry(
            key,
            Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
            model,
            server,
            request.kind(),
            request.prompt(),
            request.pictureHashes(),
            request.settingsJson(),
            request.repetition(),
            body);
    if (channel == null) {
      throw new IllegalStateException("the log is not open for writing");
    }
    try {
      long size = channel.size();
      try {
        Channels.newOutputStream(channel).write((Json.write(entry) + "\n").getBytes(UTF_8));
        channel.force(false);
      } catch (IOException e) {
        // On a full disk, a later line must not follow half of this one.
        channel.truncate(size);
        throw e;
      }
    } catch (IOException e) {
      throw unusable(e);
    }
    remember(entry);
  }

  private InputException unusable(Exception cause) {
    String why =
        cause instanceof IOException failure
            ? "cannot be used: " + TextFiles.reason(failure)
            : "another run is writing to it";
    return new InputException(Project.name(file) + ": " + why, cause);
  }

  @Override
  public void close() {
    try {
      if (channel != null) {
        channel.close();
      }
    } catch (IOException e) {
      throw unusable(e);
    }
  }
}
