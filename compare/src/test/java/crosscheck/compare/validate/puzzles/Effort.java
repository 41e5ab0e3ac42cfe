package crosscheck.compare.validate.puzzles;

import crosscheck.handwritten.ReferenceSolver;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.SearchListener;

/** What the reference solver does on a puzzle. */
final class Effort implements SearchListener {
    private final long mostSteps;
    private long steps;
    private long undos;
    private int undosInARow;
    private int longestRetreat;

    private static final class TooLong extends RuntimeException {}

    private Effort(long mostSteps) {
        this.mostSteps = mostSteps;
    }

    /** Watches the search for the first solution, and gives up one step past {@code mostSteps}. */
    static Effort of(Puzzle puzzle, long mostSteps) {
        Effort effort = new Effort(mostSteps);
        try {
            new ReferenceSolver(effort).count(puzzle, 1);
        } catch (TooLong e) {
            // The count of steps tells.
        }
        return effort;
    }

    @Override
    public void placed(int cell, int digit) {
        undosInARow = 0;
        if (++steps > mostSteps) {
            throw new TooLong();
        }
    }

    @Override
    public void erased(int cell, int digit) {
        undos++;
        longestRetreat = Math.max(longestRetreat, ++undosInARow);
    }

    long steps() {
        return steps;
    }

    long undos() {
        return undos;
    }

    /** The most digits that it erased with none placed between. */
    int longestRetreat() {
        return longestRetreat;
    }
}
