package crosscheck.handwritten;

import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.SearchListener;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.Tally;

/**
 * The {@code reference} engine: plain backtracking. It lists the blanks once and fills them in reading order, smallest
 * digit first. It is written to be read, and is never optimised.
 *
 * <p>Only digits that fit are placed, so a full board is a solution. Every digit that fits is tried, so none is
 * missed. With b blanks on a 9x9 board it takes at most 9<sup>b</sup> steps, and b frames of stack.
 */
public final class ReferenceSolver implements Solver {
    private final SearchListener listener;

    public ReferenceSolver() {
        this(SearchListener.NONE);
    }

    public ReferenceSolver(SearchListener listener) {
        this.listener = listener;
    }

    /** Three tables can express rows, columns and boxes (or jigsaw regions), and nothing else. */
    @Override
    public boolean supports(Layout layout) {
        return layout.hasRegions() && !layout.hasExtraRules();
    }

    @Override
    public Search prepare(Puzzle puzzle) {
        requireSupport(puzzle.layout());
        Tables tables = new Tables(puzzle.layout());
        return (limit, deadline, sink) ->
                new Backtracker(puzzle, tables, listener, new Tally(limit, deadline, sink)).run();
    }
}
