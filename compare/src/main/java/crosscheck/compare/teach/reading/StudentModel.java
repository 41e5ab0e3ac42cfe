package crosscheck.compare.teach.reading;

import crosscheck.cp.logic.Formula;
import crosscheck.cp.logic.Probe;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;

/** A constraint model that someone else wrote. What it posts may depend on the puzzle. */
public sealed interface StudentModel extends Solver permits ChocoModel, CpSatModel, MiniZincModel {
    /** The search of the model as it is posted on one puzzle, whose cells then keep only the candidates of another. */
    Search prepare(Puzzle posted, Puzzle narrowed);

    Formula formula(Puzzle puzzle);

    /** Whether it is told a puzzle's clues, and not only its candidates. */
    boolean seesClues();

    /** Roughly how many times as long as a Choco model it takes to solve an easy puzzle. */
    int cost();

    /** What may explain a bad verdict, such as a doubtful reading or its compiler's warning; or empty text. */
    default String remarks() {
        return "";
    }

    @Override
    default Search prepare(Puzzle puzzle) {
        return prepare(puzzle, puzzle);
    }

    /** It is taken on trust: where the model does not fit the rules, the checker will say so. */
    @Override
    default boolean supports(Layout layout) {
        return true;
    }

    /** Looks for this grid among the solutions of the model, as it is posted on the puzzle. */
    default Probe probe(Puzzle posted, Grid grid, Deadline deadline) {
        return Probe.of(prepare(posted, Puzzle.of(posted.layout(), grid)), deadline);
    }
}
