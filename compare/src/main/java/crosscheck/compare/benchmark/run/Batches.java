package crosscheck.compare.benchmark.run;

import crosscheck.compare.benchmark.store.Trial;
import crosscheck.compare.judge.Cost;
import crosscheck.puzzles.Layout;
import java.util.Arrays;
import java.util.List;

/** How many puzzles each engine answers in its turn. Short turns let drift hit all alike, and long ones cost less. */
final class Batches {
    private static final long TURN_NANOS = 100_000_000;
    /** A program that is started for each batch needs long turns, to be timed above the noise of its start. */
    private static final long BATCH_TIMED_TURN_NANOS = 1_000_000_000;
    /** A quick round would otherwise be a turn or two, and one hiccup of the machine would decide it. */
    private static final int FEWEST_TURNS = 50;

    private static final int MOST_CELLS = 8192 * 81;
    private static final int FASTEST_GROWTH = 8;

    private Batches() {}

    /** As many puzzles as the slowest engine should answer in a turn, going by the last batch. */
    static int nextSize(List<Trial> last, int puzzlesInRound, Layout layout) {
        long[] nanos = new long[last.get(0).ruling().answers().size()];
        boolean batchTimed = false;
        for (Trial trial : last) {
            for (int engine = 0; engine < nanos.length; engine++) {
                Cost cost = trial.ruling().answers().get(engine).cost();
                nanos[engine] += cost.nanos();
                batchTimed |= cost.batchMean();
            }
        }
        long slowest = Math.max(1, Arrays.stream(nanos).max().orElseThrow());
        long size = batchTimed
                ? last.size() * BATCH_TIMED_TURN_NANOS / slowest
                : Math.min(
                        last.size() * TURN_NANOS / slowest,
                        Math.min(last.size() * FASTEST_GROWTH, puzzlesInRound / FEWEST_TURNS));
        return (int) Math.max(1, Math.min(size, MOST_CELLS / layout.cellCount()));
    }
}
