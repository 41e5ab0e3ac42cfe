package crosscheck.compare.worker.program;

import crosscheck.puzzles.Deadline;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LongSummaryStatistics;
import org.jspecify.annotations.Nullable;

/**
 * What it costs to send a line to a program and get one back. It is measured with {@code cat}, beside each timed puzzle: most of it is
 * the waking of processes, which in a loop of nothing but round trips takes a tenth as long.
 */
final class PipeCost implements AutoCloseable {
    private static final int RECENT = 15;
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Deque<Long> recent = new ArrayDeque<>();
    private final LongSummaryStatistics all = new LongSummaryStatistics();
    private @Nullable RunningProgram echo;

    /** Times one round trip. It {@code counts} unless it is for practice. */
    void measure(String line, boolean counts) {
        if (echo == null) {
            echo = new Program("exec cat").start(1);
            trip(echo, line);
        }
        long nanos = trip(echo, line);
        if (counts) {
            all.accept(nanos);
            recent.addFirst(nanos);
            if (recent.size() > RECENT) {
                recent.removeLast();
            }
        }
    }

    /** It is 0 on a system that has no {@code cat}. */
    private static long trip(RunningProgram echo, String line) {
        Deadline deadline = Deadline.after(echo.child().process().isAlive() ? PATIENCE : Duration.ZERO);
        long start = System.nanoTime();
        echo.send(line);
        RunningProgram.Event event = echo.next(deadline);
        return event.kind() == RunningProgram.Kind.LINE ? event.nanoTime() - start : 0;
    }

    /** A time less the median of the recent trips. It is never less than halved, since a time near 0 would decide a geometric mean. */
    long subtractedFrom(long nanos) {
        long median =
                recent.stream().sorted().skip(recent.size() / 2).findFirst().orElse(0L);
        return nanos - Math.min(median, nanos / 2);
    }

    long meanNanos() {
        return Math.round(all.getAverage());
    }

    @Override
    public void close() {
        if (echo != null) {
            echo.close();
        }
        echo = null;
    }
}
