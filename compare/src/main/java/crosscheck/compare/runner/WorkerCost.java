package crosscheck.compare.runner;

/**
 * What one worker process cost, apart from its solves.
 *
 * @param steady whether its timings had settled when the warm-up ended
 * @param peakBytes its peak resident memory, or 0 if that is unknown
 */
public record WorkerCost(long startNanos, long warmUpNanos, boolean steady, long peakBytes) {
    static final WorkerCost UNKNOWN = new WorkerCost(0, 0, false, 0);
}
