package crosscheck.handwritten.auto;

import crosscheck.handwritten.bitboard.BitboardSolver;
import crosscheck.handwritten.propagate.PropagateSolver;
import crosscheck.puzzles.Handover;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import java.util.BitSet;

/**
 * The {@code auto} engine: a ladder from the solver with the cheapest steps to the one that learns from each dead end. It
 * goes by the board and by counted nodes, never by the clock, so an input has the same answer on every machine.
 */
public final class AutoSolver implements Solver {
    /** A thousand times what the hardest proper puzzles take it. */
    private static final long BITBOARD_NODES = 100_000;

    /** Nodes times cells, for about the time that {@code learn} needs to build its clauses. */
    private static final long PROPAGATE_WORK = 40_000;

    private final Solver ladder = new Handover(
            new BitboardSolver(),
            layout -> BITBOARD_NODES,
            () -> new Handover(new PropagateSolver(), AutoSolver::propagateNodes, Alternation::new));

    @Override
    public boolean supports(Layout layout) {
        return ladder.supports(layout);
    }

    @Override
    public Search prepare(Puzzle puzzle) {
        return ladder.prepare(puzzle);
    }

    /** Where sums cover a third of the board, reasoning about them does far more than clauses. */
    private static long propagateNodes(Layout layout) {
        BitSet summed = new BitSet();
        for (Rule rule : layout.rules()) {
            if (rule instanceof Rule.Sum) {
                rule.cells().forEach(summed::set);
            }
        }
        return 3 * summed.cardinality() >= layout.cellCount() ? Handover.KEEPS_IT : PROPAGATE_WORK / layout.cellCount();
    }
}
