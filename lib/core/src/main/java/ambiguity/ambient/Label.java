package ambiguity.ambient;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What a premise implies about a hypothesis. The order is alphabetical, and breaks tied votes. */
public enum Label {
  /** The hypothesis is false. */
  CONTRADICTION,
  /** The hypothesis is true. */
  ENTAILMENT,
  /** The hypothesis may be either. */
  NEUTRAL;

  /** The labels as columns and value ids name them. */
  public static final List<String> NAMES = all().stream().map(Label::toString).toList();

  /** The three labels, in order. */
  public static List<Label> all() {
    return List.of(values());
  }

  /** The label of this name, such as {@code neutral}. */
  public static Label of(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }

  /** A set as the measures hold it: its initials in order, such as {@code en}. */
  public static String initials(Collection<Label> labels) {
    return labels.stream()
        .sorted()
        .map(l -> l.toString().substring(0, 1))
        .collect(Collectors.joining());
  }

  /** Such a set in words: {@code entailment + neutral}. */
  public static String spelled(String initials) {
    return String.join(" + ", NAMES.stream().filter(name -> of(name).isIn(initials)).toList());
  }

  /** Whether a set, given by its initials, has this label. */
  public boolean isIn(String initials) {
    return initials.indexOf(Character.toLowerCase(name().charAt(0))) >= 0;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
