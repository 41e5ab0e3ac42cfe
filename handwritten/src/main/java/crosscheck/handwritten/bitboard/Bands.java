package crosscheck.handwritten.bitboard;

/** Sets of cells as bits. A band is three rows; a {@code long} holds two bands, with a spare bit after each row. */
final class Bands {
    static final long FIRST_COLUMN = 0x0010_0401_0010_0401L;
    static final long SPARE = FIRST_COLUMN << 9;
    static final long UPPER = SPARE - FIRST_COLUMN;
    static final long LOWER = UPPER >>> 32;
    private static final long MINI_ROW_STARTS = FIRST_COLUMN * 0b001_001_001;
    private static final long[] POSSIBLE = new long[512];
    private static final long[] TURNED = new long[512];

    static {
        for (int a = 0; a < 3; a++) {
            for (int step = 1; step < 3; step++) {
                long cells = 0;
                for (int row = 0; row < 3; row++) {
                    cells |= 7L << (10 * row + 3 * ((a + step * row) % 3));
                }
                int needed = (int) miniRows(cells) & 511;
                for (int set = 0; set < 512; set++) {
                    POSSIBLE[set] |= (set & needed) == needed ? cells : 0;
                }
            }
        }
        for (int set = 0; set < 512; set++) {
            TURNED[set] = (turn(set) | turn(turn(set)) << 32) * (int) FIRST_COLUMN;
        }
    }

    private Bands() {}

    private static long turn(long columns) {
        return (columns >> 1 & 0b011_011_011) | (columns << 2 & 0b100_100_100);
    }

    static long bit(int cell) {
        return 1L << (cell / 27 % 2 * 32 + cell / 9 % 3 * 10 + cell % 9);
    }

    private static long miniRows(long cells) {
        long starts = (cells | cells >>> 1 | cells >>> 2) & MINI_ROW_STARTS;
        return starts | starts >>> 9 | starts >>> 18;
    }

    static long filter(long cells) {
        long miniRows = miniRows(cells);
        return cells & (POSSIBLE[(int) miniRows & 511] | POSSIBLE[(int) (miniRows >>> 32) & 511] << 32);
    }

    static long turnedColumns(long band) {
        return TURNED[(int) (band | band >>> 10 | band >>> 20) & 511];
    }

    static long leftBy(long turned, long otherTurned) {
        long both = turned & Long.rotateLeft(otherTurned, 32);
        return (both | both >>> 32) & LOWER;
    }

    static long rowsOf(long cells) {
        long carries = (cells + UPPER) & SPARE;
        return carries - (carries >>> 9);
    }

    static long firstInRow(long cells) {
        return cells & ~(cells + UPPER);
    }

    static long aloneInRow(long cells) {
        return cells & ~rowsOf(cells & (cells + UPPER));
    }
}
