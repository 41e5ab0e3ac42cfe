package crosscheck.handwritten.propagate;

import crosscheck.puzzles.Digits;

/**
 * The arithmetic of a few cells that differ: which sums they can make, and which digits they need for some of those. It
 * tries every way, and remembers its answers, since a search asks the same questions again and again.
 *
 * <p>The cells' candidates come packed in one {@code long}, {@code side} bits each. A set of sums has bit s for sum s.
 */
final class DistinctSums {
    private static final int LARGEST_SIDE = 16;

    /** A larger memory is asked more often, but no longer fits the processor's cache. */
    private static final int SLOT_BITS = 12;

    final int side;

    /** How many cells fit in a {@code long}. Their sums are all below 64. */
    final int mostCells;

    /** In twos: cells, and their sums. */
    private final long[] knownSums = new long[2 << SLOT_BITS];

    /** In fours: cells and wanted sums, then the narrowed cells and their needed digits. */
    private final long[] knownNarrowings = new long[4 << SLOT_BITS];

    // The question at hand: each cell's digits, the sums so far that may still end well, and the digits seen to do so.
    private final long[] digits = new long[Long.SIZE];
    private final long[] hopeful = new long[Long.SIZE];
    private final long[] kept = new long[Long.SIZE];
    private int count;
    private long needed;

    // What is left to do depends only on the set of digits used so far, so each set is worked out once per question.
    private final long[] questionOf;
    private final long[] resultOf;
    private long question;

    DistinctSums(int side) {
        this.side = side;
        mostCells = side > LARGEST_SIDE ? 0 : Math.min(side, Long.SIZE / side);
        questionOf = new long[side > LARGEST_SIDE ? 0 : 1 << side];
        resultOf = new long[questionOf.length];
    }

    /** Each of the totals less each of the parts, as far as that is not negative. */
    static long less(long totals, long parts) {
        long left = 0;
        for (; parts != 0; parts &= parts - 1) {
            left |= totals >>> Long.numberOfTrailingZeros(parts);
        }
        return left;
    }

    long sums(long cells) {
        if (cells >>> side == 0) {
            return cells << 1;
        }
        int slot = 2 * slot(cells);
        if (knownSums[slot] != cells) {
            unpack(cells);
            knownSums[slot] = cells;
            knownSums[slot + 1] = sumsFrom(0, 0);
        }
        return knownSums[slot + 1];
    }

    /** The cells with only the digits that are part of one of these sums; 0 if there is none. */
    long narrow(long cells, long sums) {
        if (cells >>> side == 0) {
            needed = 0;
            return cells & (sums >>> 1);
        }
        int slot = 4 * slot(cells + sums * 0xC2B2AE3D27D4EB4FL);
        if (knownNarrowings[slot] != cells || knownNarrowings[slot + 1] != sums) {
            knownNarrowings[slot] = cells;
            knownNarrowings[slot + 1] = sums;
            knownNarrowings[slot + 2] = workOut(cells, sums);
            knownNarrowings[slot + 3] = needed;
        }
        needed = knownNarrowings[slot + 3];
        return knownNarrowings[slot + 2];
    }

    /** The digits that the last narrowed cells are sure to hold, if they were more than one. */
    long needed() {
        return needed;
    }

    private static int slot(long key) {
        return (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
    }

    private void unpack(long cells) {
        question++;
        for (count = 0; cells != 0; cells >>>= side) {
            kept[count] = 0;
            digits[count++] = cells & Digits.upTo(side);
        }
    }

    /** The sums of the cells from this one on, without the used digits. */
    private long sumsFrom(int cell, int used) {
        if (cell == count - 1) {
            return (digits[cell] & ~used) << 1;
        }
        if (questionOf[used] != question) {
            long sums = 0;
            for (long rest = digits[cell] & ~used; rest != 0; rest &= rest - 1) {
                sums |= sumsFrom(cell + 1, used | (int) Long.lowestOneBit(rest)) << Digits.smallest(rest);
            }
            questionOf[used] = question;
            resultOf[used] = sums;
        }
        return resultOf[used];
    }

    private long workOut(long cells, long sums) {
        unpack(cells);
        hopeful[count - 1] = sums;
        for (int i = count - 1; i > 0; i--) {
            hopeful[i - 1] = less(hopeful[i], digits[i] << 1);
        }
        needed = -1;
        useful(0, 0, 0);
        long narrowed = 0;
        for (int i = count - 1; i >= 0; i--) {
            narrowed = narrowed << side | kept[i];
        }
        return narrowed;
    }

    /** The digits of this cell with which it and the later ones can bring the sum so far to a wanted one. */
    private long useful(int cell, int used, int sum) {
        if (questionOf[used] != question) {
            long choices = digits[cell] & ~used & (hopeful[cell] >>> (sum + 1));
            resultOf[used] =
                    cell == count - 2 ? usefulOfLastTwo(choices, used, sum) : usefulOf(choices, cell, used, sum);
            questionOf[used] = question;
            kept[cell] |= resultOf[used];
        }
        return resultOf[used];
    }

    private long usefulOf(long choices, int cell, int used, int sum) {
        long useful = 0;
        for (; choices != 0; choices &= choices - 1) {
            long digit = Long.lowestOneBit(choices);
            useful |= useful(cell + 1, used | (int) digit, sum + Digits.smallest(digit)) == 0 ? 0 : digit;
        }
        return useful;
    }

    /** The last cell needs no loop: its digits are those that make up a wanted sum. */
    private long usefulOfLastTwo(long choices, int used, int sum) {
        long lastDigits = digits[count - 1] & ~used;
        long lastSums = hopeful[count - 1] >>> (sum + 1);
        long useful = 0;
        long lasts = 0;
        long common = -1;
        for (; choices != 0; choices &= choices - 1) {
            long digit = Long.lowestOneBit(choices);
            long last = lastDigits & ~digit & (lastSums >>> Digits.smallest(digit));
            long ifNone = (last - 1) >> (Long.SIZE - 1);
            useful |= digit & ~ifNone;
            lasts |= last;
            common &= ifNone | digit | (last & Candidates.maskIfSingle(last));
        }
        kept[count - 1] |= lasts;
        needed &= used | common;
        return useful;
    }
}
