package crosscheck.handwritten.propagate;

import crosscheck.handwritten.RuleIndex;
import java.util.Arrays;

/**
 * Chooses the cell to guess in: the one with the fewest candidates for its weight. Each dead end adds weight to the
 * cells of the rule that found it, which draws the search to the hard part of the board (the idea of "dom/wdeg").
 */
final class Branching {
    private final RuleIndex index;
    private final float[] weights;

    Branching(RuleIndex index) {
        this.index = index;
        weights = new float[index.cellCount()];
        Arrays.fill(weights, 3);
    }

    void blame(int rule) {
        for (int cell : index.cellsOf(rule)) {
            weights[cell]++;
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
