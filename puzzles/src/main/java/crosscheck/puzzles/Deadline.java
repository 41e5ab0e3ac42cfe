package crosscheck.puzzles;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** When a search must give up: at a moment, and perhaps after so much work. */
public final class Deadline {
    public static final Deadline NEVER = new Deadline(0, Long.MAX_VALUE, Long.MAX_VALUE);

    private final long start;
    private final long nanos;

    private final long nodes;

    private Deadline(long start, long nanos, long nodes) {
        this.nodes = nodes;
        this.start = start;
        this.nanos = nanos;
    }

    /** This long from now. */
    public static Deadline after(Duration limit) {
        return new Deadline(System.nanoTime(), TimeUnit.NANOSECONDS.convert(limit), Long.MAX_VALUE);
    }

    /** This deadline, or sooner for a search that counts its nodes, after about this many. That is the same on every machine. */
    public Deadline orAfterNodes(long count) {
        return new Deadline(start, nanos, count);
    }

    /** This deadline, or this long from now if that is sooner. */
    public Deadline within(Duration limit) {
        return new Deadline(System.nanoTime(), Math.min(remainingNanos(), TimeUnit.NANOSECONDS.convert(limit)), nodes);
    }

    public boolean hasPassed(long nodesSoFar) {
        return nodesSoFar >= nodes || hasPassed();
    }

    public boolean hasPassed() {
        return remainingNanos() == 0;
    }

    /** The time left: 0 once it has passed, and {@link Long#MAX_VALUE} for {@link #NEVER}. */
    public long remainingNanos() {
        return nanos == Long.MAX_VALUE ? nanos : Math.max(0, nanos - (System.nanoTime() - start));
    }
}
