package crosscheck.compare.benchmark.run;

import crosscheck.compare.worker.Answerer;
import crosscheck.compare.worker.SolverAnswerer;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.Terms;
import crosscheck.handwritten.MrvSolver;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Outcome.Stop;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** An engine that is right on every board, except that it has a fault on those with the given number of givens. */
public record Planted(Fault fault, int givens) implements Subject {
    public enum Fault {
        BREAKS_A_RULE,
        CHANGES_A_GIVEN,
        CLAIMS_NONE,
        CLAIMS_UNIQUE,
        REPEATS_A_SOLUTION,
        MISCOUNTS,
        THROWS,
        EXITS,
        HALTS,
        FILLS_ITS_HEAP,
        HANGS
    }

    @Override
    public String definition() {
        return fault.name();
    }

    @Override
    public boolean solvesOnly() {
        return false;
    }

    @Override
    public Answerer open(Terms terms) {
        return new SolverAnswerer(this::create, terms);
    }

    private Solver create() {
        return new Solver() {
            @Override
            public boolean supports(Layout layout) {
                return true;
            }

            @Override
            public Search prepare(Puzzle puzzle) {
                System.out.println("noise on standard output");
                long count = IntStream.range(0, puzzle.layout().cellCount())
                        .filter(cell -> puzzle.givens().digit(cell) != 0)
                        .count();
                return count != givens
                        ? new MrvSolver().prepare(puzzle)
                        : (limit, deadline, sink) -> misbehave(puzzle, sink);
            }
        };
    }

    private Outcome misbehave(Puzzle puzzle, Consumer<Grid> sink) {
        Grid right = new MrvSolver().solve(puzzle).orElseThrow();
        int last = right.cellCount() - 1;
        List<Grid> grids =
                switch (fault) {
                    case BREAKS_A_RULE ->
                        List.of(Grid.of(last + 1, cell -> right.digit(cell == last ? last - 1 : cell)));
                    case CHANGES_A_GIVEN ->
                        List.of(Grid.of(
                                last + 1,
                                cell -> right.digit(cell) % puzzle.layout().side() + 1));
                    case CLAIMS_NONE, MISCOUNTS -> List.of();
                    case CLAIMS_UNIQUE -> List.of(right);
                    case REPEATS_A_SOLUTION -> List.of(right, right);
                    case THROWS -> throw new IllegalStateException("planted");
                    case EXITS, HALTS, FILLS_ITS_HEAP, HANGS -> die();
                };
        grids.forEach(sink);
        return new Outcome(Stop.EXHAUSTED, fault == Fault.MISCOUNTS ? 1 : grids.size(), 0, 0);
    }

    private List<Grid> die() {
        if (fault == Fault.EXITS) {
            System.exit(0);
        }
        if (fault == Fault.HALTS) {
            Runtime.getRuntime().halt(7);
        }
        if (fault == Fault.FILLS_ITS_HEAP) {
            return Collections.nCopies(new long[Integer.MAX_VALUE].length, Grid.of(new byte[0]));
        }
        while (true) {
            LockSupport.park();
        }
    }
}
