package crosscheck.compare.cli;

import crosscheck.compare.judge.Reply;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.format.Entry;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "count",
        description =
                "Print the number of solutions of each puzzle, or N+ at the limit, timeout, unsupported or invalid.",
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
    Reply reply(Entry.Valid entry, Search search, Deadline deadline) {
        Outcome outcome = search.run(limit, deadline, Search.DISCARD);
        String count = Long.toString(outcome.solutions());
        return new Reply(
                outcome.solutions(),
                switch (outcome.stop()) {
                    case EXHAUSTED -> Optional.of(count);
                    case LIMIT_REACHED -> Optional.of(count + "+");
                    case OUT_OF_TIME -> Optional.empty();
                });
    }
}
