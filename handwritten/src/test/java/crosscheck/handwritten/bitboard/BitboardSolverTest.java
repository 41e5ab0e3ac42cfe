package crosscheck.handwritten.bitboard;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.Variant;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BitboardSolverTest {
    private static final Layout CLASSIC = Layout.classic(9);
    private static final Puzzle EMPTY = Puzzle.empty(CLASSIC);

    private final Solver solver = new BitboardSolver();

    @Test
    void supportsClassic9x9Alone() {
        assertThat(solver.supports(CLASSIC)).isTrue();
        assertThat(solver.supports(Layout.classic(6))).isFalse();
        assertThat(solver.supports(CLASSIC.with(Set.of(Variant.DIAGONAL), List.of())))
                .isFalse();
    }

    @Test
    void deducesADeadEndFromTwoEqualGivensExactlyWhenTheyArePeers() {
        Board board = new Board();
        for (int first = 0; first < 81; first++) {
            for (int second = 0; second < first; second++) {
                byte[] givens = new byte[81];
                givens[first] = givens[second] = (byte) (1 + (first + second) % 9);
                boolean peers = CLASSIC.row(first) == CLASSIC.row(second)
                        || CLASSIC.column(first) == CLASSIC.column(second)
                        || CLASSIC.region(first) == CLASSIC.region(second);
                board.load(Puzzle.of(CLASSIC, Grid.of(givens)));
                assertThat(board.propagate())
                        .as("cells %d and %d", first, second)
                        .isEqualTo(!peers);
            }
        }
    }

    @Test
    void findsNothingWhenAnyCellHasNoCandidate() {
        for (int cell = 0; cell < 81; cell++) {
            long[] candidates = EMPTY.candidates();
            candidates[cell] = 0;
            assertThat(solver.count(Puzzle.ofCandidates(CLASSIC, candidates), 1))
                    .isZero();
        }
    }

    @Test
    void placesADigitThatHasOnePlaceInAHouseWithoutAGuess() {
        Grid solution = solver.solve(EMPTY).orElseThrow();
        long[] candidates = new long[81];
        for (int cell = 0; cell < 81; cell++) {
            candidates[cell] = Digits.of(solution.digit(cell)) | Digits.of(9);
        }
        assertThat(search(Puzzle.ofCandidates(CLASSIC, candidates), 2))
                .isEqualTo(new Outcome(Outcome.Stop.EXHAUSTED, 1, 0, 0));
    }

    @Test
    void searchesAPuzzleTheSameWayWhateverCameBefore() {
        Outcome first = search(EMPTY, 20_000);
        assertThat(first.deadEnds()).isPositive();
        assertThat(search(EMPTY, 20_000)).isEqualTo(first);
        assertThat(Checker.check(EMPTY, solver.solve(EMPTY).orElseThrow())).isEmpty();
    }

    private Outcome search(Puzzle puzzle, long limit) {
        return solver.prepare(puzzle).run(limit, Deadline.NEVER, Search.DISCARD);
    }
}
