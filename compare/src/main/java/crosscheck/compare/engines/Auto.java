package crosscheck.compare.engines;

import crosscheck.cp.choco.ChocoTunedSolver;
import crosscheck.cp.cpsat.CpSatTunedSolver;
import crosscheck.handwritten.bitboard.BitboardSolver;
import crosscheck.handwritten.propagate.PropagateSolver;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Solver;
import java.time.Duration;
import java.util.List;

/**
 * The {@code auto} engine: a ladder from the solver with the cheapest steps to the one that learns most from a dead end.
 * Each rung is loaded only when the one below has given up.
 */
final class Auto {
    /** A thousand times what the hardest proper puzzles take it. */
    private static final Duration BITBOARD_PATIENCE = Duration.ofMillis(100);

    /** About what it costs to load a library and build its model, so waiting at most doubles that cost. */
    private static final Duration PROPAGATE_PATIENCE = Duration.ofSeconds(1);

    private Auto() {}

    static Solver create() {
        return new Handover(
                new BitboardSolver(),
                BITBOARD_PATIENCE,
                () -> new Handover(new PropagateSolver(), PROPAGATE_PATIENCE, Auto::learning));
    }

    /** CP-SAT, or Choco on a machine where the native libraries of OR-Tools do not load. */
    static Solver learning() {
        try {
            return new CpSatTunedSolver(List.of());
        } catch (BadInputException e) {
            return new ChocoTunedSolver();
        }
    }
}
