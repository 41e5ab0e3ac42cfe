package crosscheck.handwritten.bitboard;

import java.util.Arrays;

/** Chooses the cell to guess, and learns from the puzzle's dead ends. */
final class Guesser {
    /** A board with fewer open cells, in a search that has met no dead end, is not worth a careful choice. */
    private static final int FEW_CELLS = 45;

    /** By spot, how often the cell was solved just before a dead end. A count may wrap, so no score overflows. */
    private final char[] blame = new char[Spots.COUNT];

    private boolean metDeadEnd;

    void forget() {
        if (metDeadEnd) {
            Arrays.fill(blame, (char) 0);
            metDeadEnd = false;
        }
    }

    void learnFrom(Board deadEnd) {
        metDeadEnd = true;
        blame(deadEnd.upper.fresh(), Spots.UPPER);
        blame(deadEnd.lower.fresh() & Spots.FIRST_BAND, Spots.LOWER);
    }

    /** The spot of an open cell with the fewest candidates: the one with most open peers and blame. */
    int choose(Board board) {
        long upperOpen = board.upper.open();
        long lowerOpen = board.lower.open() & Spots.FIRST_BAND;
        long upper = board.upper.openWithAtMost(2);
        if (!metDeadEnd && upper != 0 && Long.bitCount(upperOpen) + Long.bitCount(lowerOpen) < FEW_CELLS) {
            return Spots.first(upper, Spots.UPPER);
        }
        long lower = board.lower.openWithAtMost(2) & lowerOpen;
        for (int count = 3; (upper | lower) == 0; count++) {
            upper = board.upper.openWithAtMost(count);
            lower = board.lower.openWithAtMost(count) & lowerOpen;
        }
        int bestAbove = best(upper, Spots.UPPER, upperOpen, lowerOpen);
        int bestBelow = best(lower, Spots.LOWER, upperOpen, lowerOpen);
        return Math.max(bestAbove, bestBelow) % Spots.COUNT;
    }

    /** The best of these cells as one number that orders them: its score, and below that its spot. */
    private int best(long cells, int half, long upperOpen, long lowerOpen) {
        int best = 0;
        for (; cells != 0; cells &= cells - 1) {
            int spot = Spots.first(cells, half);
            int score = Spots.peersAmong(spot, upperOpen, lowerOpen) + blame[spot];
            best = Math.max(best, score * Spots.COUNT + spot);
        }
        return best;
    }

    private void blame(long cells, int half) {
        for (; cells != 0; cells &= cells - 1) {
            blame[Spots.first(cells, half)]++;
        }
    }
}
