package crosscheck.compare.judge;

import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import java.time.Duration;
import java.util.List;

/**
 * What a solver said of one puzzle, unchecked.
 *
 * @param grids the grids that it gave
 * @param count how many solutions it claims: as many as the grids, unless it only counts
 */
public record Reply(Ending ending, List<Grid> grids, int count, Cost cost, Detail detail) {
    /** How the attempt ended, and the status of that unless the checker or another solver refutes it. */
    public enum Ending {
        /** It claims that there are no more solutions. */
        EXHAUSTED(Status.ANSWERED),
        LIMIT_REACHED(Status.ANSWERED),
        /** A solver that only fills in a board left a blank, which is how it says "no solution". */
        LEFT_BLANK(Status.ANSWERED),
        /** Such a solver threw an exception of its own, which is the other way to say so. */
        REFUSED(Status.ANSWERED),
        /** Its answer holds something that is no digit, or contradicts itself. */
        MALFORMED(Status.WRONG),
        THREW(Status.CRASH),
        /** Its process exited or aborted. */
        EXITED(Status.CRASH),
        OUT_OF_TIME(Status.TIMEOUT),
        /** It said that it stopped without an answer, as at a limit of its own. */
        GAVE_UP(Status.TIMEOUT),
        OUT_OF_MEMORY(Status.OUT_OF_MEMORY),
        /** Its process was ended from outside. */
        KILLED(Status.KILLED),
        /** What it printed may be an answer in a form that we do not know. */
        NOT_UNDERSTOOD(Status.NOT_UNDERSTOOD),
        UNSUPPORTED(Status.UNSUPPORTED),
        /** It threw for lack of what it is not given here: a display, a library, a file, or typed input. */
        LACKED(Status.UNSUPPORTED),
        /** It was not asked, because it failed on this puzzle in an earlier round. */
        SKIPPED(Status.SKIPPED);

        final Status status;

        Ending(Status status) {
            this.status = status;
        }

        /** Whether it tells of the end of a process, which the machine can bring about too. */
        public boolean isDeath() {
            return this == EXITED || this == OUT_OF_MEMORY || this == KILLED;
        }
    }

    public static final Reply UNSUPPORTED = failed(Ending.UNSUPPORTED, Detail.NONE);
    public static final Reply SKIPPED = failed(Ending.SKIPPED, Detail.NONE);

    public Reply(Ending ending, List<Grid> grids, Cost cost, Detail detail) {
        this(ending, grids, grids.size(), cost, detail);
    }

    /** The reply of a solver that gives only a number, to a request for at most {@code limit} solutions. */
    public static Reply counted(long count, int limit, Cost cost) {
        if (count < 0) {
            return new Reply(Ending.MALFORMED, List.of(), cost, Detail.of("it counted " + count + " solutions"));
        }
        return new Reply(
                count < limit ? Ending.EXHAUSTED : Ending.LIMIT_REACHED,
                List.of(),
                (int) Math.min(count, limit),
                cost,
                Detail.NONE);
    }

    public static Reply failed(Ending ending, Detail detail) {
        return new Reply(ending, List.of(), Cost.NONE, detail);
    }

    public static Reply failed(Ending ending, String why) {
        return failed(ending, Detail.of(why));
    }

    public static Reply outOfTime(Duration limit, Detail detail) {
        return new Reply(Ending.OUT_OF_TIME, List.of(), Cost.ofSearch(limit.toNanos()), detail);
    }

    public static Reply gaveUp(Cost cost) {
        return new Reply(Ending.GAVE_UP, List.of(), cost, Detail.of("it gave up"));
    }

    /** The reply of a solver that only fills in a board, and says that there is no solution. */
    public static Reply none(Cost cost) {
        return new Reply(Ending.EXHAUSTED, List.of(), cost, Detail.NONE);
    }

    /** The reply of a solver that only fills in a board, and has left it like this. */
    public static Reply filled(Grid board, Cost cost) {
        return new Reply(board.isFull() ? Ending.LIMIT_REACHED : Ending.LEFT_BLANK, List.of(board), cost, Detail.NONE);
    }

    public Reply withCost(Cost other) {
        return new Reply(ending, grids, count, other, detail);
    }

    /** This reply, with the CPU time and the peak memory that it took. */
    public Reply using(long cpuNanos, long peakBytes) {
        return withCost(cost.using(cpuNanos, peakBytes));
    }

    /** The limit is hard: an answer that comes late is a time-out. */
    public Reply within(Duration limit) {
        if (ending.status != Status.ANSWERED || cost.nanos() <= limit.toNanos()) {
            return this;
        }
        return new Reply(Ending.OUT_OF_TIME, ending == Ending.LEFT_BLANK ? List.of() : grids, cost, Detail.NONE);
    }

    /** Whether it gives a solution of the puzzle, and nothing went wrong. */
    public boolean solves(Puzzle puzzle) {
        return ending.status == Status.ANSWERED
                && !grids.isEmpty()
                && Checker.check(puzzle, grids.get(0)).isEmpty();
    }
}
