package crosscheck.compare.marking;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.worker.CompileException;
import crosscheck.compare.worker.Untested;
import crosscheck.compare.worker.process.Shutdown;
import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;

/** Marks several submissions at once, one per core, and keeps the marks that are finished when the user stops it. */
public final class Submissions {
    /** Someone's work, as the command line names it. */
    public record Submission(String name, IOSupplier<Mark> mark) {}

    private final List<Submission> all;
    private final BiFunction<String, String, Mark> untested;
    private final Map<String, Mark> marks = new HashMap<>();
    private final Map<String, Duration> times = new ConcurrentHashMap<>();
    private volatile boolean badInput;

    /** {@code untested} gives the mark of one that cannot be run, from its name and why. */
    public Submissions(List<Submission> all, BiFunction<String, String, Mark> untested) {
        this.all = all;
        this.untested = untested;
    }

    /** Passes on each mark as it is finished, in this thread. */
    public void mark(IOConsumer<Mark> finished) throws IOException, InterruptedException, ExecutionException {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            CompletionService<Mark> results = new ExecutorCompletionService<>(pool);
            all.forEach(one -> results.submit(() -> mark(one)));
            for (int left = all.size(); left > 0; left--) {
                Mark mark = results.take().get();
                marks.put(mark.name(), mark);
                finished.accept(mark);
            }
        } catch (ExecutionException e) {
            if (!(e.getCause() instanceof Shutdown.Requested)) {
                throw e;
            }
        } finally {
            pool.shutdownNow();
        }
    }

    private Mark mark(Submission one) throws IOException {
        long start = System.nanoTime();
        try {
            return one.mark().get();
        } catch (Untested e) {
            return untested.apply(one.name(), (e.getMessage() + "\n\n" + e.advice()).strip());
        } catch (CompileException | BadInputException e) {
            // Ctrl-C reaches a compiler too.
            Shutdown.check();
            badInput = true;
            return untested.apply(one.name(), String.valueOf(e.getMessage()));
        } finally {
            times.put(one.name(), Duration.ofNanos(System.nanoTime() - start));
        }
    }

    public List<String> names() {
        return all.stream().map(Submission::name).toList();
    }

    /** The marks that are finished, in the order of the submissions. */
    public List<Mark> marks() {
        return names().stream().map(marks::get).filter(Objects::nonNull).toList();
    }

    Duration took(Mark mark) {
        return requireNonNull(times.get(mark.name()));
    }

    /** The worst of the marks. A submission that was not reached is incomplete. */
    public Verdict verdict() {
        return marks().stream()
                .map(Mark::verdict)
                .reduce(marks.size() < all.size() ? Verdict.INCOMPLETE : Verdict.PASS, Verdict::and);
    }

    /** Whether some submission did not compile, or could not be run. */
    public boolean hadBadInput() {
        return badInput;
    }
}
