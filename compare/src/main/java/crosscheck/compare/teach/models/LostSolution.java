package crosscheck.compare.teach.models;

import crosscheck.compare.teach.reading.ChocoModel;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import java.util.Optional;
import java.util.stream.IntStream;
import org.chocosolver.solver.ICause;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.Propagator;
import org.chocosolver.solver.propagation.PropagationObserver;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.solver.variables.Variable;
import org.chocosolver.solver.variables.events.IEventType;
import org.jspecify.annotations.Nullable;

/** Watches a Choco search for the propagator that removes a digit of a solution, or fails, while all its digits are there. */
final class LostSolution implements PropagationObserver {
    private final IntVar[] cells;
    private final Grid solution;
    private @Nullable Constraint running;
    private @Nullable Constraint culprit;

    private LostSolution(IntVar[] cells, Grid solution) {
        this.cells = cells;
        this.solution = solution;
    }

    static Optional<String> culprit(
            ChocoModel student, Puzzle posted, Puzzle narrowed, Grid solution, Deadline deadline) {
        ChocoModel.Traced traced = student.traced(posted);
        LostSolution watcher = new LostSolution(traced.board().cells(), solution);
        traced.board().model().getSolver().observePropagation(watcher);
        traced.board().model().getSolver().addStopCriterion(() -> watcher.culprit != null);
        Outcome outcome = ChocoModel.search(traced.board(), narrowed).run(Long.MAX_VALUE, deadline, Search.DISCARD);
        // Choco reports no failure of its first propagation.
        return Optional.ofNullable(watcher.culprit == null && outcome.nodes() == 0 ? watcher.running : watcher.culprit)
                .map(traced.source());
    }

    private boolean isAlive() {
        return IntStream.range(0, cells.length).allMatch(cell -> cells[cell].contains(solution.digit(cell)));
    }

    @Override
    public void onCoarseEvent(Propagator<?> propagator) {
        running = isAlive() ? propagator.getConstraint() : null;
    }

    @Override
    public void onFineEvent(Propagator<?> propagator) {
        onCoarseEvent(propagator);
    }

    @Override
    public void onFiltering(ICause cause, Propagator<?> propagator) {
        if (!isAlive()) {
            onFailure(cause, propagator);
        }
    }

    @Override
    public void onFailure(ICause cause, Propagator<?> propagator) {
        culprit = culprit == null && cause instanceof Propagator ? running : culprit;
    }

    @Override
    public void onVariableModification(Variable variable, IEventType type, ICause cause) {}
}
