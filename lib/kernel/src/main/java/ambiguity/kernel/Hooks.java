package ambiguity.kernel;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** What the code compiled from a cell calls in the kernel. It is not for use in notebooks. */
public final class Hooks {
  static final Set<String> RETIRED = ConcurrentHashMap.newKeySet();
  static volatile boolean stopping;

  /** A call that has a value. */
  public interface Valued {
    @Nullable Object call() throws Throwable;
  }

  /** A call of a void method. */
  public interface Plain {
    void call() throws Throwable;
  }

  private Hooks() {}

  /** Ends the cell if the user has pressed stop. It is an Error, which few loops catch. */
  public static void checkStop() {
    if (stopping) {
      throw new UnknownError("Stopped");
    }
  }

  /** Stands before each use of a variable or method, which a stored lambda may have outlived. */
  public static void requireCurrent(String wrapper, String name) {
    if (RETIRED.contains(wrapper)) {
      throw new LinkageError(
          "A lambda or object that is stored here would still use the earlier "
              + name
              + ". Run the cells that made and stored it again.");
    }
  }

  /** Stands before each use of Tablesaw's reader with its default options. */
  @SuppressWarnings("DoNotCallSuggester") // Only rewritten bytecode calls it.
  public static void refuseDefaultReader() {
    throw new IllegalArgumentException(
        "By default, Tablesaw's reader blanks NA, drops rows that start with #, and reads 0,5 as 5."
            + " Use Tables.read(Path.of(\"file.csv\")), or pass CsvReadOptions of your own.");
  }

  /** Stands in for a column's or a table's summary, which would take missing values for numbers. */
  public static Table summary(Object of) {
    if (of instanceof Column<?> column) {
      return column.removeMissing().summary();
    }
    Table all = Table.create(((Table) of).name(), StringColumn.create("Summary"));
    for (Column<?> column : ((Table) of).columns()) {
      Table own = summary(column);
      var values = StringColumn.create(column.name(), all.rowCount());
      all.addColumns(values);
      for (int row = 0; row < own.rowCount(); row++) {
        String name = own.getString(row, 0);
        if (!all.stringColumn(0).contains(name)) {
          all.appendRow().setString(0, name);
        }
        values.set(all.stringColumn(0).firstIndexOf(name), own.getString(row, 1));
      }
    }
    return all;
  }

  /** The compiler chooses between the two overloads, so the kernel need not know the type. */
  public static @Nullable Object valueOf(Valued call) throws Throwable {
    return call.call();
  }

  public static @Nullable Object valueOf(Plain call) throws Throwable {
    call.call();
    return null;
  }
}
