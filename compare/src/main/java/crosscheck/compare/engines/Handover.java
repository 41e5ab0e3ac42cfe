package crosscheck.compare.engines;

import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Outcome.Stop;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives a quick solver a short trial, and the puzzle to a stronger one if that does not settle it.
 *
 * <p>The solutions of the trial are held back until it has succeeded. So every solution that is reported comes from one
 * search, and none comes twice.
 */
final class Handover implements Solver {
    /** A solver that finds this many solutions in its trial is not stuck, and gets the whole job. */
    static final int PLENTY = 1000;

    private final Solver quick;
    private final Duration patience;
    private final Supplier<Solver> strongSupplier;
    private @Nullable Solver strong;

    /** The strong solver supports every layout. It is created when it is first needed. */
    Handover(Solver quick, Duration patience, Supplier<Solver> strongSupplier) {
        this.quick = quick;
        this.patience = patience;
        this.strongSupplier = strongSupplier;
    }

    @Override
    public boolean supports(Layout layout) {
        return true;
    }

    @Override
    public Search prepare(Puzzle puzzle) {
        if (!quick.supports(puzzle.layout())) {
            return strong().prepare(puzzle);
        }
        return (limit, deadline, sink) -> deadline.remainingNanos() <= patience.toNanos()
                ? quick.prepare(puzzle).run(limit, deadline, sink)
                : afterTrial(puzzle, limit, deadline, sink);
    }

    private Outcome afterTrial(Puzzle puzzle, long limit, Deadline deadline, Consumer<Grid> sink) {
        List<Grid> held = new ArrayList<>(0);
        Outcome trial = quick.prepare(puzzle)
                .run(Math.min(limit, PLENTY), Deadline.after(patience), sink == Search.DISCARD ? sink : held::add);
        if (trial.stop() == Stop.EXHAUSTED || trial.solutions() == limit) {
            held.forEach(sink);
            return trial;
        }
        Solver next = trial.stop() == Stop.OUT_OF_TIME ? strong() : quick;
        Outcome outcome = next.prepare(puzzle).run(limit, deadline, sink);
        return new Outcome(
                outcome.stop(),
                outcome.solutions(),
                trial.nodes() + outcome.nodes(),
                trial.deadEnds() + outcome.deadEnds());
    }

    private Solver strong() {
        if (strong == null) {
            strong = strongSupplier.get();
        }
        return strong;
    }
}
