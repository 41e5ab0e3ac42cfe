package crosscheck.compare.engines;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.handwritten.learn.LearnSolver;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** {@code learn} against three other engines, on {@code -Dpuzzles} seeded puzzles from {@code -Dseed} on, with mixed clues. */
class LearnAgreementTest {
    private static final int MOST_SOLUTIONS = 12;

    private final Solver propagate = Engine.PROPAGATE.create();

    /** The second restarts after each conflict, and deletes clauses after every other. */
    private final List<Solver> others =
            List.of(Engine.LEARN.create(), new LearnSolver(1, 2), Engine.CHOCO.create(), Engine.CPSAT.create());

    @Test
    void allFindTheSameSolutions() {
        long first = Long.getLong("seed", 0);
        Set<Integer> counts = new HashSet<>();
        for (long seed = first; seed < first + Long.getLong("puzzles", 400); seed++) {
            Puzzle puzzle = puzzle(new SplittableRandom(seed));
            Set<Grid> expected = RandomPuzzles.solutions(propagate, puzzle);
            counts.add(Math.min(2, expected.size()));
            for (Solver solver : others) {
                assertThat(RandomPuzzles.solutions(solver, puzzle))
                        .as("seed %s", seed)
                        .isEqualTo(expected);
            }
        }
        assertThat(counts).containsExactly(0, 1, 2);
    }

    /** Givens are added until few solutions are left. Most are from one solution, and some at random. */
    private Puzzle puzzle(SplittableRandom random) {
        Layout layout = RandomClues.mixed(random);
        Optional<Grid> grid = propagate.solve(Puzzle.empty(layout));
        long[] candidates = Puzzle.empty(layout).candidates();
        while (grid.isPresent()
                && propagate.count(Puzzle.ofCandidates(layout, candidates), MOST_SOLUTIONS + 1) > MOST_SOLUTIONS) {
            int cell = random.nextInt(candidates.length);
            candidates[cell] = Digits.of(
                    random.nextInt(12) == 0
                            ? 1 + random.nextInt(layout.side())
                            : grid.get().digit(cell));
        }
        return Puzzle.ofCandidates(layout, candidates);
    }
}
