package ambiguity.data;

/** A fault in the user's files or request. Its message is all that the user needs to see. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The message names the file or option, the cause and, if it can, the remedy. */
  public InputException(String message) {
    super(message);
  }

  /** The same, with the failure behind it. */
  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
