package crosscheck.compare.cli;

import crosscheck.compare.engines.Engine;
import crosscheck.compare.engines.LineAnswerer;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "count",
        description =
                "Print the number of solutions of each puzzle, or N+ at the limit, timeout, unsupported or invalid.",
        footer = {"%nExamples:", "  crosscheck count puzzles.txt --limit 2", "  crosscheck count ................"})
final class CountCommand extends LinePerPuzzle {
    @Option(names = "--limit", paramLabel = "N", description = "Stop counting here (default: ${DEFAULT-VALUE}).")
    private int limit = 1000;

    CountCommand(Streams streams) {
        super(streams);
    }

    @Override
    LineAnswerer answerer(Engine engine, @Nullable Duration timeout) {
        return new LineAnswerer.Counting(engine, timeout, limit);
    }
}
