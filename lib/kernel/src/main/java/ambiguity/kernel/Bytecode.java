package ambiguity.kernel;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Label;
import java.lang.classfile.MethodModel;
import java.lang.classfile.MethodTransform;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads and rewrites the classes that JShell compiles. */
record Bytecode(Map<String, byte[]> compiled, ClassLoader library) {
  private static final ClassDesc HOOKS = ClassDesc.of(Hooks.class.getName());
  private static final MethodTypeDesc OF_ANY =
      MethodTypeDesc.ofDescriptor("(Ljava/lang/Object;)Ltech/tablesaw/api/Table;");
  private static final MethodTypeDesc TWO_STRINGS =
      MethodTypeDesc.ofDescriptor("(Ljava/lang/String;Ljava/lang/String;)V");

  /**
   * The class with a check for a stop in each method and loop, as JDK 25's own JShell has, and with
   * checks that the variables and methods which it uses are still the notebook's.
   */
  byte[] guarded(byte[] bytes, Wrappers wrappers) {
    ClassFile files = ClassFile.of(resolver());
    return files.transformClass(
        files.parse(bytes),
        (type, element) -> {
          if (element instanceof MethodModel method) {
            type.transformMethod(
                method, MethodTransform.transformingCode(new Guards(method, wrappers)));
          } else {
            type.with(element);
          }
        });
  }

  /** Whether the class of that name has this code already, on whatever lines. */
  boolean isLoaded(String name, byte[] bytes) {
    byte[] earlier = compiled.get(name);
    return earlier != null && Arrays.equals(withoutLines(earlier), withoutLines(bytes));
  }

  private byte[] withoutLines(byte[] bytes) {
    ClassFile files =
        ClassFile.of(
            resolver(),
            ClassFile.LineNumbersOption.DROP_LINE_NUMBERS,
            ClassFile.ConstantPoolSharingOption.NEW_POOL);
    return files.transformClass(files.parse(bytes), ClassTransform.ACCEPT_ALL);
  }

  /** A cell's classes may name each other before any of them is loaded. */
  private ClassFile.Option resolver() {
    return ClassFile.ClassHierarchyResolverOption.of(
        ClassHierarchyResolver.ofResourceParsing(this::open)
            .orElse(ClassHierarchyResolver.ofClassLoading(library)));
  }

  private @Nullable InputStream open(ClassDesc type) {
    byte[] bytes = compiled.get(type.packageName() + "." + type.displayName());
    return bytes == null ? null : new ByteArrayInputStream(bytes);
  }

  private static final class Guards implements CodeTransform {
    private final Set<Label> passed = new HashSet<>();
    private final MethodModel method;
    private final Wrappers wrappers;

    Guards(MethodModel method, Wrappers wrappers) {
      this.method = method;
      this.wrappers = wrappers;
    }

    @Override
    public void atStart(CodeBuilder code) {
      call(code, "checkStop");
      String name = method.methodName().stringValue();
      // Lambdas, initializers and JShell's own methods have $ or < in their names.
      if (method.flags().has(AccessFlag.STATIC) && !name.matches(".*[$<].*")) {
        requireCurrent(code, method.parent().orElseThrow().thisClass().asInternalName(), name);
      }
    }

    @Override
    public void accept(CodeBuilder code, CodeElement element) {
      switch (element) {
        case LabelTarget target -> passed.add(target.label());
        case BranchInstruction loop when passed.contains(loop.target()) -> call(code, "checkStop");
        case InvokeInstruction invoked when readsWithDefaults(invoked) ->
            call(code, "refuseDefaultReader");
        case InvokeInstruction invoked when summarises(invoked) -> {
          code.invokestatic(HOOKS, "summary", OF_ANY);
          return;
        }
        case FieldInstruction field when isOfNotebook(field) -> {
          String name = field.name().stringValue();
          String home = wrappers.home(field.owner().asInternalName(), name);
          requireCurrent(code, home, name);
          code.fieldAccess(
              field.opcode(), ClassDesc.ofInternalName(home), name, field.typeSymbol());
          return;
        }
        default -> {}
      }
      code.with(element);
    }

    private static boolean summarises(InvokeInstruction invoked) {
      return invoked.name().equalsString("summary")
          && invoked.owner().asInternalName().matches("tech/tablesaw/.*(/Table|Column)");
    }

    private static boolean isOfNotebook(FieldInstruction field) {
      return (field.opcode() == Opcode.GETSTATIC || field.opcode() == Opcode.PUTSTATIC)
          && field.owner().asInternalName().startsWith("REPL/");
    }

    private static void requireCurrent(CodeBuilder code, String owner, String name) {
      code.ldc(Wrappers.around(owner)).ldc(name).invokestatic(HOOKS, "requireCurrent", TWO_STRINGS);
    }

    private static boolean readsWithDefaults(InvokeInstruction invoked) {
      return invoked.owner().name().equalsString("tech/tablesaw/io/DataFrameReader")
          && !invoked.type().stringValue().matches(".*(Options|ResultSet).*");
    }

    private static void call(CodeBuilder code, String hook) {
      code.invokestatic(HOOKS, hook, ConstantDescs.MTD_void);
    }
  }
}
