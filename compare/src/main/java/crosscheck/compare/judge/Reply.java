package crosscheck.compare.judge;

import crosscheck.puzzles.Grid;
import java.time.Duration;
import java.util.List;

/**
 * What an engine said of one puzzle, unchecked.
 *
 * @param solutions the grids that it passed to the sink
 * @param fault what went wrong, for the endings that are faults; otherwise empty text
 */
public record Reply(Ending ending, List<Grid> solutions, Cost cost, String fault) {
    /** How the attempt ended. */
    public enum Ending {
        /** The engine claims that there are no more solutions. */
        EXHAUSTED,
        LIMIT_REACHED,
        OUT_OF_TIME,
        UNSUPPORTED,
        /** It was not asked, because it failed on this puzzle in an earlier round. */
        SKIPPED,
        /** It threw, exited or aborted. */
        CRASHED,
        /** What it said is not an answer, or contradicts itself. */
        MALFORMED
    }

    public static final Reply UNSUPPORTED = failed(Ending.UNSUPPORTED, "");
    public static final Reply SKIPPED = failed(Ending.SKIPPED, "");

    public static Reply failed(Ending ending, String fault) {
        return new Reply(ending, List.of(), Cost.NONE, fault);
    }

    public static Reply outOfTime(Duration limit) {
        return new Reply(Ending.OUT_OF_TIME, List.of(), Cost.ofSearch(limit.toNanos()), "");
    }
}
