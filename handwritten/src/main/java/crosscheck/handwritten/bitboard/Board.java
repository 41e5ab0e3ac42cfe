package crosscheck.handwritten.bitboard;

import crosscheck.handwritten.bitboard.Half.Pass;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;

/** The candidates of every cell. The upper half holds bands 1 and 2, and the lower half holds band 3 twice. */
final class Board {
    private static final int BAND_CELLS = 27;
    /** A cell's candidates by its given. A look-up spares a branch that could not be predicted. */
    private static final long[] CANDIDATES = {Sets.NINE_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256};

    final Half upper = new Half();
    final Half lower = new Half();

    void load(Puzzle puzzle) {
        for (int place = 0; place < 9; place++) {
            int cell = place / 3 * 9 + place % 3;
            long third = band(puzzle, cell + 2 * BAND_CELLS);
            upper.setWord(place, both(band(puzzle, cell), band(puzzle, cell + BAND_CELLS)));
            lower.setWord(place, both(third, third));
        }
        upper.settle();
        lower.settle();
    }

    private static long both(long first, long second) {
        return first | (Sets.swapBands(second) & Sets.complement(0));
    }

    /** The candidates of a cell in a band's first box and of the same place in the other two, as a word's first band. */
    private static long band(Puzzle puzzle, int cell) {
        return candidates(puzzle, cell)
                | candidates(puzzle, cell + 3) << Spots.shift(0, 1)
                | candidates(puzzle, cell + 6) << Spots.shift(0, 2);
    }

    private static long candidates(Puzzle puzzle, int cell) {
        return puzzle.hasPencilmarks()
                ? puzzle.candidates(cell)
                : CANDIDATES[puzzle.givens().digit(cell)];
    }

    void copy(Board other) {
        upper.copy(other.upper);
        lower.copy(other.lower);
    }

    /** Deduces until no more cells are solved, and returns false at a dead end. */
    boolean propagate() {
        while (true) {
            Pass above = upper.narrow(upper, lower);
            if (above == Pass.DEAD_END) {
                return false;
            }
            Pass below = lower.narrow(upper, upper);
            if (below == Pass.DEAD_END) {
                return false;
            }
            if (above == Pass.QUIET && below == Pass.QUIET) {
                return true;
            }
        }
    }

    boolean isSolved() {
        return (upper.open() | lower.open()) == 0;
    }

    /** Leaves a cell its smallest candidate alone. */
    void keepSmallest(int spot) {
        remove(spot, Sets.withoutSmallest(half(spot).word(Spots.place(spot))));
    }

    void removeSmallest(int spot) {
        remove(spot, ~Sets.withoutSmallest(half(spot).word(Spots.place(spot))));
    }

    private void remove(int spot, long digits) {
        Half half = half(spot);
        int place = Spots.place(spot);
        half.setWord(place, half.word(place) & ~(digits & Spots.candidateBits(spot)));
        half.settle();
    }

    private Half half(int spot) {
        return spot < Spots.LOWER ? upper : lower;
    }

    Grid solution() {
        return Grid.of(Spots.CELLS, cell -> {
            int spot = Spots.of(cell);
            int place = Spots.place(spot);
            return Digits.smallest(half(spot).word(place) >>> (spot - place));
        });
    }
}
