package crosscheck.handwritten.bitboard;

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

    /** The spot of the latest guess. */
    private int guessed;

    void load(Puzzle puzzle) {
        for (int place = 0; place < Spots.PLACES; place++) {
            int cell = inFirstBox(place);
            long third = readBand(puzzle, cell + 2 * BAND_CELLS);
            upper.setWord(place, bothBands(readBand(puzzle, cell), readBand(puzzle, cell + BAND_CELLS)));
            lower.setWord(place, bothBands(third, third));
        }
        upper.settle(Sets.all());
        lower.settle(Sets.all());
    }

    private static long bothBands(long first, long second) {
        return first | (Sets.swapBands(second) & Sets.all());
    }

    /** The candidates of a cell in a band's first box and of the same place in the other two, as a word's first band. */
    private static long readBand(Puzzle puzzle, int cell) {
        return candidates(puzzle, cell)
                | candidates(puzzle, cell + 3) << Spots.shift(0, 1)
                | candidates(puzzle, cell + 6) << Spots.shift(0, 2);
    }

    private static long candidates(Puzzle puzzle, int cell) {
        return puzzle.hasPencilmarks()
                ? puzzle.candidates(cell)
                : CANDIDATES[puzzle.givens().digit(cell)];
    }

    /** Deduces until no more cells are solved, and returns false at a dead end. */
    boolean propagate() {
        do {
            if (!upper.narrow(upper, lower) || !lower.narrow(upper, upper)) {
                return false;
            }
        } while ((upper.fresh() | lower.fresh()) != 0);
        return true;
    }

    boolean isSolved() {
        return (upper.open() | lower.open()) == 0;
    }

    /** Makes {@code trial} a copy of this board in which the cell holds its smallest candidate. */
    void split(int spot, Board trial) {
        guessed = spot;
        trial.guessed = spot;
        trial.upper.copy(upper);
        trial.lower.copy(lower);
        trial.removeFromGuessed(largerCandidates());
    }

    /** Takes from this board the candidate that {@link #split} tried. */
    void ruleOutGuess() {
        removeFromGuessed(~largerCandidates());
    }

    private long largerCandidates() {
        return Sets.withoutSmallest(half(guessed).word(Spots.place(guessed)));
    }

    private void removeFromGuessed(long digits) {
        Half half = half(guessed);
        int place = Spots.place(guessed);
        half.setWord(place, half.word(place) & ~(digits & Spots.candidateBits(guessed)));
        half.settle(1L << guessed);
    }

    private Half half(int spot) {
        return spot < Spots.LOWER ? upper : lower;
    }

    Grid solution() {
        byte[] digits = new byte[Spots.CELLS];
        for (int place = 0; place < Spots.PLACES; place++) {
            int cell = inFirstBox(place);
            writeBand(digits, cell, upper.word(place));
            writeBand(digits, cell + BAND_CELLS, Sets.swapBands(upper.word(place)));
            writeBand(digits, cell + 2 * BAND_CELLS, lower.word(place));
        }
        return Grid.of(digits);
    }

    /** The opposite of {@link #readBand}, for solved cells. */
    private static void writeBand(byte[] digits, int cell, long word) {
        digits[cell] = (byte) Digits.smallest(word);
        digits[cell + 3] = (byte) Digits.smallest(word >>> Spots.shift(0, 1));
        digits[cell + 6] = (byte) Digits.smallest(word >>> Spots.shift(0, 2));
    }

    /** The cell at this place of the board's first box. */
    private static int inFirstBox(int place) {
        return place / 3 * 9 + place % 3;
    }
}
