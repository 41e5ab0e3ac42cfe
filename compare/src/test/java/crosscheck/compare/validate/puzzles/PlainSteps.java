package crosscheck.compare.validate.puzzles;

import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import java.util.stream.IntStream;

/** Counts the same steps as {@link Effort} does, several times as fast, for searches that try thousands of puzzles. */
final class PlainSteps {
    private final int[] used = new int[27];
    private final int[] blanks;
    private long left;

    private PlainSteps(Grid givens, long left) {
        this.left = left;
        blanks = IntStream.range(0, 81).filter(cell -> givens.digit(cell) == 0).toArray();
        IntStream.range(0, 81).forEach(cell -> flip(cell, 1 << givens.digit(cell) & ~1));
    }

    /** The digits that plain backtracking places, or one more than the limit. */
    static long of(Puzzle puzzle, long limit) {
        PlainSteps search = new PlainSteps(puzzle.givens(), limit);
        search.ends(0);
        return limit - search.left;
    }

    private boolean ends(int next) {
        if (next == blanks.length) {
            return true;
        }
        int cell = blanks[next];
        int free = 0b11_1111_1110 & ~(used[cell / 9] | used[9 + cell % 9] | used[box(cell)]);
        for (; free != 0; free &= free - 1) {
            flip(cell, free & -free);
            if (--left < 0 || ends(next + 1)) {
                return true;
            }
            flip(cell, free & -free);
        }
        return false;
    }

    private void flip(int cell, int digit) {
        used[cell / 9] ^= digit;
        used[9 + cell % 9] ^= digit;
        used[box(cell)] ^= digit;
    }

    private static int box(int cell) {
        return 18 + cell / 27 * 3 + cell % 9 / 3;
    }
}
