package crosscheck.compare.runner.marking;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.runner.Untested;
import crosscheck.compare.runner.compiled.CompileException;
import crosscheck.compare.runner.process.Shutdown;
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
import java.util.function.Function;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;

/** Marks several submissions at once, one per core, and keeps the marks that are finished when the user stops it. */
public final class Submissions<M extends Mark> {
    /**
     * Someone's work, as the command line names it.
     *
     * @param untested its mark if it cannot be run, given why
     */
    public record Submission<M>(String name, IOSupplier<M> mark, Function<String, M> untested) {}

    private final List<Submission<M>> all;
    private final Map<String, M> marks = new HashMap<>();
    private final Map<String, Duration> times = new ConcurrentHashMap<>();
    private volatile boolean badInput;

    public Submissions(List<Submission<M>> all) {
        this.all = all;
    }

    /** Passes on each mark as it is finished, in this thread. */
    public void mark(IOConsumer<M> finished) throws IOException, InterruptedException, ExecutionException {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            CompletionService<M> results = new ExecutorCompletionService<>(pool);
            all.forEach(one -> results.submit(() -> mark(one)));
            for (int left = all.size(); left > 0; left--) {
                M mark = results.take().get();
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

    private M mark(Submission<M> one) throws IOException {
        long start = System.nanoTime();
        try {
            return one.mark().get();
        } catch (Untested untested) {
            return one.untested().apply(untested.getMessage() + "\n\n" + untested.advice());
        } catch (CompileException | BadInputException e) {
            // Ctrl-C reaches a compiler too.
            Shutdown.check();
            badInput = true;
            return one.untested().apply(String.valueOf(e.getMessage()));
        } finally {
            times.put(one.name(), Duration.ofNanos(System.nanoTime() - start));
        }
    }

    public List<String> names() {
        return all.stream().map(Submission::name).toList();
    }

    /** The marks that are finished, in the order of the submissions. */
    public List<M> marks() {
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
