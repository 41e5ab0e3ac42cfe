package crosscheck.handwritten;

import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.SearchListener;
import crosscheck.puzzles.Tally;
import java.util.stream.IntStream;

/** The search of {@link ReferenceSolver}: fits, place, recurse, undo. */
final class Backtracker {
    private final Puzzle puzzle;
    private final Tables tables;
    private final SearchListener listener;
    private final Tally tally;
    private final int side;
    private final int[] blanks;

    Backtracker(Puzzle puzzle, Tables tables, SearchListener listener, Tally tally) {
        this.puzzle = puzzle;
        this.tables = tables;
        this.listener = listener;
        this.tally = tally;
        side = puzzle.layout().side();
        blanks = IntStream.range(0, side * side)
                .filter(cell -> puzzle.givens().digit(cell) == 0)
                .toArray();
    }

    Outcome run() {
        if (recordGivens()) {
            fill(0);
        }
        return tally.outcome();
    }

    /**
     * Fills the blanks from {@code next} onward. It returns true when the whole search is over. Otherwise it leaves the
     * tables as it found them.
     */
    private boolean fill(int next) {
        if (next == blanks.length) {
            return solved();
        }
        int cell = blanks[next];
        for (int digit = 1; digit <= side; digit++) {
            if (fits(cell, digit)) {
                place(cell, digit);
                if (fill(next + 1)) {
                    return true;
                }
                undo(cell, digit);
            }
        }
        return deadEnd(cell);
    }

    /** Places the givens, and returns false if two of them clash. */
    private boolean recordGivens() {
        for (int cell = 0; cell < side * side; cell++) {
            int given = puzzle.givens().digit(cell);
            if (given != 0) {
                if (!fits(cell, given)) {
                    return false;
                }
                tables.place(cell, given);
            }
        }
        listener.recorded();
        return true;
    }

    private boolean fits(int cell, int digit) {
        return tables.fits(cell, digit) && puzzle.allows(cell, digit);
    }

    private void place(int cell, int digit) {
        tables.place(cell, digit);
        listener.placed(cell, digit);
        tally.node();
    }

    private void undo(int cell, int digit) {
        tables.undo(cell, digit);
        listener.erased(cell, digit);
    }

    /** The search is over, unless more solutions are wanted. */
    private boolean solved() {
        listener.solved();
        tally.solution(tables::grid);
        return tally.stopped();
    }

    /** The search goes on from the cell before, unless time is up. */
    private boolean deadEnd(int cell) {
        listener.deadEnd(cell);
        tally.deadEnd();
        return tally.stopped();
    }
}
