package crosscheck.handwritten.bitboard;

import java.util.Arrays;

/** Chooses the cell to guess, and learns from the guesses that fail. */
final class Guesser {
    /** With fewer open cells than this, little search is left, and a careful choice costs more than it saves. */
    private static final int FEW_CELLS = 42;

    /** By spot, how often a guess there has led straight to a dead end in this puzzle. */
    private final int[] deadEnds = new int[Spots.COUNT];

    private boolean failed;

    void forget() {
        Arrays.fill(deadEnds, 0);
        failed = false;
    }

    void blame(int spot) {
        deadEnds[spot]++;
        failed = true;
    }

    /** The spot of an open cell with the fewest candidates. */
    int choose(Board board) {
        long upperOpen = board.upper.open();
        long lowerOpen = board.lower.open() & Spots.FIRST_BAND;
        long upper = board.upper.openWithAtMost(2);
        long lower = board.lower.openWithAtMost(2) & lowerOpen;
        for (int count = 3; (upper | lower) == 0; count++) {
            upper = board.upper.openWithAtMost(count);
            lower = board.lower.openWithAtMost(count) & lowerOpen;
        }
        if (!failed && Long.bitCount(upperOpen) + Long.bitCount(lowerOpen) < FEW_CELLS) {
            return upper != 0 ? Long.numberOfTrailingZeros(upper) : Spots.LOWER + Long.numberOfTrailingZeros(lower);
        }
        return Math.max(best(upper, 0, upperOpen, lowerOpen), best(lower, Spots.LOWER, upperOpen, lowerOpen))
                % Spots.COUNT;
    }

    /** The best of these cells as one number that orders them: its score, and below that its spot. */
    private int best(long cells, int firstSpot, long upperOpen, long lowerOpen) {
        int best = 0;
        for (; cells != 0; cells &= cells - 1) {
            int spot = (firstSpot + Long.numberOfTrailingZeros(cells)) & (Spots.COUNT - 1);
            int score = Spots.peersAmong(spot, upperOpen, lowerOpen) + deadEnds[spot];
            best = Math.max(best, score * Spots.COUNT + spot);
        }
        return best;
    }
}
