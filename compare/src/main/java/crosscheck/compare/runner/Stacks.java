package crosscheck.compare.runner;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import java.io.IOException;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Scanner;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads exceptions and stacks for what went wrong, and on which of the user's lines. */
public final class Stacks {
    /** The name of every class loader that holds a user's code. */
    public static final String USERS_LOADER = "user";

    private static final int DEEPEST_CAUSE = 10;

    /** The JDK's exceptions keep their operand nowhere but in their message. */
    private static final Pattern OPERAND =
            Pattern.compile("Index (-?\\d{1,9}) out of bounds|For input string: \"(.)\"");

    private Stacks() {}

    /**
     * The reply of a solver that threw. What its surroundings caused is no fault of its own, and counts as unsupported.
     *
     * @param mayRefuse whether an exception of its own is how it says "no solution"
     * @throws OutOfMemoryError if that is what it threw, since nothing in this JVM can be trusted afterwards
     */
    public static Reply threw(Throwable thrown, Cost cost, boolean mayRefuse) {
        Throwable cause = thrown;
        // Reflection, class initialisers and futures wrap what the user's line threw.
        for (int depth = 0; depth < DEEPEST_CAUSE && cause.getCause() != null; depth++) {
            cause = cause.getCause();
        }
        if (cause instanceof OutOfMemoryError full) {
            throw full;
        }
        Ending ending = comesFromOutside(cause)
                ? Ending.UNSUPPORTED
                : mayRefuse && isDeliberate(cause) ? Ending.REFUSED : Ending.THREW;
        return new Reply(ending, List.of(), cost, detail("it threw " + cause, cause.getStackTrace(), operand(cause)));
    }

    /** Whether a user's code lacks what it is not given here: a display, a library, a file, or typed input. */
    private static boolean comesFromOutside(Throwable thrown) {
        List<StackTraceElement> stack = List.of(thrown.getStackTrace());
        return stack.stream().anyMatch(frame -> USERS_LOADER.equals(frame.getClassLoaderName()))
                && (thrown.getClass().getName().startsWith("java.awt.")
                        || thrown instanceof UnsatisfiedLinkError
                        || thrown instanceof ClassNotFoundException
                        || thrown instanceof IOException
                        || stack.get(0).getClassName().equals(Scanner.class.getName()));
    }

    private static boolean isDeliberate(Throwable thrown) {
        return !(thrown instanceof Error
                || thrown instanceof IndexOutOfBoundsException
                || thrown instanceof NullPointerException
                || thrown instanceof ArithmeticException
                || thrown instanceof ClassCastException
                || thrown instanceof ConcurrentModificationException);
    }

    private static int operand(Throwable thrown) {
        return OPERAND.matcher(String.valueOf(thrown.getMessage()))
                .results()
                .mapToInt(found -> found.group(1) != null
                        ? Integer.parseInt(found.group(1))
                        : found.group(2).charAt(0))
                .findFirst()
                .orElse(Detail.NO_OPERAND);
    }

    /** The innermost of the user's lines that this thread is running, as {@code file:line}. */
    public static Optional<String> usersLine() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.filter(frame -> frame.getDeclaringClass().getClassLoader() != null
                                && USERS_LOADER.equals(frame.getDeclaringClass()
                                        .getClassLoader()
                                        .getName()))
                        .findFirst()
                        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber()));
    }

    public static Detail at(String message, StackTraceElement[] stack) {
        return detail(message, stack, Detail.NO_OPERAND);
    }

    /** The place is the user's innermost line, or the innermost of all where the code is not a user's. */
    private static Detail detail(String message, StackTraceElement[] stack, int operand) {
        return Stream.concat(
                        Arrays.stream(stack).filter(frame -> USERS_LOADER.equals(frame.getClassLoaderName())),
                        Arrays.stream(stack))
                .findFirst()
                .map(frame ->
                        new Detail(message, Objects.toString(frame.getFileName(), ""), frame.getLineNumber(), operand))
                .orElseGet(() -> new Detail(message, "", 0, operand));
    }

    /** The stack of the thread that has called {@code System.exit}. There is none if a signal is ending the JVM. */
    static Optional<StackTraceElement[]> ofExit() {
        return Thread.getAllStackTraces().values().stream()
                .filter(stack -> Arrays.stream(stack)
                        .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime")
                                && frame.getMethodName().equals("exit")))
                .findFirst();
    }
}
