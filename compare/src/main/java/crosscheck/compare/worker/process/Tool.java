package crosscheck.compare.worker.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.output.Phrases;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Deadline;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;

/** Runs one of the user's programs once, from its input to its output. */
public final class Tool {
    /** The system property in which a worker has its scratch folder. */
    public static final String SCRATCH = "crosscheck.scratch";

    /** How long a program has to tidy up, after it is asked to stop. */
    private static final long TIDYING_MILLIS = 300;

    private static final long POLL_MILLIS = 20;

    /**
     * What came of it.
     *
     * @param wasStopped whether it was still running at the deadline
     */
    public record Ran(int status, String out, String err, boolean wasStopped) {
        /** The last line of its errors. */
        public String complaint() {
            return Phrases.oneLine(err.lines().reduce("exit status " + status, (earlier, later) -> later));
        }
    }

    /** A way to run a program, such as {@link Tool#run}. */
    public interface Runner {
        Ran run(ProcessBuilder builder, IOConsumer<Writer> input, Deadline deadline);
    }

    private Tool() {}

    /** In a worker, its temporary files go to the scratch folder, which is removed however the worker ends. */
    public static Ran run(ProcessBuilder builder, IOConsumer<Writer> input, Deadline deadline) {
        String scratch = System.getProperty(SCRATCH);
        if (scratch != null) {
            new File(scratch).mkdir();
            builder.environment().put("TMPDIR", scratch);
        }
        try (Child child = new Child(builder)) {
            return run(child, input, deadline);
        } catch (IOException e) {
            throw new BadInputException(
                    "cannot run " + builder.command().get(0) + "; install it, or put it on the PATH");
        }
    }

    private static Ran run(Child child, IOConsumer<Writer> input, Deadline deadline) {
        Process process = child.process();
        Background.run("input", () -> feed(process, input));
        CompletableFuture<byte[]> out = CompletableFuture.supplyAsync(
                () -> Uncheck.get(process.getInputStream()::readAllBytes), task -> Background.run("output", task));
        boolean wasStopped = false;
        while (!wasStopped && !child.exitsWithin(POLL_MILLIS)) {
            wasStopped = deadline.hasPassed();
        }
        if (wasStopped) {
            process.toHandle().destroy();
            child.exitsWithin(TIDYING_MILLIS);
            child.close();
        }
        return new Ran(process.exitValue(), new String(out.join(), UTF_8), child.errors(), wasStopped);
    }

    private static void feed(Process process, IOConsumer<Writer> input) {
        try (Writer writer = process.outputWriter(UTF_8)) {
            input.accept(writer);
        } catch (IOException e) {
            // It has stopped reading, and its exit status tells why.
        }
    }
}
