package crosscheck.compare.cli;

import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.format.Entry;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        name = "solve",
        description = "Print a solution of each puzzle, or none, timeout or invalid.",
        footer = {"%nExamples:", "  crosscheck solve puzzles.txt", "  crosscheck solve suite:classic --engine choco"})
final class SolveCommand extends LinePerPuzzle {
    SolveCommand(Streams streams) {
        super(streams);
    }

    @Override
    long limit() {
        return 1;
    }

    @Override
    String line(Entry.Valid entry, Outcome outcome, List<Grid> solutions) {
        return solutions.isEmpty() ? "none" : entry.alphabet().line(solutions.get(0));
    }
}
