package crosscheck.compare.worker;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.output.Numbers;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Times a {@link Solver} in the worker's own JVM. */
public final class SolverAnswerer implements Answerer {
    /** How long a solver has, after its deadline, to notice it. */
    private static final Duration GRACE = Duration.ofMillis(500);

    private final Callable<Solver> maker;
    private final Terms terms;
    private final int most;
    private @Nullable Solver solver;

    /** The solver is made when the first puzzle comes, so what its constructor throws is judged as any exception is. */
    public SolverAnswerer(Callable<Solver> maker, Terms terms) {
        this.maker = maker;
        this.terms = terms;
        most = terms.solutions();
    }

    /** The layouts that a solver says it supports. Where it throws, it has said nothing. */
    public static Predicate<Layout> claimsOf(Callable<Solver> maker) {
        Solver solver;
        try {
            solver = maker.call();
        } catch (Exception | LinkageError thrown) {
            // The first puzzle will meet the same.
            return layout -> false;
        }
        return layout -> {
            try {
                return solver.supports(layout);
            } catch (RuntimeException thrown) {
                return false;
            }
        };
    }

    @Override
    public List<Reply> answer(List<Puzzle> puzzles, Duration limit) {
        long start = System.nanoTime();
        try {
            if (solver == null) {
                solver = maker.call();
            }
            Puzzle puzzle = puzzles.get(0);
            return List.of(solver.supports(puzzle.layout()) ? search(solver, puzzle, limit) : Reply.UNSUPPORTED);
        } catch (Throwable thrown) {
            return List.of(Stacks.threw(thrown, Cost.ofSearch(System.nanoTime() - start), false));
        }
    }

    private Reply search(Solver solver, Puzzle puzzle, Duration limit) {
        List<Grid> grids = new ArrayList<>(2);
        Consumer<Grid> sink = grid -> {
            // One too many is enough to show that the limit was ignored.
            if (grids.size() <= most) {
                grids.add(requireNonNull(grid));
            }
        };
        Deadline deadline = terms.after(limit);
        long start = System.nanoTime();
        Search search = solver.prepare(puzzle);
        long built = System.nanoTime();
        Outcome outcome = search.run(most, deadline, sink);
        long end = System.nanoTime();

        Cost cost = new Cost(built - start, end - built, false, outcome.nodes(), outcome.deadEnds());
        if (outcome.solutions() != grids.size() && grids.size() <= most) {
            String why = "it counted " + Numbers.count(outcome.solutions(), "solution") + ", but gave " + grids.size();
            return new Reply(Ending.MALFORMED, grids, cost, Detail.of(why));
        }
        Ending ending =
                switch (outcome.stop()) {
                    case EXHAUSTED -> Ending.EXHAUSTED;
                    case LIMIT_REACHED -> Ending.LIMIT_REACHED;
                    case OUT_OF_TIME -> Ending.OUT_OF_TIME;
                };
        return terms.within(limit, new Reply(ending, grids, cost, Detail.NONE));
    }

    @Override
    public void reset() {
        solver = null;
    }

    @Override
    public Duration patience(Duration limit) {
        return limit.plus(GRACE);
    }
}
