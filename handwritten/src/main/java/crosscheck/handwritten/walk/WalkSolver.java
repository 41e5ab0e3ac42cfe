package crosscheck.handwritten.walk;

import crosscheck.handwritten.propagate.PropagateSolver;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;

/**
 * The {@code walk} engine: a local search for one solution, on boards whose rules all say that cells differ. It never says that there
 * is none, or no other: without a solution it runs to its deadline, or gives up at once if propagation leaves it nothing to try.
 */
public final class WalkSolver implements Solver {
    private static final Search GIVES_UP = (limit, deadline, sink) -> new Outcome(Outcome.Stop.OUT_OF_TIME, 0, 0, 0);

    private final PropagateSolver propagate = new PropagateSolver();
    private final long seed;

    public WalkSolver(long seed) {
        this.seed = seed;
    }

    @Override
    public boolean supports(Layout layout) {
        return layout.hasOnlyDifferRules();
    }

    @Override
    public Search prepare(Puzzle puzzle) {
        requireSupport(puzzle.layout());
        return propagate
                .narrow(puzzle)
                .<Search>map(candidates -> new Walk(new Cover(puzzle.layout(), candidates), seed))
                .orElse(GIVES_UP);
    }

    @Override
    public long count(Puzzle puzzle, long limit) {
        throw new BadInputException("walk can only find one solution, and cannot count");
    }
}
