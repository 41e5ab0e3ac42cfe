package crosscheck.compare.worker.program;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.cp.export.MiniZinc;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import java.io.StringWriter;
import org.apache.commons.io.function.Uncheck;

/** Solves our MiniZinc export with one of MiniZinc's solvers. */
final class MiniZincExport implements Export {
    private final MiniZincTool tool;

    /** What the solver has said of its own search of the latest puzzle. */
    private double searchSeconds;

    MiniZincExport(MiniZincTool tool) {
        this.tool = tool;
    }

    @Override
    public boolean supports(Layout layout) {
        return true;
    }

    @Override
    public Search prepare(Puzzle puzzle) {
        StringWriter model = new StringWriter();
        Uncheck.run(() -> MiniZinc.write(puzzle, model));
        searchSeconds = 0;
        return tool.search(
                model + MiniZincTool.declaringCells(puzzle.layout().cellCount(), "array1d(x)"),
                puzzle.layout(),
                statistics -> searchSeconds += statistics.path("solveTime").asDouble(0));
    }

    /** All but the solver's own search counts as building. A MiniZinc that is stopped says nothing, so all its time is then search. */
    @Override
    public Reply amend(Reply timed, long processNanos) {
        Cost whole = timed.cost();
        boolean wasStopped = timed.ending() == Reply.Ending.OUT_OF_TIME;
        long search = Math.min(
                whole.nanos(),
                wasStopped ? processNanos : Cost.ofSeconds(searchSeconds).nanos());
        return timed.withCost(new Cost(whole.nanos() - search, search, false, whole.nodes(), whole.deadEnds()));
    }
}
