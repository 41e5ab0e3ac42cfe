package crosscheck.puzzles.generate;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Makes puzzles with exactly one solution. It finds a random solution, then drops the givens that are not needed. A
 * seed gives the same puzzles with every solver.
 *
 * <p>A classic puzzle, and any puzzle up to 9x9, is minimal: without any one of its givens it has more solutions.
 */
public final class Generator {
    /** One solution lets the regions move only a little, so they move again with each of several. */
    private static final int JIGSAW_ROUNDS = 8;

    private final Editor editor;

    public Generator(Solver solver, long seed) {
        this(solver, seed, Deadline.NEVER);
    }

    /** A generator that throws {@link OutOfTimeException} if a search is still running at the deadline. */
    public Generator(Solver solver, long seed, Deadline deadline) {
        editor = new Editor(solver, new SplittableRandom(seed), deadline);
    }

    /** The next puzzle with this layout. */
    public Puzzle next(Layout layout) {
        return next(new PuzzleKind(layout, false, Set.of()));
    }

    /** The next puzzle of this kind. Regions and clues are drawn to fit a solution, so there always is one. */
    public Puzzle next(PuzzleKind kind) {
        if (kind.start().side() > PuzzleKind.MAX_SIDE) {
            throw new BadInputException("unique puzzles are generated with sides from " + Layout.MIN_SIDE + " to "
                    + PuzzleKind.MAX_SIDE + ", not " + kind.start().side() + "; --fill makes larger boards");
        }
        return editor.withoutSpareGivens(solved(kind));
    }

    /** The next board of this kind with this share of its cells given, from 0 to 1. It has a solution, and may have many. */
    public Puzzle nextFilled(PuzzleKind kind, double share) {
        int cells = kind.start().cellCount();
        return editor.without(cells - (int) Math.round(share * cells), solved(kind));
    }

    private Puzzle solved(PuzzleKind kind) {
        Layout layout = kind.start();
        Grid solution = layout.isClassic() && layout.side() > PuzzleKind.MAX_SIDE
                ? LineSwaps.solution(layout, editor.random())
                : editor.anySolution(layout);
        for (int round = 0; kind.jigsaw() && round < JIGSAW_ROUNDS; round++) {
            layout = Regions.reshaped(layout, solution, editor.random());
            // Filling an empty jigsaw can take minutes, so part of the old solution stays.
            int blanks = layout.cellCount() - Editor.easyGivens(layout);
            solution = editor.anySolution(editor.without(blanks, Puzzle.of(layout, solution)));
        }
        layout = layout.plus(DrawnClues.draw(kind.drawn(), layout, solution, editor.random()));
        return Puzzle.of(layout, solution);
    }

    /** The next puzzle of this kind, made harder for all the judges by this many steps of hill-climbing. */
    public Puzzle nextHard(PuzzleKind kind, List<Solver> judges, int steps) {
        Puzzle start = next(kind);
        return new HillClimb(start.layout(), judges, editor).from(start, steps);
    }
}
