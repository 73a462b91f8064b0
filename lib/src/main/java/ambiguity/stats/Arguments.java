package ambiguity.stats;

/** Checks that the statistics share. */
final class Arguments {
  private Arguments() {}

  static void sameLength(int first, int second) {
    require(first == second, "lengths differ: " + first + " and " + second);
  }

  static void require(boolean condition, String message) {
    if (!condition) {
      throw new IllegalArgumentException(message);
    }
  }
}
