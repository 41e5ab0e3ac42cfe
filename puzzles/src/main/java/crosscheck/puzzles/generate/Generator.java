package crosscheck.puzzles.generate;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Makes minimal puzzles: each has exactly one solution, and would have more without any one of its givens.
 *
 * <p>It adds random givens until one solution is left, then drops those that are not needed. It only ever asks the
 * solver to count, so a seed gives the same puzzles with every engine.
 */
public final class Generator {
    private final Solver solver;
    private final RandomGenerator random;

    public Generator(Solver solver, long seed) {
        this.solver = solver;
        this.random = new SplittableRandom(seed);
    }

    /** The next puzzle with this layout. */
    public Puzzle next(Layout layout) {
        byte[] givens = new byte[layout.cellCount()];
        addUntilUnique(layout, givens);
        for (int cell : Permutations.random(givens.length, random)) {
            byte given = givens[cell];
            givens[cell] = 0;
            if (given != 0 && count(layout, givens) > 1) {
                givens[cell] = given;
            }
        }
        return Puzzle.of(layout, Grid.of(givens));
    }

    private void addUntilUnique(Layout layout, byte[] givens) {
        for (int cell : Permutations.random(givens.length, random)) {
            long solutions = 0;
            for (int digit : Permutations.random(layout.side(), random)) {
                givens[cell] = (byte) (digit + 1);
                solutions = count(layout, givens);
                if (solutions > 0) {
                    break;
                }
            }
            if (solutions == 0) {
                throw new BadInputException("no grid satisfies the rules of a " + layout + " board");
            }
            if (solutions == 1) {
                return;
            }
        }
    }

    private long count(Layout layout, byte[] givens) {
        return solver.count(Puzzle.of(layout, Grid.of(givens)), 2);
    }
}
