package ambiguity.kernel;

import java.lang.classfile.ClassFile;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import jdk.jshell.execution.DirectExecutionControl;
import org.jspecify.annotations.Nullable;

/** Loads and runs the classes that JShell compiles from a cell. */
final class Engine extends DirectExecutionControl {
  private static final int TICK_MILLISECONDS = 100;
  private static final int TICKS_OF_PATIENCE = 30;

  private final Map<String, byte[]> loaded = new HashMap<>();
  final Wrappers wrappers = new Wrappers();
  private final Runnable tick;
  private ClassLoader loader = ClassLoader.getSystemClassLoader();
  private @Nullable Object result;

  /** {@code tick} is called now and then while a cell runs. */
  Engine(Runnable tick) {
    this.tick = tick;
  }

  /** The value of the snippet that ran last, once. */
  @Nullable Object takeResult() {
    Object taken = result;
    result = null;
    return taken;
  }

  @Override
  public void load(ClassBytecodes[] classes)
      throws ClassInstallException, NotImplementedException, EngineTerminationException {
    for (ClassBytecodes one : classes) {
      loaded.put(one.name(), one.bytecodes());
      wrappers.add(ClassFile.of().parse(one.bytecodes()));
    }
    var bytecode = new Bytecode(loaded, loader);
    super.load(
        Arrays.stream(classes)
            .map(one -> new ClassBytecodes(one.name(), bytecode.guarded(one.bytecodes(), wrappers)))
            .toArray(ClassBytecodes[]::new));
    try {
      for (ClassBytecodes one : classes) {
        loader = findClass(one.name()).getClassLoader();
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /**
   * After an import or an edit, JShell compiles again all that might depend on it. Mostly, only
   * line numbers move. Then the loaded class stays, and so do its variables and its instances.
   */
  @Override
  public void redefine(ClassBytecodes[] classes) throws NotImplementedException {
    var bytecode = new Bytecode(loaded, loader);
    if (!Arrays.stream(classes).allMatch(one -> bytecode.isLoaded(one.name(), one.bytecodes()))) {
      throw new NotImplementedException("A changed class must be replaced");
    }
  }

  @Override
  protected String invoke(Method snippet) throws InvocationTargetException {
    Arrays.stream(snippet.getDeclaringClass().getDeclaredFields())
        .forEach(variable -> wrappers.declare(variable.getName()));
    result = run(() -> snippet.invoke(null));
    return "";
  }

  /** Runs a cell's code in a thread that can be interrupted, and waits until it has ended. */
  <T extends @Nullable Object> T run(Callable<T> code) throws InvocationTargetException {
    var task = new FutureTask<>(code);
    Thread thread = Thread.ofPlatform().name("cell").daemon().start(task);
    int ticksSinceStop = 0;
    while (true) {
      try {
        return task.get(TICK_MILLISECONDS, TimeUnit.MILLISECONDS);
      } catch (ExecutionException e) {
        throw e.getCause() instanceof InvocationTargetException thrown
            ? thrown
            : new InvocationTargetException(e.getCause());
      } catch (TimeoutException | InterruptedException e) {
        if (Hooks.stopping) {
          thread.interrupt();
          if (++ticksSinceStop == TICKS_OF_PATIENCE) {
            System.err.println("Still inside a library call. Wait for it, or restart the kernel.");
          }
        }
        tick.run();
      }
    }
  }

  @Override
  public void stop() {
    Hooks.stopping = true;
  }

  void resume() {
    Hooks.stopping = false;
  }
}
