package crosscheck.cp.choco;

import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Tally;
import java.util.List;
import java.util.function.Consumer;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.search.SearchState;
import org.chocosolver.solver.variables.IntVar;

/**
 * Runs a Choco model under our contract. To watch the search, plug monitors into its model before running it. In the
 * textbook and lesson engines, the model's constraints are the layout's rules, one each and in the same order.
 */
public final class ChocoSearch implements Search {
    private final Model model;
    private final IntVar[] cells;

    ChocoSearch(Model model, IntVar[] cells) {
        this.model = model;
        this.cells = cells;
    }

    public Model model() {
        return model;
    }

    /** The variables of the cells, in reading order. */
    public List<IntVar> cells() {
        return List.of(cells);
    }

    @Override
    public Outcome run(long limit, Deadline deadline, Consumer<Grid> sink) {
        Tally tally = new Tally(limit, deadline, sink);
        var solver = model.getSolver();
        // Choco ignores interrupts. It polls its stop criteria at each node.
        solver.addStopCriterion(deadline::hasPassed);
        while (!tally.stopped() && solver.solve()) {
            tally.solution(() -> Grid.of(cells.length, cell -> cells[cell].getValue()));
        }
        // solve() is false both when no solution is left and when time ran out. Only the state tells which.
        if (solver.getSearchState() == SearchState.STOPPED) {
            tally.outOfTime();
        }
        tally.add(solver.getNodeCount(), solver.getFailCount());
        return tally.outcome();
    }
}
