package ambiguity.data;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Objects;
import java.util.UUID;

/** Reads UTF-8 strictly, and writes files whole or not at all. */
public final class TextFiles {
  /** The largest file that is read, in megabytes. */
  private static final int LIMIT_MB = 100;

  private TextFiles() {}

  /** A file's text, without a byte-order mark. */
  public static String read(Path file) {
    checkSize(file);
    try {
      String text = Files.readString(file);
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw new InputException(
          Project.name(file)
              + ": not UTF-8. Save it as UTF-8 (in a spreadsheet, as \"CSV UTF-8\").",
          e);
    } catch (IOException e) {
      throw new InputException(Project.name(file) + ": cannot be read: " + reason(e), e);
    }
  }

  /** A file's bytes, or a refusal that says why not. */
  public static byte[] bytes(Path file) {
    try {
      return Files.readAllBytes(Project.input(file));
    } catch (IOException e) {
      throw new InputException(Project.name(file) + ": cannot be read: " + reason(e), e);
    }
  }

  /** Whether something other than this content is there. */
  public static boolean differs(Path file, byte[] content) {
    return Files.exists(file) && !Arrays.equals(bytes(file), content);
  }

  static void checkSize(Path file) {
    if (!Files.exists(Project.input(file))) {
      throw new InputException(Project.name(file) + ": no such file");
    } else if (file.toFile().length() > LIMIT_MB * 1_000_000L) {
      throw new InputException(
          Project.name(file) + ": larger than the limit of " + LIMIT_MB + " MB");
    }
  }

  /** The system's words for a failure, such as "No space left on device". */
  public static String reason(IOException failure) {
    return switch (failure) {
      case AccessDeniedException _ -> "Permission denied";
      case FileAlreadyExistsException e -> e.getFile() + " is in the way";
      case FileSystemException e -> Objects.toString(e.getReason(), "No such file or folder");
      default -> String.valueOf(failure.getMessage());
    };
  }

  /** Writes text as UTF-8, in the same way as bytes. */
  public static void write(Path file, String text) {
    write(file, text.getBytes(StandardCharsets.UTF_8));
  }

  /** Writes beside the file and renames, creating folders as needed. */
  public static void write(Path file, byte[] bytes) {
    Path partial = file.toAbsolutePath().resolveSibling(".stage-" + UUID.randomUUID());
    try {
      Files.createDirectories(partial.getParent());
      try {
        Files.write(partial, bytes);
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (IOException e) {
      throw new InputException(Project.name(file) + ": cannot be written: " + reason(e), e);
    }
  }
}
