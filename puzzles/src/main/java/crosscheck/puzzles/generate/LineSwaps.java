package crosscheck.puzzles.generate;

import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import java.util.random.RandomGenerator;

/**
 * Random full grids of classic boards that are too large to search. It starts from a pattern, and exchanges digits between two
 * rows of a band, or two columns of a stack. Each digit stays in its box and in the line across, so the grid stays valid if both
 * lines keep all their digits: that is, if the exchange follows a whole cycle.
 */
final class LineSwaps {
    /** Every cell then takes part in hundreds of exchanges. */
    private static final int SWAPS_PER_CELL = 10;

    private LineSwaps() {}

    static Grid solution(Layout layout, RandomGenerator random) {
        BoxShape box = layout.box().orElseThrow();
        int side = layout.side();
        byte[] digits = box.shiftedRows().toBytes();
        for (int swap = 0; swap < SWAPS_PER_CELL * digits.length; swap++) {
            boolean ofRows = random.nextBoolean();
            int width = ofRows ? box.rows() : box.columns();
            int first = random.nextInt(side);
            int second = first / width * width + random.nextInt(width);
            int across = ofRows ? side : 1;
            swapCycle(digits, side, first * across, second * across, ofRows ? 1 : side, random.nextInt(side));
        }
        return Symmetry.random(layout, random).apply(Grid.of(digits));
    }

    /** The lines start at these two cells, and go on in steps. A digit that arrives in the first pushes out the one that it had. */
    private static void swapCycle(byte[] digits, int side, int first, int second, int step, int start) {
        int[] placeInFirst = new int[side + 1];
        for (int place = 0; place < side; place++) {
            placeInFirst[digits[first + place * step]] = place;
        }
        int place = start;
        do {
            byte arriving = digits[second + place * step];
            digits[second + place * step] = digits[first + place * step];
            digits[first + place * step] = arriving;
            place = placeInFirst[arriving];
        } while (place != start);
    }
}
