package crosscheck.compare.judge;

/**
 * What one answer took.
 *
 * @param batchMean whether the search time is only this puzzle's equal share of a batch's time
 */
public record Cost(long buildNanos, long searchNanos, boolean batchMean, long nodes, long deadEnds) {
    /** Stands for the counters of an engine that has none. */
    public static final long UNCOUNTED = -1;

    public static final Cost NONE = ofSearch(0);

    public static Cost ofSearch(long nanos) {
        return new Cost(0, nanos, false, UNCOUNTED, UNCOUNTED);
    }

    /** A time that a program gives of itself. */
    public static Cost ofSeconds(double seconds) {
        return ofSearch(Math.max(0, Math.round(seconds * 1e9)));
    }

    /** The headline time, which includes model building. */
    public long nanos() {
        return buildNanos + searchNanos;
    }
}
