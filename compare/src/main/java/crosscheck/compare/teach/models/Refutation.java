package crosscheck.compare.teach.models;

import crosscheck.compare.teach.reading.ChocoModel;
import crosscheck.compare.teach.reading.MiniZincModel;
import crosscheck.compare.teach.reading.StudentModel;
import crosscheck.compare.worker.process.ProcessorClock;
import crosscheck.cp.logic.Formula;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.IntStream;

/** Puts a counter-example into words. Its puzzle is left out if the model does the same on the empty board. */
final class Refutation {
    private static final Duration EFFORT = Duration.ofSeconds(3);

    private Refutation() {}

    /** The model, posted on the puzzle, has a solution that is none. */
    static Finding accepts(StudentModel student, Puzzle puzzle, Grid grid) {
        Layout layout = puzzle.layout();
        Puzzle empty = Puzzle.empty(layout);
        boolean isPlain = Checker.check(empty, grid).isPresent()
                && student.probe(empty, grid, ProcessorClock.after(EFFORT))
                        .solution()
                        .isPresent();
        Puzzle shown = isPlain ? empty : puzzle;
        String broken = IntStream.range(0, grid.cellCount())
                .filter(cell -> grid.digit(cell) == 0)
                .mapToObj(cell -> layout.cellName(cell) + " holds something that is no digit")
                .findFirst()
                .orElseGet(() -> Checker.check(shown, grid).orElseThrow().message());
        String hint = student instanceof ChocoModel choco
                        && choco.constraintsOn(empty).model().getNbCstrs() == 0
                ? " It has no constraints: each one needs a call of post()."
                : clueHint(student, layout);
        return Finding.refuted(opening(shown) + " accepts this grid, in which " + broken + "." + hint, shown, grid);
    }

    /** The model, posted on the puzzle, lacks one of its solutions. */
    static Finding rejects(StudentModel student, Puzzle puzzle, Grid grid) {
        Puzzle empty = Puzzle.empty(puzzle.layout());
        Puzzle shown = student.probe(empty, grid, ProcessorClock.after(EFFORT)).impossible() ? empty : puzzle;
        boolean isRejected =
                student.probe(shown, grid, ProcessorClock.after(EFFORT)).impossible();
        Formula formula = student.formula(shown);
        Optional<String> culprit = formula.rejecting(grid, ProcessorClock.after(EFFORT))
                .or(() -> student instanceof ChocoModel choco
                        ? LostSolution.culprit(
                                        choco,
                                        shown,
                                        isRejected ? Puzzle.of(shown.layout(), grid) : shown,
                                        grid,
                                        ProcessorClock.after(EFFORT))
                                .filter(formula.unread()::contains)
                        : Optional.empty());
        String reason = isRejected
                ? opening(shown) + " rejects this grid, which breaks no rule."
                : opening(shown)
                        + " misses this solution, although it accepts the full grid. So a propagator removes too much.";
        return Finding.refuted(
                reason
                        + culprit.map(name -> " It is lost to " + name + ".").orElse("")
                        + (shown.equals(empty) && formula.isContradictory(ProcessorClock.after(EFFORT))
                                ? " The model has no solution at all."
                                : ""),
                shown,
                grid);
    }

    private static String opening(Puzzle puzzle) {
        return puzzle.equals(Puzzle.empty(puzzle.layout())) ? "The model" : "Posted on the puzzle below, the model";
    }

    private static String clueHint(StudentModel student, Layout layout) {
        return !student.seesClues()
                        && !(student instanceof MiniZincModel)
                        && layout.clues().size() > layout.variants().size()
                ? " To see the clues, give post a third parameter, the Puzzle."
                : "";
    }
}
