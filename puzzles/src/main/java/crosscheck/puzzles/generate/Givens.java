package crosscheck.puzzles.generate;

import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/** Givens that can be edited. It knows which digits each row, column and region holds, which spares a solver work. */
final class Givens {
    private final Layout layout;
    private final byte[] digits;
    private final long[] inRow;
    private final long[] inColumn;
    private final long[] inRegion;

    /** The givens of a puzzle that has a solution. */
    Givens(Puzzle puzzle) {
        layout = puzzle.layout();
        digits = new byte[layout.cellCount()];
        inRow = new long[layout.side()];
        inColumn = new long[layout.side()];
        inRegion = new long[layout.side()];
        for (int cell = 0; cell < digits.length; cell++) {
            set(cell, puzzle.givens().digit(cell));
        }
    }

    int get(int cell) {
        return digits[cell];
    }

    /** Writes a digit that {@link #fitting} allows, or 0 for a blank. */
    void set(int cell, int digit) {
        long change = (digit == 0 ? 0 : Digits.of(digit)) ^ (digits[cell] == 0 ? 0 : Digits.of(digits[cell]));
        inRow[layout.row(cell)] ^= change;
        inColumn[layout.column(cell)] ^= change;
        inRegion[layout.region(cell)] ^= change;
        digits[cell] = (byte) digit;
    }

    /** The digits that are in none of the cell's row, column and region. */
    long fitting(int cell) {
        return Digits.upTo(layout.side())
                & ~(inRow[layout.row(cell)] | inColumn[layout.column(cell)] | inRegion[layout.region(cell)]);
    }

    /** Writes random digits that fit until a test passes. If none does, it leaves a blank and returns false. */
    boolean tryDigits(int cell, RandomGenerator random, BooleanSupplier test) {
        for (long untried = fitting(cell); untried != 0; ) {
            long rest = untried;
            for (int skipped = random.nextInt(Long.bitCount(untried)); skipped > 0; skipped--) {
                rest &= rest - 1;
            }
            set(cell, Digits.smallest(rest));
            if (test.getAsBoolean()) {
                return true;
            }
            untried ^= Long.lowestOneBit(rest);
        }
        set(cell, 0);
        return false;
    }

    /** Fills the cells from this one on, all blank, at random. Only a small classic board is sure to be quick. */
    boolean fillFrom(int cell, RandomGenerator random) {
        return cell == digits.length || tryDigits(cell, random, () -> fillFrom(cell + 1, random));
    }

    /** The cells that hold a digit, in random order. */
    int[] shuffledCells(RandomGenerator random) {
        return Arrays.stream(Permutations.random(digits.length, random))
                .filter(cell -> digits[cell] != 0)
                .toArray();
    }

    Puzzle puzzle() {
        return Puzzle.of(layout, Grid.of(digits));
    }
}
