package crosscheck.compare.benchmark.store;

import crosscheck.compare.judge.Task;
import java.time.Duration;
import java.util.List;

/**
 * The options that decide a run's results.
 *
 * @param limit the solution limit of each search
 * @param warmUp the cap on each worker's warm-up
 * @param sample how many puzzles are drawn from each input; 0 for all
 * @param referenceReplaced whether {@code propagate} stands in for the reference, which lacks some rule of the puzzles
 */
public record Settings(
        Task task,
        int limit,
        Duration timeout,
        Duration warmUp,
        int rounds,
        boolean shuffle,
        int sample,
        long seed,
        List<SubjectRecord> engines,
        boolean referenceReplaced) {
    /** The record of an engine: its name in this run, what it is, its JVM's options, and whether it gives no grids. */
    public record SubjectRecord(String name, String definition, List<String> jvmOptions, boolean countsOnly) {}
}
