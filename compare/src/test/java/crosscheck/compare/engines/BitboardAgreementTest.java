package crosscheck.compare.engines;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.cp.choco.ChocoSolver;
import crosscheck.handwritten.MrvSolver;
import crosscheck.handwritten.bitboard.BitboardSolver;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.generate.Generator;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks {@code bitboard} against two engines that share no code with it. {@code -Dpuzzles=N} sets how often. */
class BitboardAgreementTest {
    private static final int PUZZLES = Integer.getInteger("puzzles", 400);
    private static final int LIMIT = 8;
    private static final Layout CLASSIC = Layout.classic(9);

    private final Solver bitboard = new BitboardSolver();
    private final List<Solver> others = List.of(new MrvSolver(), new ChocoSolver());
    private final RandomGenerator random = new SplittableRandom(1);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void agreesOnPuzzlesWithNoneOneAndManySolutions(boolean pencilmarks) {
        Generator generator = new Generator(new BitboardSolver(), pencilmarks ? 1 : 2);
        int[] noneOneMany = new int[3];
        for (int i = 0; i < PUZZLES / 2; i++) {
            long[] candidates = generator.next(CLASSIC).candidates();
            changeGivens(candidates);
            if (pencilmarks) {
                addPencilmarks(candidates);
            }
            noneOneMany[Math.min(2, agreedCount(Puzzle.ofCandidates(CLASSIC, candidates)))]++;
        }
        assertThat(noneOneMany).doesNotContain(0);
    }

    /** Drops up to two givens, and half the time adds one at random, which may clash. */
    private void changeGivens(long[] candidates) {
        for (int tries = random.nextInt(3); tries > 0; tries--) {
            candidates[random.nextInt(candidates.length)] = Digits.upTo(9);
        }
        if (random.nextBoolean()) {
            candidates[random.nextInt(candidates.length)] = anyDigit();
        }
    }

    /** Blurs a few givens with a second candidate, and takes a candidate from a few blanks. */
    private void addPencilmarks(long[] candidates) {
        for (int tries = random.nextInt(1, 16); tries > 0; tries--) {
            candidates[random.nextInt(candidates.length)] ^= anyDigit();
        }
    }

    private long anyDigit() {
        return Digits.of(random.nextInt(1, 10));
    }

    /** Solutions that are valid, distinct and as many as another engine's are the same set. */
    private int agreedCount(Puzzle puzzle) {
        List<Grid> found = new ArrayList<>();
        bitboard.prepare(puzzle).run(LIMIT, Deadline.NEVER, found::add);
        assertThat(found).doesNotHaveDuplicates().allMatch(grid -> Checker.check(puzzle, grid)
                .isEmpty());
        for (Solver other : others) {
            assertThat(other.count(puzzle, LIMIT)).as("%s", puzzle).isEqualTo(found.size());
        }
        return found.size();
    }
}
