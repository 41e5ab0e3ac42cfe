package crosscheck.cp.watch;

import static java.util.Objects.requireNonNull;

import crosscheck.cp.choco.ChocoSearch;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.SearchListener;
import crosscheck.puzzles.SearchListener.Inference;
import crosscheck.puzzles.Solver;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import org.chocosolver.solver.ICause;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.Propagator;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.propagation.PropagationObserver;
import org.chocosolver.solver.search.loop.monitors.IMonitorContradiction;
import org.chocosolver.solver.search.loop.monitors.IMonitorDownBranch;
import org.chocosolver.solver.search.loop.monitors.IMonitorInitialize;
import org.chocosolver.solver.search.loop.monitors.IMonitorSolution;
import org.chocosolver.solver.search.strategy.decision.Decision;
import org.chocosolver.solver.search.strategy.decision.DecisionPath;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.solver.variables.Variable;
import org.chocosolver.solver.variables.events.IEventType;
import org.jspecify.annotations.Nullable;

/**
 * Translates the events of a Choco search whose decisions are "this cell holds this digit", and that never restarts.
 * Choco says which variable changed but not how, so the watcher compares each domain with the one that it saw last.
 */
public final class ChocoWatcher
        implements PropagationObserver,
                IMonitorInitialize,
                IMonitorDownBranch,
                IMonitorContradiction,
                IMonitorSolution {
    /** A placement on trial, with its position on Choco's path of decisions. */
    private record Guess(int position, int cell, int digit) {}

    private final SearchListener listener;
    private final List<IntVar> cells;
    private final DecisionPath path;
    private final IdentityHashMap<Variable, Integer> cellOf = new IdentityHashMap<>();
    private final IdentityHashMap<Constraint, Rule> ruleOf;
    private final Deque<Guess> guesses = new ArrayDeque<>();
    private final long[] lastSeen;
    /** The rule whose propagator ran last. */
    private @Nullable Rule running;

    private ChocoWatcher(ChocoSearch search, SearchListener listener) {
        this.listener = listener;
        cells = search.cells();
        path = search.model().getSolver().getDecisionPath();
        lastSeen = new long[cells.size()];
        for (int cell = 0; cell < cells.size(); cell++) {
            cellOf.put(cells.get(cell), cell);
        }
        ruleOf = search.rules();
    }

    /** A textbook or lesson Choco engine that tells the listener what it does. */
    public static Solver watching(Solver choco, SearchListener listener) {
        return listener == SearchListener.NONE
                ? choco
                : new Solver() {
                    @Override
                    public boolean supports(Layout layout) {
                        return choco.supports(layout);
                    }

                    @Override
                    public Search prepare(Puzzle puzzle) {
                        Search prepared = choco.prepare(puzzle);
                        if (prepared instanceof ChocoSearch search) {
                            ChocoWatcher watcher = new ChocoWatcher(search, listener);
                            search.model().getSolver().observePropagation(watcher);
                            search.model().getSolver().plugMonitor(watcher);
                        }
                        return prepared;
                    }
                };
    }

    @Override
    public void beforeInitialize() {
        Arrays.setAll(lastSeen, this::candidates);
        listener.recorded();
    }

    /** The left branch tries the latest decision. The right one, after a backtrack, rules it out. */
    @Override
    public void beforeDownBranch(boolean left) {
        Arrays.setAll(lastSeen, this::candidates);
        Decision<?> decision = path.getLastDecision();
        int cell = requireNonNull(cellOf.get(decision.getDecisionVariable()));
        int digit = (Integer) decision.getDecisionValue();
        if (left) {
            guesses.push(new Guess(decision.getPosition(), cell, digit));
            listener.placed(cell, digit);
            return;
        }
        while (!guesses.isEmpty() && guesses.element().position >= decision.getPosition()) {
            Guess guess = guesses.pop();
            listener.erased(guess.cell, guess.digit);
        }
        listener.ruledOut(cell, digit);
    }

    @Override
    public void onVariableModification(Variable variable, IEventType type, ICause cause) {
        Integer cell = cellOf.get(variable);
        if (cell == null) {
            return;
        }
        long removed = lastSeen[cell] & ~candidates(cell);
        lastSeen[cell] &= ~removed;
        if (removed != 0 && !(cause instanceof Decision)) {
            listener.removed(cell, removed, Inference.PROPAGATOR, requireNonNull(running));
        }
    }

    @Override
    public void onContradiction(ContradictionException contradiction) {
        listener.broken(requireNonNull(running));
    }

    @Override
    public void onSolution() {
        listener.solved();
    }

    @Override
    public void onCoarseEvent(Propagator<?> propagator) {
        running = ruleOf.get(propagator.getConstraint());
    }

    @Override
    public void onFineEvent(Propagator<?> propagator) {
        onCoarseEvent(propagator);
    }

    @Override
    public void onFailure(ICause cause, Propagator<?> propagator) {}

    @Override
    public void onFiltering(ICause cause, Propagator<?> propagator) {}

    private long candidates(int cell) {
        return cells.get(cell).stream().mapToLong(Digits::of).reduce(0, (a, b) -> a | b);
    }
}
