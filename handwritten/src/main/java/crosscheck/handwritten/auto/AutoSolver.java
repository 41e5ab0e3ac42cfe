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

    /** Where its nodes are cheap, {@code propagate} is the quicker on all but the hardest puzzles. */
    private static final long LONG_TRIAL = 2000;

    /** They are not with automata, or from this side on. */
    private static final int LARGE_SIDE = 16;

    private static final long SHORT_TRIAL = 64;

    private final Solver ladder = new Handover(
            new BitboardSolver(),
            layout -> BITBOARD_NODES,
            () -> new Handover(
                    new PropagateSolver(), AutoSolver::propagateNodes, () -> new NamedDigits(new Alternation())));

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
        boolean isCostly = layout.side() >= LARGE_SIDE;
        for (Rule rule : layout.rules()) {
            isCostly |= rule instanceof Rule.Automaton;
            if (rule instanceof Rule.Sum) {
                rule.cells().forEach(summed::set);
            }
        }
        return 3 * summed.cardinality() >= layout.cellCount() ? Handover.KEEPS_IT : isCostly ? SHORT_TRIAL : LONG_TRIAL;
    }
}
