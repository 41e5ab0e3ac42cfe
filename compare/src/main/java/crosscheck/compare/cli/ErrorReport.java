package crosscheck.compare.cli;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.worker.CompileException;
import crosscheck.compare.worker.Untested;
import crosscheck.compare.worker.process.Shutdown;
import crosscheck.puzzles.BadInputException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** Turns whatever a command threw into one line for the user, and a verdict that says whose fault it is. */
final class ErrorReport {
    private ErrorReport() {}

    static Verdict report(Throwable thrown, Streams streams) {
        Throwable cause = thrown;
        while (cause instanceof UncheckedIOException || cause instanceof ExecutionException) {
            cause = requireNonNull(cause.getCause());
        }
        if (cause instanceof Streams.ClosedPipe) {
            return Verdict.PASS;
        }
        if (cause instanceof Shutdown.Requested) {
            // The JVM is ending, and the signal sets its status.
            return Verdict.INCOMPLETE;
        }
        if (cause instanceof CompileException) {
            streams.err().append(cause.getMessage()).flush();
            return Verdict.BAD_INPUT;
        }
        if (cause instanceof Untested untested) {
            streams.complain("untested: " + untested.getMessage());
            streams.err().append("\n" + untested.advice()).flush();
            return Verdict.INCOMPLETE;
        }
        streams.complain(message(cause));
        return isUsers(cause) || (cause instanceof IOException && isUsers(cause.getCause()))
                ? Verdict.BAD_INPUT
                : Verdict.BROKEN;
    }

    /** Whether the user named something that cannot be used. */
    private static boolean isUsers(@Nullable Throwable cause) {
        return cause instanceof BadInputException
                || cause instanceof InvalidPathException
                || cause instanceof NoSuchFileException
                || cause instanceof AccessDeniedException
                || cause instanceof FileAlreadyExistsException
                || cause instanceof FileNotFoundException;
    }

    private static String message(Throwable cause) {
        if (cause instanceof OutOfMemoryError) {
            return "out of memory; allow more with JAVA_OPTS=-Xmx8g, or take fewer puzzles";
        }
        if (cause instanceof NoSuchFileException) {
            return cause.getMessage() + ": no such file";
        }
        if (cause instanceof AccessDeniedException) {
            return cause.getMessage() + ": permission denied";
        }
        if (cause instanceof IOException || isUsers(cause)) {
            return String.valueOf(cause.getMessage());
        }
        return "internal error, no fault of your solver or input: " + cause
                + Arrays.stream(cause.getStackTrace())
                        .filter(frame -> frame.getClassName().startsWith("crosscheck."))
                        .findFirst()
                        .map(frame -> " at " + frame)
                        .orElse("");
    }
}
