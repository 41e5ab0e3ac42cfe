package crosscheck.compare.teach;

import crosscheck.cp.choco.CellModel;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import org.chocosolver.solver.Model;

/** A student's model as an engine: {@code choco} with their constraints, and with their search if they set one. */
final class StudentSolver implements Solver {
    private final StudentModel student;

    StudentSolver(StudentModel student) {
        this.student = student;
    }

    /** It is taken on trust: where the model does not fit the rules, the checker will say so. */
    @Override
    public boolean supports(Layout layout) {
        return true;
    }

    @Override
    public Search prepare(Puzzle puzzle) {
        return CellModel.of(new Model(), puzzle).map(this::search).orElse(Search.NO_SOLUTION);
    }

    private Search search(CellModel board) {
        student.postOn(board);
        Model model = board.model();
        model.getSolver().makeCompleteStrategy(true);
        return (limit, deadline, sink) -> {
            // A variable of the student's that the cells do not decide would bring the same grid again.
            if (limit > 1 && model.getNbVars() > board.layout().cellCount()) {
                model.getSolver().setNoGoodRecordingFromSolutions(board.cells());
            }
            return board.search().run(limit, deadline, sink);
        };
    }
}
