package crosscheck.compare.runner.program;

import crosscheck.puzzles.Puzzle;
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
    private static final long PATIENCE_NANOS = 5_000_000_000L;

    private final Deque<Long> recent = new ArrayDeque<>();
    private final LongSummaryStatistics all = new LongSummaryStatistics();
    private @Nullable RunningProgram echo;

    /** Times one round trip. It {@code counts} unless it is for practice. */
    void measure(Puzzle puzzle, boolean counts) {
        if (echo == null) {
            echo = new RunningProgram(new Program("exec cat"));
            trip(echo, puzzle);
        }
        long nanos = trip(echo, puzzle);
        if (counts) {
            all.accept(nanos);
            recent.addFirst(nanos);
            if (recent.size() > RECENT) {
                recent.removeLast();
            }
        }
    }

    /** It is 0 on a system that has no {@code cat}. */
    private static long trip(RunningProgram echo, Puzzle puzzle) {
        long start = System.nanoTime();
        echo.send(puzzle);
        RunningProgram.Event event = echo.next(echo.isAlive() ? PATIENCE_NANOS : 0);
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
