package crosscheck.handwritten.bitboard;

/**
 * Arithmetic on a word: a {@code long} that holds six sets of digits, one for each box of two bands. A set takes nine
 * bits, and a tenth stays clear to catch a carry, so one addition works on all six.
 *
 * <p>The sets form a ring in which set k belongs to band {@code k % 2} and stack {@code k % 3}. A turn of the ring by
 * two sets therefore moves along the bands, and a turn by three moves along the stacks.
 */
final class Sets {
    static final int COUNT = 6;
    static final int WIDTH = 10;
    static final long NINE_DIGITS = 0b111_111_111;

    private static final int RING = COUNT * WIDTH;
    private static final int NEXT_BOX = 2 * WIDTH;
    private static final int OTHER_BAND = 3 * WIDTH;

    // These two never change. Were they final, the JIT compiler would rebuild them at each use, which takes four
    // instructions on AArch64. As variables they stay in registers.
    private static long lowBits = ((1L << RING) - 1) / ((1L << WIDTH) - 1);
    private static long full = lowBits * NINE_DIGITS;

    private Sets() {}

    /** Six full sets, or as a set of cells, all 54. */
    static long all() {
        return full;
    }

    /** The digits that each set lacks. */
    static long complement(long word) {
        return full & ~word;
    }

    /** Adding 511 to a set is subtracting 1, which clears its smallest digit, and adding 512, the spare bit. */
    static long withoutSmallest(long word) {
        return word & (word + full);
    }

    /** Each set without its {@code count} smallest digits. */
    static long withoutSmallest(long word, int count) {
        for (int i = 0; i < count; i++) {
            word = withoutSmallest(word);
        }
        return word;
    }

    /** The lowest bit of each set that has two digits or more. */
    static long several(long word) {
        return occupied(withoutSmallest(word));
    }

    /** Three bits for each box, which say which of these three words give it two digits or more. */
    static long several(long first, long second, long third) {
        return several(first) | (several(second) << 1) | (several(third) << 2);
    }

    /** The digits that are in at least two of the three words. */
    static long twice(long first, long second, long third) {
        return (first & second) | ((first | second) & third);
    }

    /** The sets that have one digit, with the others emptied. */
    static long singles(long word) {
        return word & (full + several(word));
    }

    /** Cuts each set that has any of these digits down to them, and leaves the others whole. */
    static long prefer(long word, long digits) {
        long preferred = word & digits;
        return (word & (full + occupied(preferred))) | preferred;
    }

    /** A mask of the digits that the other two boxes of each box's band can supply to two rows, one box to each. */
    static long suppliedByOtherBoxes(long row, long otherRow) {
        return (turn(row, NEXT_BOX) & turn(otherRow, 2 * NEXT_BOX))
                | (turn(row, 2 * NEXT_BOX) & turn(otherRow, NEXT_BOX));
    }

    /**
     * The digits that two bands can supply to columns a and b of each stack, one band to each. The first band's words
     * hold it on the opposite side from the second's.
     */
    static long suppliedByOtherBands(long firstA, long firstB, long secondA, long secondB) {
        return (swapBands(firstA) & secondB) | (swapBands(firstB) & secondA);
    }

    /** A mask of the word with its two bands exchanged. */
    static long swapBands(long word) {
        return turn(word, OTHER_BAND);
    }

    /** The lowest bit of each set that is not empty. Added to {@link #full}, it carries and so empties that set. */
    private static long occupied(long word) {
        return ((word + full) >>> (WIDTH - 1)) & lowBits;
    }

    /** This leaves stray bits above the ring, so the result serves only as a mask. */
    private static long turn(long word, int bits) {
        return (word >>> bits) | (word << (RING - bits));
    }
}
