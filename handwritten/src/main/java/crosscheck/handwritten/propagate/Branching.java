package crosscheck.handwritten.propagate;

import crosscheck.handwritten.RuleIndex;
import java.util.Arrays;

/**
 * Chooses the cell to guess in: the one with the fewest candidates for its weight. Each dead end shares out weight among the
 * cells of the rule that found it, which draws the search to the hard part of the board (the idea of "dom/wdeg").
 */
final class Branching {
    /** Before the first dead end, the cells of short clues are the best bet. Each starts with this over its length squared. */
    private static final float HEAD_START = 30;

    private final RuleIndex index;
    private final float side;
    private final float[] weights;

    Branching(RuleIndex index, int side) {
        this.index = index;
        this.side = side;
        weights = new float[index.cellCount()];
        Arrays.fill(weights, 3);
        for (int rule : index.filtered()) {
            int[] cells = index.cellsOf(rule);
            for (int cell : cells) {
                weights[cell] += HEAD_START / (cells.length * cells.length);
            }
        }
    }

    void blame(int rule) {
        float share = side / index.cellsOf(rule).length;
        for (int cell : index.cellsOf(rule)) {
            weights[cell] += share;
        }
    }

    /** A cell that is not fixed, or {@link Candidates#NONE}. */
    int choose(Candidates candidates) {
        int best = Candidates.NONE;
        float bestScore = 0;
        for (int cell = 0; cell < weights.length; cell++) {
            long digits = candidates.of(cell);
            if (!Candidates.isSingle(digits) && weights[cell] > bestScore * Long.bitCount(digits)) {
                bestScore = weights[cell] / Long.bitCount(digits);
                best = cell;
            }
        }
        return best;
    }
}
