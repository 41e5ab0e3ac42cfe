package crosscheck.handwritten;

import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.SearchListener;
import crosscheck.puzzles.Tally;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The search of {@link ReferenceSolver}: place, recurse, undo. */
final class Backtracker implements Search {
    private final Puzzle puzzle;
    private final Tables tables;
    private final SearchListener listener;
    private final int[] blanks;

    Backtracker(Puzzle puzzle, Tables tables, SearchListener listener) {
        this.puzzle = puzzle;
        this.tables = tables;
        this.listener = listener;
        blanks = IntStream.range(0, puzzle.layout().cellCount())
                .filter(cell -> puzzle.givens().digit(cell) == 0)
                .toArray();
    }

    @Override
    public Outcome run(long limit, Deadline deadline, Consumer<Grid> sink) {
        Tally tally = new Tally(limit, deadline, sink);
        if (recordGivens()) {
            listener.recorded();
            fill(0, tally);
        }
        return tally.outcome();
    }

    /** Places the givens, and returns false if two of them clash. */
    private boolean recordGivens() {
        for (int cell = 0; cell < puzzle.layout().cellCount(); cell++) {
            int given = puzzle.givens().digit(cell);
            if (given != 0) {
                if (!tables.fits(cell, given)) {
                    return false;
                }
                tables.place(cell, given);
            }
        }
        return true;
    }

    /**
     * Fills the blanks from {@code next} onward in every way that works. It returns true when the whole search is to
     * stop. Otherwise it leaves the tables as it found them.
     */
    private boolean fill(int next, Tally tally) {
        if (next == blanks.length) {
            listener.solved();
            tally.solution(tables::grid);
            return tally.stopped();
        }
        int cell = blanks[next];
        for (int digit = 1; digit <= puzzle.layout().side(); digit++) {
            if (tables.fits(cell, digit) && puzzle.allows(cell, digit)) {
                tables.place(cell, digit);
                listener.placed(cell, digit);
                tally.node();
                if (tally.stopped() || fill(next + 1, tally)) {
                    return true;
                }
                tables.undo(cell, digit);
                listener.erased(cell, digit);
            }
        }
        listener.deadEnd(cell);
        tally.deadEnd();
        return false;
    }
}
