package crosscheck.puzzles;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** The moment when a search must give up. */
public final class Deadline {
    public static final Deadline NEVER = new Deadline(0, Long.MAX_VALUE);

    private final long start;
    private final long nanos;

    private Deadline(long start, long nanos) {
        this.start = start;
        this.nanos = nanos;
    }

    /** This long from now. */
    public static Deadline after(Duration limit) {
        return new Deadline(System.nanoTime(), TimeUnit.NANOSECONDS.convert(limit));
    }

    public boolean hasPassed() {
        return remainingNanos() == 0;
    }

    /** The time left: 0 once it has passed, and {@link Long#MAX_VALUE} for {@link #NEVER}. */
    public long remainingNanos() {
        return nanos == Long.MAX_VALUE ? nanos : Math.max(0, nanos - (System.nanoTime() - start));
    }
}
