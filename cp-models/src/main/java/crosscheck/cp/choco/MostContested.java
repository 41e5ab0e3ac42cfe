package crosscheck.cp.choco;

import crosscheck.puzzles.Rule;
import java.util.Arrays;
import java.util.BitSet;
import org.chocosolver.solver.search.strategy.selectors.variables.VariableSelector;
import org.chocosolver.solver.variables.IntVar;
import org.jspecify.annotations.Nullable;

/**
 * Of the cells with the fewest candidates, branches on the one whose candidates most peers want too. Whichever digit it
 * takes, much follows, so both branches end soon.
 */
final class MostContested implements VariableSelector<IntVar> {
    /** A peer that loses one of two candidates is fixed, and passes the effect on. */
    private static final int WEIGHT_OF_A_PAIR = 3;

    private final int[][] peers;
    private final int[] sizes;

    MostContested(CellModel board) {
        sizes = new int[board.layout().cellCount()];
        BitSet[] sets = new BitSet[sizes.length];
        Arrays.setAll(sets, cell -> new BitSet());
        for (Rule rule : board.layout().rules()) {
            for (int cell : rule.cells()) {
                rule.cells().forEach(sets[cell]::set);
                sets[cell].clear(cell);
            }
        }
        peers = Arrays.stream(sets).map(set -> set.stream().toArray()).toArray(int[][]::new);
    }

    @Override
    public @Nullable IntVar getVariable(IntVar[] cells) {
        int fewest = Integer.MAX_VALUE;
        for (int cell = 0; cell < cells.length; cell++) {
            sizes[cell] = cells[cell].getDomainSize();
            if (sizes[cell] > 1) {
                fewest = Math.min(fewest, sizes[cell]);
            }
        }
        IntVar best = null;
        double most = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            double contest = sizes[cell] == fewest ? contest(cells, cell) : 0;
            if (contest > most) {
                most = contest;
                best = cells[cell];
            }
        }
        return best;
    }

    /** A product over the cell's candidates, so that one uncontested candidate spoils the cell. */
    private double contest(IntVar[] cells, int cell) {
        double product = 1;
        for (int digit = cells[cell].getLB(); digit <= cells[cell].getUB(); digit = cells[cell].nextValue(digit)) {
            int rivals = 1;
            for (int peer : peers[cell]) {
                if (sizes[peer] > 1 && cells[peer].contains(digit)) {
                    rivals += sizes[peer] == 2 ? WEIGHT_OF_A_PAIR : 1;
                }
            }
            product *= rivals;
        }
        return product;
    }
}
