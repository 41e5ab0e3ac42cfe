package crosscheck.compare.validate.output;

import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.Untested;
import crosscheck.compare.runner.compiled.CompileException;
import crosscheck.compare.runner.process.Shutdown;
import crosscheck.compare.validate.Result;
import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;

/** Validates several submissions at once, one per core, and keeps the rows that are finished when the user stops it. */
public final class Submissions {
    /** A solver as the command line names it, which may yet fail to compile. */
    public record Submission(String name, List<Path> files, IOSupplier<Subject> subject) {}

    /** How one is validated. */
    public interface Check {
        Result of(String name, Subject subject) throws IOException;
    }

    private final Check check;
    private final Map<String, Row> rows = new ConcurrentHashMap<>();
    private volatile boolean badInput;

    public Submissions(Check check) {
        this.check = check;
    }

    /** Passes on each row as it is finished, in this thread, and returns them all in the order of the submissions. */
    public List<Row> validate(List<Submission> all, IOConsumer<Row> finished)
            throws IOException, InterruptedException, ExecutionException {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            CompletionService<Row> results = new ExecutorCompletionService<>(pool);
            all.forEach(one -> results.submit(() -> row(one)));
            for (int left = all.size(); left > 0; left--) {
                Row row = results.take().get();
                rows.put(row.name(), row);
                finished.accept(row);
            }
        } catch (ExecutionException e) {
            if (!(e.getCause() instanceof Shutdown.Requested)) {
                throw e;
            }
        } finally {
            pool.shutdownNow();
        }
        return all.stream()
                .map(one -> rows.get(one.name()))
                .filter(Objects::nonNull)
                .toList();
    }

    private Row row(Submission one) throws IOException {
        long start = System.nanoTime();
        Optional<Subject> subject = Optional.empty();
        Result result;
        try {
            Subject found = one.subject().get();
            result = check.of(one.name(), found);
            subject = Optional.of(found);
        } catch (Untested untested) {
            result = Result.refused(untested.getMessage() + "\n\n" + untested.advice());
        } catch (CompileException | BadInputException e) {
            // Ctrl-C reaches a compiler too.
            Shutdown.check();
            badInput = true;
            result = Result.refused(String.valueOf(e.getMessage()));
        }
        return new Row(one.name(), subject, one.files(), result, Duration.ofNanos(System.nanoTime() - start));
    }

    /** Whether some submission did not compile, or could not be run. */
    public boolean hadBadInput() {
        return badInput;
    }
}
