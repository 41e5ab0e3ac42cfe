package crosscheck.compare.worker.program;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.worker.process.Child;
import crosscheck.compare.worker.process.MeasuredRuns;
import crosscheck.compare.worker.process.Tool;
import crosscheck.cp.export.Dimacs;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Tally;
import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Solves our DIMACS export with a program. To count, it is run again with a clause against each solution so far. */
final class SatProgram implements Export {
    private static final Pattern HEADER = Pattern.compile("(?m)^p cnf (\\d+) (\\d+)$");

    private final List<String> command;
    private final MeasuredRuns runs;
    private final Map<Layout, Boolean> exportable = new HashMap<>();

    /** Why the latest puzzle has no answer, if the program gave none. */
    private @Nullable Reply failure;

    SatProgram(List<String> command, MeasuredRuns runs) {
        this.runs = runs;
        this.command = command;
    }

    /** The export refuses a sum that would take too many clauses. */
    @Override
    public boolean supports(Layout layout) {
        return exportable.computeIfAbsent(layout, any -> {
            try {
                Uncheck.run(() -> Dimacs.write(Puzzle.empty(layout), Writer.nullWriter()));
                return true;
            } catch (BadInputException e) {
                return false;
            }
        });
    }

    @Override
    public Search prepare(Puzzle puzzle) {
        failure = null;
        StringWriter export = new StringWriter();
        Uncheck.run(() -> Dimacs.write(puzzle, export));
        String text = export.toString();
        MatchResult header = HEADER.matcher(text).results().findFirst().orElseThrow();
        return (limit, deadline, sink) -> {
            Tally tally = new Tally(limit, deadline, sink);
            List<String> forbidden = new ArrayList<>();
            while (!tally.stopped()) {
                Tool.Ran ran = runs.run(
                        new ProcessBuilder(command),
                        input -> {
                            input.write("p cnf " + header.group(1) + " "
                                    + (Long.parseLong(header.group(2)) + forbidden.size()));
                            input.write(text, header.end(), text.length() - header.end());
                            input.write(String.join("", forbidden));
                        },
                        deadline);
                Reply reply =
                        SatOutput.reply(puzzle.layout(), ran.out(), Cost.NONE).orElseGet(() -> unanswered(ran));
                if (ran.wasStopped() || reply.ending() == Ending.GAVE_UP) {
                    tally.outOfTime();
                } else if (reply.grids().isEmpty()) {
                    failure = reply.ending() == Ending.EXHAUSTED ? null : reply;
                    break;
                } else {
                    tally.solution(() -> reply.grids().get(0));
                    forbidden.add(
                            SatOutput.forbidding(puzzle.layout(), reply.grids().get(0)));
                }
            }
            return tally.outcome();
        };
    }

    private static Reply unanswered(Tool.Ran ran) {
        return Set.of(0, 10, 20, MeasuredRuns.FLOODED).contains(ran.status())
                ? Reply.failed(
                        Ending.NOT_UNDERSTOOD,
                        "it printed neither 's UNSATISFIABLE', nor 's SATISFIABLE' and 'v' lines: " + ran.complaint())
                : Child.death("it", ran.status(), ran.err());
    }

    /** Its processes are the search. A SAT solver's own counts are in no standard form. */
    @Override
    public Reply amend(Reply timed, long processNanos) {
        Cost cost = new Cost(
                Math.max(0, timed.cost().nanos() - processNanos), processNanos, false, Cost.UNCOUNTED, Cost.UNCOUNTED);
        return failure != null ? failure : timed.withCost(cost);
    }
}
