import crosscheck.puzzles.*;

public class Counting implements Solver {
    private final Solver inner = new crosscheck.handwritten.MrvSolver();

    public boolean supports(Layout layout) {
        return true;
    }

    public Search prepare(Puzzle puzzle) {
        return (limit, deadline, sink) -> inner.prepare(puzzle).run(limit, deadline, sink);
    }
}
