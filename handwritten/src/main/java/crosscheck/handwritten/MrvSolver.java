package crosscheck.handwritten;

import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.SearchListener;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.Tally;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The {@code mrv} engine: the reference's loop, branching on the blank with the fewest candidates ("minimum remaining
 * values"). A blank with none is a dead end at once, and a blank with one costs no guess.
 */
public final class MrvSolver implements Solver {
    private static final int POSITIONS = Layout.MAX_SIDE * Layout.MAX_SIDE;

    private final SearchListener listener;
    private @Nullable Layout layout;
    private @Nullable RuleIndex index;

    public MrvSolver() {
        this(SearchListener.NONE);
    }

    public MrvSolver(SearchListener listener) {
        this.listener = listener;
    }

    @Override
    public boolean supports(Layout layout) {
        return true;
    }

    @Override
    public Search prepare(Puzzle puzzle) {
        if (index == null || !puzzle.layout().equals(layout)) {
            layout = puzzle.layout();
            index = new RuleIndex(layout.rules(), layout.cellCount());
        }
        return new MrvSearch(puzzle.givens(), new MaskTables(puzzle, index, listener));
    }

    private final class MrvSearch implements Search {
        private final Grid givens;
        private final MaskTables tables;
        /** The cells that are not givens. Those before the search's depth are filled. */
        private final int[] blanks;

        MrvSearch(Grid givens, MaskTables tables) {
            this.givens = givens;
            this.tables = tables;
            blanks = IntStream.range(0, givens.cellCount())
                    .filter(cell -> givens.digit(cell) == 0)
                    .toArray();
        }

        @Override
        public Outcome run(long limit, Deadline deadline, Consumer<Grid> sink) {
            Tally tally = new Tally(limit, deadline, sink);
            listener.recorded();
            tables.reportEmptyBoard();
            for (int cell = 0; cell < givens.cellCount(); cell++) {
                if (givens.digit(cell) != 0) {
                    if (tables.candidates(cell) == 0) {
                        listener.deadEnd(cell);
                        return tally.outcome();
                    }
                    tables.place(cell, givens.digit(cell));
                }
            }
            fill(0, tally);
            return tally.outcome();
        }

        private boolean fill(int next, Tally tally) {
            if (next == blanks.length) {
                listener.solved();
                tally.solution(tables::grid);
                return tally.stopped();
            }
            int cell = bringForwardFewestCandidates(next);
            for (long digits = tables.candidates(cell); digits != 0; digits &= digits - 1) {
                int digit = Digits.smallest(digits);
                listener.placed(cell, digit);
                tables.place(cell, digit);
                tally.node();
                if (tally.stopped() || fill(next + 1, tally)) {
                    return true;
                }
                tables.undo(cell, digit);
                listener.erased(cell, digit);
            }
            listener.deadEnd(cell);
            tally.deadEnd();
            return false;
        }

        /** Swaps the blank with the fewest candidates into position {@code next}, and returns it. */
        private int bringForwardFewestCandidates(int next) {
            // A count and its position are ranked as one number. An `if` here is compiled in one of two ways,
            // by the luck of the JIT's profile, and their times differ by 40%.
            int lowest = Integer.MAX_VALUE;
            for (int i = next; i < blanks.length && lowest >= 2 * POSITIONS; i++) {
                lowest = Math.min(lowest, Long.bitCount(tables.candidates(blanks[i])) * POSITIONS + i);
            }
            int best = lowest % POSITIONS;
            int cell = blanks[best];
            blanks[best] = blanks[next];
            blanks[next] = cell;
            return cell;
        }
    }
}
