package crosscheck.compare.worker;

/**
 * What one worker cost, with all that it started, apart from its solves. A figure that is unknown is 0.
 *
 * @param steady whether its timings had settled when the warm-up ended
 * @param peakBytes its peak resident memory
 * @param cpuNanos its processor time after the warm-up, in runs that were stored without that of each try
 * @param pipeNanos the mean round trip through pipes like its program's
 * @param othersPercent how much of the machine's processor time other processes took in its round
 */
public record WorkerCost(
        long startNanos,
        long warmUpNanos,
        boolean steady,
        long peakBytes,
        long cpuNanos,
        long pipeNanos,
        long othersPercent) {
    static WorkerCost started(long startNanos) {
        return new WorkerCost(startNanos, 0, false, 0, 0, 0, 0);
    }

    WorkerCost warmedUp(long nanos, boolean isSteady) {
        return new WorkerCost(startNanos, nanos, isSteady, peakBytes, cpuNanos, pipeNanos, othersPercent);
    }

    WorkerCost piped(long nanos) {
        return new WorkerCost(startNanos, warmUpNanos, steady, peakBytes, cpuNanos, nanos, othersPercent);
    }

    /** Whether a program has settled cannot be seen from outside it, and most have nothing to warm up. */
    WorkerCost ended(long peak, boolean ranPrograms) {
        return new WorkerCost(startNanos, warmUpNanos, steady || ranPrograms, peak, cpuNanos, pipeNanos, othersPercent);
    }

    public WorkerCost amid(long others) {
        return new WorkerCost(startNanos, warmUpNanos, steady, peakBytes, cpuNanos, pipeNanos, others);
    }
}
