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

/** The {@code choco:tuned} engine: one arc-consistent model per layout, reused from puzzle to puzzle. */
public final class ChocoTunedSolver implements Solver {
    private @Nullable ReusedModel reused;

    @Override
    public boolean supports(Layout layout) {
        return true;
    }

    @Override
    public Search prepare(Puzzle puzzle) {
        Layout layout = puzzle.layout();
        if (reused == null || !reused.layout().equals(layout)) {
            CellModel board = CellModel.blank(new Model(SettingsBuilder.prod().build()), layout);
            board.post(layout.rules(), Consistency.AC);
            board.model()
                    .getSolver()
                    .setSearch(intVarSearch(new MostContested(board), new IntDomainMin(), board.cells()));
            reused = new ReusedModel(board);
        }
        return reused.prepare(puzzle);
    }
}
