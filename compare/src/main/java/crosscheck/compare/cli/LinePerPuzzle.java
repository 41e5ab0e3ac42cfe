package crosscheck.compare.cli;

import crosscheck.compare.engines.Engine;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.format.Entry;
import crosscheck.puzzles.format.PuzzleReader;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code solve} and {@code count} share: they answer each puzzle with a line, in this process. */
abstract class LinePerPuzzle implements Callable<Integer> {
    private final Streams streams;

    @Parameters(paramLabel = "INPUT", arity = "1..*", description = Inputs.DESCRIPTION)
    private List<String> names = List.of();

    @Option(names = "--engine", paramLabel = "E", description = "The engine (default: ${DEFAULT-VALUE}).")
    private Engine engine = Engine.DEFAULT;

    @Option(
            names = "--timeout",
            paramLabel = "D",
            description = "The time limit per puzzle, such as 500ms or 10s (default: none).")
    private @Nullable Duration timeout;

    @Mixin
    private Inputs inputs;

    LinePerPuzzle(Streams streams) {
        this.streams = streams;
    }

    /** How many solutions to look for. */
    abstract long limit();

    /** The line for a search that ended in time. */
    abstract String line(Entry.Valid entry, Outcome outcome, List<Grid> solutions);

    @Override
    public Integer call() throws IOException {
        Solver solver = engine.create();
        boolean invalid = false;
        boolean incomplete = false;
        for (String name : names) {
            try (PuzzleReader reader = inputs.open(name, streams)) {
                while (reader.hasNext()) {
                    Entry entry = reader.next();
                    if (entry instanceof Entry.Valid valid) {
                        List<Grid> solutions = new ArrayList<>();
                        Outcome outcome = solver.prepare(valid.puzzle())
                                .run(
                                        limit(),
                                        timeout == null ? Deadline.NEVER : Deadline.after(timeout),
                                        limit() == 1 ? solutions::add : Search.DISCARD);
                        boolean timedOut = outcome.stop() == Outcome.Stop.OUT_OF_TIME;
                        incomplete |= timedOut;
                        if (outcome.solutions() == 0) {
                            Checker.clash(valid.puzzle())
                                    .ifPresent(clash -> streams.complain(entry.origin() + ": " + clash.message()));
                        }
                        streams.out().write((timedOut ? "timeout" : line(valid, outcome, solutions)) + "\n");
                    } else {
                        invalid = true;
                        streams.complain(entry.origin() + ": " + ((Entry.Invalid) entry).cause());
                        streams.out().write("invalid\n");
                    }
                }
            }
        }
        return invalid ? ExitStatus.BAD_INPUT : incomplete ? ExitStatus.INCOMPLETE : ExitStatus.OK;
    }
}
