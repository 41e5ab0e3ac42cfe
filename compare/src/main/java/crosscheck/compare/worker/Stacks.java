package crosscheck.compare.worker;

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
import java.util.stream.Stream;

/** Reads exceptions and stacks for what went wrong, and on which of the user's lines. */
public final class Stacks {
    /** The name of every class loader that holds a user's code. */
    public static final String USERS_LOADER = "user";

    private static final int DEEPEST_CAUSE = 10;

    private Stacks() {}

    /**
     * The reply of a solver that threw. What its surroundings caused is no fault of its own.
     *
     * @param mayRefuse whether an exception of its own is how it says "no solution"
     * @throws OutOfMemoryError if that is what it threw, since nothing in this JVM can be trusted afterwards
     */
    public static Reply threw(Throwable thrown, Cost cost, boolean mayRefuse) {
        Throwable cause = rootCause(thrown);
        if (cause instanceof OutOfMemoryError full) {
            throw full;
        }
        Ending ending = comesFromOutside(cause)
                ? Ending.LACKED
                : mayRefuse && isDeliberate(cause) ? Ending.REFUSED : Ending.THREW;
        return new Reply(
                ending,
                List.of(),
                cost,
                at("it threw " + cause, cause.getStackTrace(), cause.getClass().getSimpleName()));
    }

    /** Reflection, class initialisers and futures wrap what the user's line threw. */
    public static Throwable rootCause(Throwable thrown) {
        Throwable cause = thrown;
        for (int depth = 0; depth < DEEPEST_CAUSE && cause.getCause() != null; depth++) {
            cause = cause.getCause();
        }
        return cause;
    }

    /** Whether a user's code lacks what it is not given here: a display, a library, a file, or typed input. */
    private static boolean comesFromOutside(Throwable thrown) {
        List<StackTraceElement> stack = List.of(thrown.getStackTrace());
        return stack.stream().anyMatch(Stacks::isUsers)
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

    /** The innermost of the user's lines that this thread is running, as {@code file:line}. */
    public static Optional<String> usersLine() {
        return Arrays.stream(new Throwable().getStackTrace())
                .filter(Stacks::isUsers)
                .findFirst()
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber());
    }

    public static Detail at(String message, StackTraceElement[] stack) {
        return at(message, stack, "");
    }

    /** The place is the user's innermost line, or the innermost of all where the code is not a user's. */
    private static Detail at(String message, StackTraceElement[] stack, String thrown) {
        return Stream.concat(Arrays.stream(stack).filter(Stacks::isUsers), Arrays.stream(stack))
                .findFirst()
                .map(frame ->
                        new Detail(message, Objects.toString(frame.getFileName(), ""), frame.getLineNumber(), thrown))
                .orElse(new Detail(message, "", 0, thrown));
    }

    private static boolean isUsers(StackTraceElement frame) {
        return USERS_LOADER.equals(frame.getClassLoaderName());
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
