package crosscheck.cp.choco;

import static org.chocosolver.solver.search.strategy.Search.intVarSearch;

import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainMin;
import org.jspecify.annotations.Nullable;

/** The {@code choco:tuned} engine: the arc-consistent model, with a search that suits the size of the board. */
public final class ChocoTunedSolver implements Solver {
    /** Up to this side a search is short, and learning costs more than it saves. */
    private static final int LARGEST_WITHOUT_LEARNING = 16;

    private static final int DEAD_ENDS_PER_RESTART = 100;

    private @Nullable ReusedModel reused;

    @Override
    public boolean supports(Layout layout) {
        return true;
    }

    @Override
    public Search prepare(Puzzle puzzle) {
        Layout layout = puzzle.layout();
        if (layout.side() > LARGEST_WITHOUT_LEARNING) {
            return LearningSearch.of(puzzle, DEAD_ENDS_PER_RESTART);
        }
        if (reused == null || !reused.layout().equals(layout)) {
            reused = build(layout);
        }
        return reused.prepare(puzzle);
    }

    private static ReusedModel build(Layout layout) {
        // Variables: one per cell, with every digit. Each puzzle narrows them for a while.
        Model model = new Model(SettingsBuilder.prod().build());
        CellModel board = CellModel.blank(model, layout);
        // Constraints: one per rule.
        board.post(layout.rules(), Consistency.AC);
        // Search: the most contested cell, and its smallest digit first.
        model.getSolver().setSearch(intVarSearch(new MostContested(board), new IntDomainMin(), board.cells()));
        return new ReusedModel(board);
    }
}
