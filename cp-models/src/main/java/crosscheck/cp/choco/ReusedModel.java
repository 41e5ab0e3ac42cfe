package crosscheck.cp.choco;

import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import org.chocosolver.solver.exception.ContradictionException;

/** Searches puzzle after puzzle with one model. It must learn no clauses, since they would outlive their puzzle. */
public final class ReusedModel {
    private final CellModel board;
    private boolean used;

    /** Takes over a {@linkplain CellModel#blank blank} model whose constraints are posted. */
    public ReusedModel(CellModel board) {
        this.board = board;
    }

    public Layout layout() {
        return board.layout();
    }

    /** The search of a puzzle with this layout. It ends the life of the search before it. */
    public Search prepare(Puzzle puzzle) {
        // The order is: push, restrict, search, reset, pop. Any other silently leaves one puzzle's state to the next.
        if (used) {
            board.model().getSolver().reset();
            board.model().getEnvironment().worldPopUntil(0);
        }
        used = true;
        board.model().getEnvironment().worldPush();
        try {
            board.restrictTo(puzzle);
            return board.search();
        } catch (ContradictionException e) {
            return Search.NO_SOLUTION;
        }
    }
}
