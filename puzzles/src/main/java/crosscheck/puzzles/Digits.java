package crosscheck.puzzles;

import java.util.function.IntPredicate;

/** Sets of digits as the bits of a {@code long}: digit d is bit d - 1. */
public final class Digits {
    private Digits() {}

    /** The set that holds this digit alone. */
    public static long of(int digit) {
        return 1L << (digit - 1);
    }

    /** The digits from 1 to {@code last}: none if it is below 1, and all 64 if it is above. */
    public static long upTo(int last) {
        return last <= 0 ? 0 : -1L >>> (Long.SIZE - Math.min(last, Long.SIZE));
    }

    /** The digits up to the side that pass the test. */
    public static long where(int side, IntPredicate test) {
        long digits = 0;
        for (int digit = 1; digit <= side; digit++) {
            digits |= test.test(digit) ? of(digit) : 0;
        }
        return digits;
    }

    /** The value if it is a digit of a board with this side, and otherwise a blank. */
    public static int orBlank(long value, int side) {
        return value >= 1 && value <= side ? (int) value : 0;
    }

    public static boolean contains(long digits, int digit) {
        return (digits & of(digit)) != 0;
    }

    /** The smallest digit of a set that is not empty. */
    public static int smallest(long digits) {
        return Long.numberOfTrailingZeros(digits) + 1;
    }

    /** The largest digit of a set, or 0 if it is empty. */
    public static int largest(long digits) {
        return Long.SIZE - Long.numberOfLeadingZeros(digits);
    }

    /** The digits of a set, smallest first. */
    public static int[] toArray(long digits) {
        int[] array = new int[Long.bitCount(digits)];
        for (int i = 0; digits != 0; digits &= digits - 1) {
            array[i++] = smallest(digits);
        }
        return array;
    }
}
