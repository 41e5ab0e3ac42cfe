package crosscheck.compare.validate.api;

import crosscheck.handwritten.MrvSolver;
import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.Tally;
import java.util.function.BiPredicate;

/** A plain solver for one kind of clue on 9x9, which takes the clue's meaning from a test on its digits. */
record ClueBacktracker<T extends Clue>(Class<T> kind, BiPredicate<T, int[]> meaning) implements Solver {
    @Override
    public boolean supports(Layout layout) {
        return layout.side() == 9
                && layout.box().isPresent()
                && layout.hasExtraRules()
                && layout.clues(kind).equals(layout.clues());
    }

    @Override
    public Search prepare(Puzzle puzzle) {
        return (limit, deadline, sink) -> {
            Tally tally = new Tally(limit, deadline, sink);
            Solver houses = new MrvSolver();
            houses.prepare(Puzzle.of(Layout.classic(9), puzzle.givens())).run(Long.MAX_VALUE, deadline, grid -> {
                if (!tally.stopped()
                        && puzzle.layout().clues(kind).stream()
                                .allMatch(clue -> meaning.test(
                                        clue,
                                        clue.cells().stream()
                                                .mapToInt(grid::digit)
                                                .toArray()))) {
                    tally.solution(() -> grid);
                }
            });
            return tally.outcome();
        };
    }
}
