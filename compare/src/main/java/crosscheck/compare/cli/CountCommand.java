package crosscheck.compare.cli;

import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.format.Entry;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "count",
        description = "Print the number of solutions of each puzzle, or N+ at the limit, timeout or invalid.",
        footer = {"%nExamples:", "  crosscheck count puzzles.txt --limit 2", "  crosscheck count ................"})
final class CountCommand extends LinePerPuzzle {
    @Option(
            names = "--limit",
            paramLabel = "N",
            converter = Positive.class,
            description = "Stop counting here (default: ${DEFAULT-VALUE}).")
    private int limit = 1000;

    CountCommand(Streams streams) {
        super(streams);
    }

    @Override
    long limit() {
        return limit;
    }

    @Override
    String line(Entry.Valid entry, Outcome outcome, List<Grid> solutions) {
        return outcome.solutions() + (outcome.stop() == Outcome.Stop.LIMIT_REACHED ? "+" : "");
    }
}
