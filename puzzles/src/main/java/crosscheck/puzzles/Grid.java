package crosscheck.puzzles;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A digit or a blank (0) for each cell, in reading order. It is immutable, and claims nothing about the rules. */
public final class Grid implements Serializable {
    private final byte[] digits;

    private Grid(byte[] digits) {
        this.digits = digits;
    }

    /** A copy of these digits. */
    public static Grid of(byte[] digits) {
        return new Grid(digits.clone());
    }

    /** The grid whose digits the function gives, cell by cell. */
    public static Grid of(int cellCount, IntUnaryOperator digitAt) {
        byte[] digits = new byte[cellCount];
        for (int cell = 0; cell < cellCount; cell++) {
            int digit = digitAt.applyAsInt(cell);
            digits[cell] = (byte) digit;
            if (digits[cell] != digit) {
                throw new IllegalArgumentException(digit + " is not a digit of any board");
            }
        }
        return new Grid(digits);
    }

    public int cellCount() {
        return digits.length;
    }

    public int digit(int cell) {
        return digits[cell];
    }

    /** The digits of these cells, in their order. */
    public List<Integer> digits(List<Integer> cells) {
        return cells.stream().map(this::digit).toList();
    }

    public int sum(List<Integer> cells) {
        int sum = 0;
        for (int cell : cells) {
            sum += digits[cell];
        }
        return sum;
    }

    /** Whether these cells, none of them blank, repeat no digit. */
    public boolean areDifferent(List<Integer> cells) {
        long seen = 0;
        for (int cell : cells) {
            seen |= Digits.of(digits[cell]);
        }
        return Long.bitCount(seen) == cells.size();
    }

    /** Whether it has no blank. */
    public boolean isFull() {
        for (byte digit : digits) {
            if (digit == 0) {
                return false;
            }
        }
        return true;
    }

    /** A copy of the digits. */
    public byte[] toBytes() {
        return digits.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid grid && Arrays.equals(digits, grid.digits);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(digits);
    }

    /** A character per cell with dots for blanks, or numbers with spaces between on a board above 9x9. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(digits.length > 81 ? " " : "");
        for (byte digit : digits) {
            text.add(digit == 0 ? "." : Integer.toString(digit));
        }
        return text.toString();
    }
}
