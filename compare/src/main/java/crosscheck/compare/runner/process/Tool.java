package crosscheck.compare.runner.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.output.Words;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Deadline;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;

/** Runs one of the user's programs once, from its input to its output. */
public final class Tool {
    /** How long a program has to tidy up, after it is asked to stop. */
    private static final long TIDYING_MILLIS = 100;

    /**
     * What came of it.
     *
     * @param wasStopped whether it was still running at the deadline
     */
    public record Ran(int status, String out, String err, boolean wasStopped) {
        /** The last line of its errors. */
        public String complaint() {
            return Words.oneLine(err.lines()
                    .filter(line -> !line.isBlank())
                    .reduce("exit status " + status, (earlier, later) -> later));
        }
    }

    private Tool() {}

    public static Ran run(List<String> command, IOConsumer<Writer> input, Deadline deadline) {
        ProcessTree tree;
        try {
            tree = new ProcessTree(new ProcessBuilder(command));
        } catch (IOException e) {
            throw new BadInputException("cannot run " + command.get(0) + "; install it, or put it on the PATH");
        }
        Process process = tree.head();
        Processes.inBackground("input", () -> feed(process, input));
        CompletableFuture<String> out = read(process.getInputStream());
        CompletableFuture<String> err = read(process.getErrorStream());
        boolean wasStopped = !ends(process, deadline.remainingNanos(), TimeUnit.NANOSECONDS);
        if (wasStopped) {
            process.toHandle().destroy();
            ends(process, TIDYING_MILLIS, TimeUnit.MILLISECONDS);
            tree.kill();
        }
        return new Ran(process.exitValue(), out.join(), err.join(), wasStopped);
    }

    private static boolean ends(Process process, long time, TimeUnit unit) {
        try {
            return process.waitFor(time, unit);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private static void feed(Process process, IOConsumer<Writer> input) {
        try (Writer writer = process.outputWriter(UTF_8)) {
            input.accept(writer);
        } catch (IOException e) {
            // It has stopped reading, and its exit status tells why.
        }
    }

    private static CompletableFuture<String> read(InputStream stream) {
        return CompletableFuture.supplyAsync(
                () -> Uncheck.get(() -> new String(stream.readAllBytes(), UTF_8)),
                task -> Processes.inBackground("output", task));
    }
}
