package crosscheck.compare.benchmark.jmh;

import crosscheck.compare.engines.Engine;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** One puzzle through one engine, model building included: the time that {@code compare --shuffle} calls the mean. */
@State(Scope.Thread)
public class EngineBenchmark {
    /** {@code crosscheck jmh} puts every engine here, unless some are named. */
    @Param("reference")
    public String engine;

    @Param("suite:classic")
    public String input;

    /** How many solutions to look for: 1 solves, and 2 proves a solution unique. */
    @Param("1")
    public int limit;

    private Solver solver;
    private List<Puzzle> boards;
    private int next;

    @Setup
    public void setUp() throws IOException {
        solver = Engine.named(engine).create();
        boards = SampleBoards.of(input);
        solver.requireSupport(boards.get(0).layout());
    }

    @Benchmark
    public Outcome solve(Blackhole blackhole) {
        next = (next + 1) % boards.size();
        return solver.prepare(boards.get(next)).run(limit, Deadline.NEVER, blackhole::consume);
    }
}
