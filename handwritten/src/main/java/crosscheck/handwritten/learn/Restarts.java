package crosscheck.handwritten.learn;

/**
 * When to take back every guess and start again with what has been learned. The runs last 1, 1, 2, 1, 1, 2, 4... units of
 * conflicts: Luby's sequence, which is within a small factor of the best schedule for any distribution of run times.
 */
final class Restarts {
    private final int unit;
    private long runs = 1;
    private long due;

    Restarts(int unit) {
        this.unit = unit;
        due = unit;
    }

    /** Whether to restart after this many conflicts in all. If so, the next run begins. */
    boolean areDue(long conflicts) {
        if (conflicts < due) {
            return false;
        }
        due = conflicts + unit * luby(++runs);
        return true;
    }

    private static long luby(long run) {
        long top = Long.highestOneBit(run);
        return run == 2 * top - 1 ? top : luby(run - top + 1);
    }
}
