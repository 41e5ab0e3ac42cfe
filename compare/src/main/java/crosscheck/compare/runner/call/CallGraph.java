package crosscheck.compare.runner.call;

import crosscheck.compare.runner.Probes;
import crosscheck.compare.runner.compiled.Classes;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Who calls whom in a user's classes, and which fields and numbers each method uses. None of their code runs. */
final class CallGraph {
    /** A method is known by its name and descriptor alone, so a call reaches every method that could override it. */
    private static final class Facts {
        final Set<String> calls = new HashSet<>();
        final Set<String> reads = new HashSet<>();
        final Set<String> writes = new HashSet<>();
        final Set<Integer> numbers = new HashSet<>();
        final Set<String> texts = new HashSet<>();
        boolean stores;
        boolean loops;
    }

    private static final Pattern STORING =
            Pattern.compile("(add|put|set|push|offer|fill|remove|clear|append|arraycopy).*");

    private final Map<String, Facts> methods = new HashMap<>();

    CallGraph(Classes classes) {
        classes.edited((owner, name, descriptor, next) -> new Reader(
                next, classes.names(), methods.computeIfAbsent(key(owner, name, descriptor), key -> new Facts())));
    }

    private static String key(String owner, String name, String descriptor) {
        return (name.startsWith("<") ? owner + "." : "") + name + descriptor;
    }

    private static String key(Executable code) {
        String owner = code.getDeclaringClass().getName().replace('.', '/');
        return code instanceof Method method
                ? key(owner, method.getName(), org.objectweb.asm.Type.getMethodDescriptor(method))
                : key(owner, "<init>", org.objectweb.asm.Type.getConstructorDescriptor((Constructor<?>) code));
    }

    private Set<String> reach(Stream<String> starts) {
        Set<String> reached = new HashSet<>();
        for (Deque<String> open = new ArrayDeque<>(starts.toList()); !open.isEmpty(); ) {
            Facts facts = methods.get(open.peek());
            if (facts != null && reached.add(open.peek())) {
                open.addAll(facts.calls);
            }
            open.pop();
        }
        return reached;
    }

    private Stream<Facts> facts(Set<String> keys) {
        return methods.entrySet().stream()
                .filter(entry -> keys.contains(entry.getKey()))
                .map(Map.Entry::getValue);
    }

    boolean reaches(Executable from, Executable to) {
        return reach(Stream.of(key(from))).contains(key(to));
    }

    /** Whether it, or something that it calls, calls itself in the end. */
    boolean recurses(Executable code) {
        return reach(Stream.of(key(code))).stream().anyMatch(one -> reach(facts(Set.of(one))
                        .flatMap(facts -> facts.calls.stream())
                        .filter(methods::containsKey))
                .contains(one));
    }

    /** Whether it does enough to be a search: it repeats, and it stores. */
    boolean maySearch(Executable code) {
        Set<String> reached = reach(Stream.of(key(code)));
        return facts(reached).anyMatch(facts -> facts.stores || !facts.writes.isEmpty())
                && (reached.size() > 1 || facts(reached).anyMatch(facts -> facts.loops));
    }

    /** Whether it is nobody's helper: only {@code main}, and methods that it calls in turn, call it. */
    boolean isRoot(Executable code) {
        Set<String> reached = reach(Stream.of(key(code)));
        return methods.entrySet().stream()
                .noneMatch(other -> other.getValue().calls.contains(key(code))
                        && !reached.contains(other.getKey())
                        && !other.getKey().matches("(lambda\\$)?main[($].*"));
    }

    /** Whether no code that we do not call prepares a field that it uses, but for those that we fill. */
    boolean isSelfContained(Executable code, Set<String> filled) {
        Stream<String> automatic =
                methods.keySet().stream().filter(key -> key.endsWith(".<clinit>()V") || key.endsWith(".<init>()V"));
        return isSelfContained(code, automatic, filled);
    }

    /** The same, for a method of an object that any one of its constructors has made whole. */
    boolean isWholeOnceMade(Executable code) {
        return isSelfContained(code, methods.keySet().stream().filter(key -> key.contains(".<")), Set.of());
    }

    private boolean isSelfContained(Executable code, Stream<String> automatic, Set<String> filled) {
        Set<String> called = reach(Stream.concat(Stream.of(key(code)), automatic));
        Set<String> used = facts(reach(Stream.of(key(code))))
                .flatMap(facts -> facts.reads.stream())
                .filter(field -> !filled.contains(field.substring(0, field.indexOf(':'))))
                .collect(Collectors.toSet());
        return methods.entrySet().stream()
                .filter(other -> !called.contains(other.getKey()))
                .map(Map.Entry::getValue)
                .noneMatch(other -> !Collections.disjoint(other.writes, used)
                        || (other.stores
                                && other.reads.stream()
                                        .anyMatch(field -> used.contains(field) && field.matches(".*:[L\\[].*"))));
    }

    /** Whether the number stands anywhere in the code, by itself or as the square of one that does. */
    boolean mentions(int number) {
        return methods.values().stream()
                .flatMap(facts -> facts.numbers.stream())
                .anyMatch(each -> each == number || each * each == number);
    }

    /** Whether the code names the side 9, or else no other. */
    boolean maySuitNine() {
        return has(9) || has(81) || Probes.SIDES.stream().noneMatch(this::has);
    }

    /** Whether it names the side 9, and neither a larger one nor the square root that would give another's boxes. */
    boolean isForNineAlone() {
        return has(9) && !has(16) && methods.values().stream().noneMatch(facts -> facts.calls.contains("sqrt(D)D"));
    }

    /** The text files that the code names, in or below the folder that it runs in. */
    List<String> files() {
        return methods.values().stream()
                .flatMap(facts -> facts.texts.stream())
                .filter(text -> text.matches("(\\./)?([\\w-]+/){0,5}[\\w-]+\\.(txt|in|dat|sdk)"))
                .distinct()
                .sorted()
                .toList();
    }

    private boolean has(int number) {
        return methods.values().stream().anyMatch(facts -> facts.numbers.contains(number));
    }

    private static final class Reader extends LoopVisitor {
        private final Set<String> classes;
        private final Facts facts;

        Reader(MethodVisitor next, Set<String> classes, Facts facts) {
            super(next);
            this.classes = classes;
            this.facts = facts;
        }

        @Override
        void beforeTurn() {
            facts.loops = true;
        }

        @Override
        public void visitMethodInsn(int opcode, String type, String method, String descriptor, boolean isInterface) {
            // A call of the JDK's add or get is no call of the user's method with that name.
            facts.calls.add(
                    type.startsWith("java/") && method.matches("get|set|add|size|toString|equals|hashCode|clone")
                            ? ""
                            : key(type, method, descriptor));
            facts.stores |= type.startsWith("java/") && STORING.matcher(method).matches();
            super.visitMethodInsn(opcode, type, method, descriptor, isInterface);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            for (Object argument : arguments) {
                if (argument instanceof Handle lambda) {
                    facts.calls.add(key(lambda.getOwner(), lambda.getName(), lambda.getDesc()));
                }
            }
            super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
        }

        @Override
        public void visitFieldInsn(int opcode, String type, String field, String descriptor) {
            if (classes.contains(type.replace('/', '.')) && !field.startsWith("this$")) {
                (opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC ? facts.writes : facts.reads)
                        .add(field + ":" + descriptor);
            }
            super.visitFieldInsn(opcode, type, field, descriptor);
        }

        @Override
        public void visitInsn(int opcode) {
            facts.stores |= opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE;
            if (opcode == Opcodes.ICONST_4 || opcode == Opcodes.ICONST_5) {
                facts.numbers.add(opcode - Opcodes.ICONST_0);
            }
            super.visitInsn(opcode);
        }

        @Override
        public void visitLdcInsn(Object constant) {
            facts.texts.add(constant.toString());
            super.visitLdcInsn(constant);
        }

        @Override
        public void visitIntInsn(int opcode, int operand) {
            if (opcode != Opcodes.NEWARRAY) {
                facts.numbers.add(operand);
            }
            super.visitIntInsn(opcode, operand);
        }
    }
}
