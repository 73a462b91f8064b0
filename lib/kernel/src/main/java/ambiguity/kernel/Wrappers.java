package ambiguity.kernel;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassModel;
import java.lang.classfile.FieldModel;
import java.lang.reflect.AccessFlag;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * JShell wraps each variable, method and class in a class, and replaces that wrapper when something
 * that it names has changed. The variable would be null or 0 again, and a stored lambda would go on
 * using the old wrapper. Here a variable lives in its first wrapper for as long as its type stays,
 * and any other wrapper that has been replaced is retired, so that using it is an error.
 */
final class Wrappers {
  /** The groups are the wrapper, the number that its replacements share, and the user's class. */
  private static final Pattern NAME =
      Pattern.compile("(REPL/\\$JShell\\$(\\d+)[A-Z]*)(?:\\$([^$]*).*)?");

  private record Home(String wrapper, String type) {}

  private final Map<String, Home> homes = new HashMap<>();
  private final Map<String, String> latest = new HashMap<>();

  /** For each class of the user's that has static fields, the wrapper in which it had them. */
  private final Map<String, String> stateful = new HashMap<>();

  private final Set<String> fresh = new HashSet<>();

  /** The wrapper that a class is, or is in. */
  static String around(String type) {
    Matcher name = NAME.matcher(type);
    return name.matches() ? name.group(1) : type;
  }

  /** Takes note of a class that is about to be loaded. */
  void add(ClassModel type) {
    Matcher name = NAME.matcher(type.thisClass().asInternalName());
    if (!name.matches()) {
      return;
    }
    String wrapper = name.group(1);
    var fields = type.fields().stream().filter(f -> !f.flags().has(AccessFlag.SYNTHETIC)).toList();
    if (name.group(3) != null) {
      if (fields.stream().anyMatch(Wrappers::isState)) {
        stateful.put(name.group(3), wrapper);
        fresh.add(name.group(3));
      }
    } else if (fields.isEmpty()) {
      String earlier = latest.put(name.group(2), wrapper);
      if (earlier != null) {
        Hooks.RETIRED.add(earlier);
      }
    } else {
      fields.forEach(variable -> add(variable, wrapper));
    }
  }

  private void add(FieldModel variable, String wrapper) {
    String name = variable.fieldName().stringValue();
    var generic = variable.findAttribute(Attributes.signature()).map(found -> found.signature());
    String type = generic.orElse(variable.fieldType()).stringValue();
    if (homes.containsKey(name) && !homes.get(name).type().equals(type)) {
      Hooks.RETIRED.add(homes.remove(name).wrapper());
      fresh.add(name);
    }
    homes.putIfAbsent(name, new Home(wrapper, type));
  }

  private static boolean isState(FieldModel field) {
    return field.flags().has(AccessFlag.STATIC)
        && !field.flags().has(AccessFlag.ENUM)
        && field.findAttribute(Attributes.constantValue()).isEmpty();
  }

  /** The class that holds a static field, which the compiler takes to be in {@code owner}. */
  String home(String owner, String field) {
    Home home = homes.get(field);
    return home != null && around(owner).equals(owner) ? home.wrapper() : owner;
  }

  /** Retires a variable until it is declared again. */
  void remove(String variable) {
    Home home = homes.get(variable);
    if (home != null) {
      Hooks.RETIRED.add(home.wrapper());
    }
  }

  /** A variable's declaration is about to run. If it is as it was, JShell loads nothing. */
  void declare(String variable) {
    Home home = homes.get(variable);
    if (home != null && Hooks.RETIRED.remove(home.wrapper())) {
      fresh.add(variable);
    }
  }

  boolean hasState(String type) {
    return stateful.containsKey(type) && !Hooks.RETIRED.contains(stateful.get(type));
  }

  /** Once, the variables that lost their values, and the classes whose static fields are new. */
  Set<String> takeFresh() {
    Set<String> taken = Set.copyOf(fresh);
    fresh.clear();
    return taken;
  }
}
