package crosscheck.compare.benchmark.store;

import crosscheck.compare.judge.Task;
import java.time.Duration;
import java.util.List;

/**
 * The options that decide a run's results.
 *
 * @param limit the solution limit of each search
 * @param warmUp the cap on each worker's warm-up
 * @param precision rounds are added until each ratio is known to within this share of itself; 0 if their number is fixed
 * @param memoryBytes the limit for each worker with all that it starts; 0 for none
 * @param sample how many puzzles are drawn from each input; 0 for all
 * @param referenceReplaced whether {@code propagate} stands in for the reference, which lacks some rule of the puzzles
 */
public record Settings(
        Task task,
        int limit,
        Duration timeout,
        Duration warmUp,
        int rounds,
        double precision,
        long memoryBytes,
        boolean shuffle,
        int sample,
        long seed,
        List<SubjectRecord> engines,
        boolean referenceReplaced) {
    /**
     * The record of an engine: its name in this run, what it is, its JVM's options, and whether it may give no grids.
     *
     * @param arguments those of {@code compare} that entered it
     */
    public record SubjectRecord(
            String name, String definition, List<String> jvmOptions, boolean countsOnly, List<String> arguments) {}

    /** Whether each round of two runs of the same puzzles has the same boards. */
    public boolean hasSameBoards(Settings other) {
        return shuffle == other.shuffle && (!shuffle || seed == other.seed);
    }

    Settings with(int otherRounds, List<SubjectRecord> others) {
        return new Settings(
                task,
                limit,
                timeout,
                warmUp,
                otherRounds,
                precision,
                memoryBytes,
                shuffle,
                sample,
                seed,
                others,
                referenceReplaced);
    }
}
