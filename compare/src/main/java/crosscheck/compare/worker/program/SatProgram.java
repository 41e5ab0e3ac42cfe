package crosscheck.compare.worker.program;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.worker.process.Tool;
import crosscheck.cp.export.Dimacs;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Tally;
import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Solves our DIMACS export with a program that reads it from standard input, and answers as in the SAT competition. To count, it
 * is run again with a clause against each solution so far.
 */
final class SatProgram implements Export {
    private static final Pattern HEADER = Pattern.compile("(?m)^p cnf (\\d+) (\\d+)$");

    private final List<String> command;
    private final Map<Layout, Boolean> exportable = new HashMap<>();

    /** Why the latest puzzle has no answer, if the program gave none. */
    private @Nullable Reply failure;

    SatProgram(List<String> command) {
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
                Tool.Ran ran = Tool.run(
                        new ProcessBuilder(command),
                        input -> {
                            input.write("p cnf " + header.group(1) + " "
                                    + (Long.parseLong(header.group(2)) + forbidden.size()));
                            input.write(text, header.end(), text.length() - header.end());
                            input.write(String.join("", forbidden));
                        },
                        deadline);
                if (ran.wasStopped()) {
                    tally.outOfTime();
                } else if (says(ran, "s UNSATISFIABLE")) {
                    break;
                } else if (!says(ran, "s SATISFIABLE") || ran.out().lines().noneMatch(line -> line.startsWith("v "))) {
                    // One that gives up, as at a limit of its own, exits with 0.
                    failure = Reply.failed(
                            Set.of(0, 10, 20).contains(ran.status()) ? Ending.NOT_UNDERSTOOD : Ending.EXITED,
                            "it printed neither 's UNSATISFIABLE', nor 's SATISFIABLE' and 'v' lines: "
                                    + ran.complaint());
                    break;
                } else {
                    int[] placements = placements(ran, puzzle.layout());
                    tally.solution(() -> grid(placements, puzzle.layout()));
                    forbidden.add(Arrays.stream(placements)
                            .mapToObj(variable -> -variable + " ")
                            .collect(joining("", "", "0\n")));
                }
            }
            return tally.outcome();
        };
    }

    /** A SAT solver's own counts are in no standard form. */
    @Override
    public Reply amend(Reply timed) {
        Cost cost =
                new Cost(timed.cost().buildNanos(), timed.cost().searchNanos(), false, Cost.UNCOUNTED, Cost.UNCOUNTED);
        return failure != null ? failure : timed.withCost(cost);
    }

    private static boolean says(Tool.Ran ran, String status) {
        return ran.out().lines().anyMatch(line -> line.strip().equals(status));
    }

    /** The variables that are true and say that a cell holds a digit. */
    private static int[] placements(Tool.Ran ran, Layout layout) {
        return ran.out()
                .lines()
                .filter(line -> line.startsWith("v "))
                .flatMap(line -> Pattern.compile("\\s+").splitAsStream(line).skip(1))
                .mapToInt(Integer::parseInt)
                .filter(literal -> literal > 0 && literal <= layout.cellCount() * layout.side())
                .toArray();
    }

    private static Grid grid(int[] placements, Layout layout) {
        byte[] digits = new byte[layout.cellCount()];
        for (int variable : placements) {
            digits[(variable - 1) / layout.side()] = (byte) ((variable - 1) % layout.side() + 1);
        }
        return Grid.of(digits);
    }
}
