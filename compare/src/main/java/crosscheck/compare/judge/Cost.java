package crosscheck.compare.judge;

/**
 * What one answer took.
 *
 * @param batchMean whether the search time is only this puzzle's equal share of a batch's time
 * @param peakBytes the peak memory of the processes that were started for this puzzle alone, or 0
 */
public record Cost(
        long buildNanos,
        long searchNanos,
        boolean batchMean,
        long nodes,
        long deadEnds,
        long cpuNanos,
        long peakBytes) {
    /** Stands for a counter, or a processor time, that is not known. */
    public static final long UNCOUNTED = -1;

    public static final Cost NONE = ofSearch(0);

    public Cost(long buildNanos, long searchNanos, boolean batchMean, long nodes, long deadEnds) {
        this(buildNanos, searchNanos, batchMean, nodes, deadEnds, UNCOUNTED, 0);
    }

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

    public Cost using(long cpu, long peak) {
        return new Cost(buildNanos, searchNanos, batchMean, nodes, deadEnds, cpu, peak);
    }
}
