package crosscheck.compare.marking;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.worker.process.Shutdown;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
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

/** Marks several submissions at once, one per core, and keeps the marks that are finished when the user stops it. */
public final class Submissions {
    /** Someone's work. */
    public record Submission(Student student, IOSupplier<Mark> mark) {}

    private final List<Submission> all;
    private final Marker marker;
    private final Map<String, Mark> marks = new HashMap<>();
    private final Map<String, Duration> times = new ConcurrentHashMap<>();

    public Submissions(List<Submission> all, Marker marker) {
        this.all = all;
        this.marker = marker;
    }

    /** Passes on each mark as it is finished, in this thread. */
    public void mark(IOConsumer<Mark> finished) throws IOException, InterruptedException, ExecutionException {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            CompletionService<Mark> results = new ExecutorCompletionService<>(pool);
            all.forEach(one -> results.submit(() -> mark(one)));
            for (int left = all.size(); left > 0; left--) {
                try {
                    Mark mark = results.take().get();
                    marks.put(mark.name(), mark);
                    finished.accept(mark);
                } catch (ExecutionException e) {
                    // Once the user has stopped the run, the marks that were kept from an earlier one still come.
                    if (!(e.getCause() instanceof Shutdown.Requested)) {
                        throw e;
                    }
                }
            }
        } finally {
            pool.shutdownNow();
        }
    }

    /** In a class, a fault of ours or of the machine spoils only the row where it happens. */
    private Mark mark(Submission one) throws IOException {
        long start = System.nanoTime();
        String row = one.student().row();
        try {
            return one.mark().get();
        } catch (IOException | RuntimeException | StackOverflowError e) {
            Shutdown.check();
            if (all.size() == 1) {
                throw e;
            }
            Mark mark = marker.untested(row, "Crosscheck or its machine failed, through no fault of this work: " + e);
            return mark.with(Verdict.BROKEN, mark.feedback());
        } finally {
            times.put(row, Duration.ofNanos(System.nanoTime() - start));
        }
    }

    public List<Student> students() {
        return all.stream().map(Submission::student).toList();
    }

    public List<String> names() {
        return students().stream().map(Student::row).toList();
    }

    /** The student's mark, if it is finished. */
    Optional<Mark> markOf(Student student) {
        return Optional.ofNullable(marks.get(student.row()));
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
}
