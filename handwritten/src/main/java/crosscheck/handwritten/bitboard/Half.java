package crosscheck.handwritten.bitboard;

/**
 * The candidates of two bands, and the deductions that narrow them, each for all nine digits of six boxes at once.
 *
 * <p>The loops are short so that the JIT compiler unrolls them. A loop over nine places with a longer body stays a
 * loop, which is why some go row by row.
 */
final class Half {
    // The first place of each row of a box.
    private static final int TOP = 0;
    private static final int MIDDLE = 3;
    private static final int BOTTOM = 6;

    /** A word of {@link Sets} for each place in a box: the candidates of the six cells that lie there. */
    private final long[] words = new long[Spots.PLACES];

    // The digits that each of a box's three columns can hold.
    private long left;
    private long centre;
    private long right;

    /** The cells with several candidates, by their {@link Spots}. */
    private long open;
    /** The cells just solved or guessed, whose consequences are yet to be drawn, or else led to a dead end. */
    private long fresh;

    void copy(Half other) {
        for (int place = 0; place < Spots.PLACES; place++) {
            words[place] = other.words[place];
        }
        left = other.left;
        centre = other.centre;
        right = other.right;
        open = other.open;
        fresh = other.fresh;
    }

    long word(int place) {
        return words[place];
    }

    /** Sets the candidates at one place of every box. {@link #settle} must follow the last such change. */
    void setWord(int place, long word) {
        words[place] = word;
    }

    /** Removes solved cells' digits from their boxes, and leaves their rows and columns to the next pass. */
    void settle(long changedCells) {
        placeNakedSingles();
        fresh = changedCells;
    }

    long open() {
        return open;
    }

    long fresh() {
        return fresh;
    }

    /** The open cells that have at most this many candidates. */
    long openWithAtMost(int count) {
        long more = 0;
        for (int row = TOP; row <= BOTTOM; row += 3) {
            more |= Sets.several(
                            Sets.withoutSmallest(words[row], count - 1),
                            Sets.withoutSmallest(words[row + 1], count - 1),
                            Sets.withoutSmallest(words[row + 2], count - 1))
                    << row;
        }
        return open & ~more;
    }

    /**
     * Applies each deduction once, unless nothing has happened to give it work. Returns false at a dead end.
     *
     * <p>Each band here shares its columns with two others: one in {@code swapped}, on the opposite side of the word,
     * and one in {@code other}, on the same side.
     *
     * <p>Keep this method above 325 bytes of bytecode, so that the JIT compiler never inlines it. A caller that takes in
     * several copies runs out of its inlining budget, and then calls the small methods here instead of inlining them.
     */
    boolean narrow(Half swapped, Half other) {
        long inLeft = Sets.suppliedByOtherBands(swapped.centre, swapped.right, other.centre, other.right);
        long inCentre = Sets.suppliedByOtherBands(swapped.left, swapped.right, other.left, other.right);
        long inRight = Sets.suppliedByOtherBands(swapped.left, swapped.centre, other.left, other.centre);
        if (fresh == 0 && ((left & ~inLeft) | (centre & ~inCentre) | (right & ~inRight)) == 0) {
            return true;
        }

        // A box can put a digit in a column only if the stack's other two boxes can put it in the other two columns.
        keep(BOTTOM, inLeft, inCentre, inRight);
        keep(MIDDLE, inLeft, inCentre, inRight);
        keep(TOP, inLeft, inCentre, inRight);

        // A box can put a digit in a row only if the band's other two boxes can put it in the other two rows.
        long inTop = Sets.suppliedByOtherBoxes(once(MIDDLE), once(BOTTOM));
        long inMiddle = Sets.suppliedByOtherBoxes(once(TOP), once(BOTTOM));
        long inBottom = Sets.suppliedByOtherBoxes(once(TOP), once(MIDDLE));
        keep(TOP, inTop, inTop, inTop);
        keep(MIDDLE, inMiddle, inMiddle, inMiddle);
        keep(BOTTOM, inBottom, inBottom, inBottom);

        // A digit with one place in its box takes that cell.
        long inTwoRows = Sets.twice(once(TOP), once(MIDDLE), once(BOTTOM));
        long hidden = Sets.complement(inTwoRows | twice(TOP) | twice(MIDDLE) | twice(BOTTOM));
        for (int place = 0; place < Spots.PLACES; place++) {
            words[place] = Sets.prefer(words[place], hidden);
        }

        long wasOpen = open;
        long placed = placeNakedSingles();
        // A hidden digit goes unplaced if it has no cell, or shares its only cell with another. Fewer digits are placed
        // than cells are closed if a cell is empty, or a box has a digit twice.
        if ((hidden & ~placed) != 0 || Long.bitCount(placed) != Long.bitCount(Sets.complement(open))) {
            return false;
        }
        fresh = wasOpen ^ open;
        return true;
    }

    /** Removes each solved cell's digit from the rest of its box, and updates the summaries. Returns those digits. */
    private long placeNakedSingles() {
        long placed = 0;
        long several = 0;
        for (int row = TOP; row <= BOTTOM; row += 3) {
            placed |= Sets.singles(words[row]) | Sets.singles(words[row + 1]) | Sets.singles(words[row + 2]);
            several |= Sets.several(words[row], words[row + 1], words[row + 2]) << row;
        }
        for (int row = TOP; row <= BOTTOM; row += 3) {
            removeUnlessSolved(row, placed);
            removeUnlessSolved(row + 1, placed);
            removeUnlessSolved(row + 2, placed);
        }
        left = words[TOP] | words[MIDDLE] | words[BOTTOM];
        centre = words[TOP + 1] | words[MIDDLE + 1] | words[BOTTOM + 1];
        right = words[TOP + 2] | words[MIDDLE + 2] | words[BOTTOM + 2];
        open = several;
        return placed;
    }

    private void removeUnlessSolved(int place, long digits) {
        words[place] = (words[place] & ~digits) | Sets.singles(words[place]);
    }

    /** Last place first, so that one check of the array's bounds covers the rest. */
    private void keep(int row, long inLeft, long inCentre, long inRight) {
        words[row + 2] &= inRight;
        words[row + 1] &= inCentre;
        words[row] &= inLeft;
    }

    /** The digits that this row of each box can hold. */
    private long once(int row) {
        return words[row] | words[row + 1] | words[row + 2];
    }

    /** The digits that have two places or more in this row of each box. */
    private long twice(int row) {
        return Sets.twice(words[row], words[row + 1], words[row + 2]);
    }
}
