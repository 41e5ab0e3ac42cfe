package crosscheck.compare.cli;

import crosscheck.compare.judge.Reply;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.format.Drawing;
import crosscheck.puzzles.format.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;

@Command(
        name = "solve",
        description = "Print a solution of each puzzle, or none, timeout, unsupported or invalid.",
        footer = {"%nExamples:", "  crosscheck solve puzzles.txt", "  crosscheck solve suite:classic --engine choco"})
final class SolveCommand extends LinePerPuzzle {
    private final boolean draws;

    SolveCommand(Streams streams) {
        super(streams);
        draws = streams.terminal();
    }

    @Override
    Reply reply(Entry.Valid entry, Search search, Deadline deadline) {
        List<Grid> found = new ArrayList<>(1);
        // A second solution is the one sign that we have missed a rule.
        Outcome outcome = search.run(entry.unread().isEmpty() ? 1 : 2, deadline, found::add);
        return new Reply(
                found.size(),
                !found.isEmpty()
                        ? Optional.of(written(entry, found.get(0)))
                        : outcome.stop() == Outcome.Stop.OUT_OF_TIME ? Optional.empty() : Optional.of("none"));
    }

    private String written(Entry.Valid entry, Grid solution) {
        return draws
                ? String.join("\n", Drawing.lines(entry.puzzle().layout(), solution, entry.alphabet())) + "\n"
                : entry.alphabet().line(solution);
    }
}
