package crosscheck.handwritten.bitboard;

/**
 * Where cells lie. A cell's spot is its bit in a set of cells, which is a {@code long} for each {@link Half}: ten bits
 * for each box, in the order of {@link Sets}, and within them its place in the box. The lower half's spots start at 64.
 */
final class Spots {
    static final int UPPER = 0;
    static final int LOWER = Long.SIZE;
    static final int COUNT = 2 * LOWER;
    static final int CELLS = 81;
    static final int PLACES = 9;

    /** The lower half holds its band twice. These are the cells of the first copy. */
    static final long FIRST_BAND = Sets.NINE_DIGITS * (1L | 1L << shift(0, 1) | 1L << shift(0, 2));

    private static final long[] UPPER_PEERS = peersIn(0, 54);
    private static final long[] LOWER_PEERS = peersIn(54, CELLS);

    private Spots() {}

    static int of(int cell) {
        int row = cell / 9;
        int column = cell % 9;
        return row / 6 * LOWER + shift(row / 3 % 2, column / 3) + row % 3 * 3 + column % 3;
    }

    /** The first of these cells, in the half whose spots start here. The mask spares a check of array bounds. */
    static int first(long cells, int half) {
        return (half + Long.numberOfTrailingZeros(cells)) & (COUNT - 1);
    }

    /** Where a box's set starts in a word. The set's number leaves the band when divided by 2, and the stack by 3. */
    static int shift(int band, int stack) {
        return (3 * band + 4 * stack) % Sets.COUNT * Sets.WIDTH;
    }

    /** The cell's place in its box, from 0 to 8 in reading order. */
    static int place(int spot) {
        return (spot & (LOWER - 1)) % Sets.WIDTH;
    }

    /** The bits of a word that hold the cell's candidates: in the lower half, both copies. */
    static long candidateBits(int spot) {
        long bits = Sets.NINE_DIGITS << (spot - place(spot));
        return bits | (Sets.swapBands(bits) & -(spot / LOWER));
    }

    /** How many of these cells share a house with the cell. */
    static int peersAmong(int spot, long upper, long lower) {
        return Long.bitCount(UPPER_PEERS[spot] & upper) + Long.bitCount(LOWER_PEERS[spot] & lower);
    }

    /** By spot, the cells of this range that share a house with it. */
    private static long[] peersIn(int from, int to) {
        long[] rows = new long[9];
        long[] columns = new long[9];
        long[] boxes = new long[9];
        for (int cell = from; cell < to; cell++) {
            long bit = 1L << of(cell);
            rows[cell / 9] |= bit;
            columns[cell % 9] |= bit;
            boxes[box(cell)] |= bit;
        }
        long[] peers = new long[COUNT];
        for (int cell = 0; cell < CELLS; cell++) {
            peers[of(cell)] = rows[cell / 9] | columns[cell % 9] | boxes[box(cell)];
        }
        return peers;
    }

    private static int box(int cell) {
        return cell / 27 * 3 + cell % 9 / 3;
    }
}
