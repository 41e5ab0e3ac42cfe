package crosscheck.compare.benchmark.jmh;

import crosscheck.compare.engines.Engine;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.Violation;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One solution through the checker. A right one is the slowest, as every rule is read. */
@State(Scope.Thread)
public class CheckerBenchmark {
    private static final int SOLUTIONS = 200;

    private record Solved(Puzzle puzzle, Grid solution) {}

    @Param("suite:classic")
    public String input;

    private List<Solved> solved;
    private int next;

    @Setup
    public void setUp() throws IOException {
        Solver solver = Engine.DEFAULT.create();
        solved = SampleBoards.of(input).stream()
                .flatMap(puzzle -> solver.solve(puzzle).stream().map(solution -> new Solved(puzzle, solution)))
                .limit(SOLUTIONS)
                .toList();
    }

    @Benchmark
    public Optional<Violation> check() {
        next = (next + 1) % solved.size();
        return Checker.check(solved.get(next).puzzle(), solved.get(next).solution());
    }
}
