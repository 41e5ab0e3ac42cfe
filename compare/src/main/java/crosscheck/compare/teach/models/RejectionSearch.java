package crosscheck.compare.teach.models;

import static org.chocosolver.solver.search.strategy.Search.minDomLBSearch;

import crosscheck.compare.output.Numbers;
import crosscheck.compare.runner.compiled.StudentModel;
import crosscheck.compare.teach.models.Finding.Status;
import crosscheck.cp.choco.CellModel;
import crosscheck.cp.choco.Consistency;
import crosscheck.cp.choco.ReusedModel;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Outcome.Stop;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.search.strategy.BlackBoxConfigurator;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.solver.variables.Variable;
import org.chocosolver.solver.variables.view.IView;

/**
 * Looks for a valid grid that the model rejects. To prove that there is none means showing that the student's own
 * variables have values for every valid grid, so it is proved only where all the grids can be tried.
 */
final class RejectionSearch {
    private static final int DEAD_ENDS_PER_CONSTRAINT = 20;

    private final StudentModel student;
    private final Layout layout;
    private final Deadline deadline;
    private int tried;

    RejectionSearch(StudentModel student, Layout layout, Deadline deadline) {
        this.student = student;
        this.layout = layout;
        this.deadline = deadline;
    }

    /** How many of the valid grids the model has been asked about. */
    int tried() {
        return tried;
    }

    Finding run(ValidGrids valid, int wanted) {
        ReusedModel model = newModel();
        for (Grid grid : valid.grids()) {
            Stop stop = deadline.hasPassed() ? Stop.OUT_OF_TIME : ask(model, grid);
            if (stop == Stop.OUT_OF_TIME) {
                return outOfTime();
            }
            tried++;
            if (stop == Stop.EXHAUSTED) {
                return refuted(grid);
            }
        }
        if (valid.all()) {
            return new Finding(
                    Status.PROVED, "The rules allow " + Numbers.count(tried, "grid") + ", and the model rejects none.");
        }
        if (tried < wanted) {
            return outOfTime();
        }
        return rareRejection(model)
                .map(RejectionSearch::refuted)
                .orElseGet(() -> deadline.hasPassed()
                        ? outOfTime()
                        : new Finding(
                                Status.SAMPLED,
                                "The model accepts " + Numbers.count(tried, "random valid grid")
                                        + ". That is evidence, not proof."));
    }

    private static Finding refuted(Grid witness) {
        return Finding.refuted("The model rejects this grid, which breaks no rule.", witness);
    }

    private Finding outOfTime() {
        return new Finding(Status.UNKNOWN, "Time ran out after " + Numbers.count(tried, "valid grid") + ".");
    }

    private ReusedModel newModel() {
        CellModel board = student.constraintsOn(layout);
        BlackBoxConfigurator.init().make(board.model());
        return new ReusedModel(board);
    }

    /** Exhausted means that the model has no solution with these digits. */
    private Stop ask(ReusedModel model, Grid grid) {
        return model.prepare(Puzzle.of(layout, grid))
                .run(1, deadline, Search.DISCARD)
                .stop();
    }

    /** A constraint may be false in too few grids for a sample to meet one. So the solver aims at each in turn. */
    private Optional<Grid> rareRejection(ReusedModel asked) {
        CellModel board = student.constraintsOn(layout);
        Model model = board.model();
        Constraint[] constraints = restrictions(board);
        model.unpost(constraints);
        board.post(layout.rules(), Consistency.AC);
        for (int i = 0; i < constraints.length && !deadline.hasPassed(); i++) {
            Optional<Grid> rejected =
                    breaking(board, constraints[i]).filter(grid -> ask(asked, grid) == Stop.EXHAUSTED);
            if (rejected.isPresent()) {
                return rejected;
            }
        }
        return Optional.empty();
    }

    /** All constraints but those that are first to mention a variable of the student's, and so are taken to define it. */
    private static Constraint[] restrictions(CellModel board) {
        Set<Variable> defined = new HashSet<>(List.of(board.cells()));
        List<Constraint> restrictions = new ArrayList<>();
        for (Constraint constraint : board.model().getCstrs()) {
            if (!defined.addAll(variables(constraint))) {
                restrictions.add(constraint);
            }
        }
        return restrictions.toArray(Constraint[]::new);
    }

    private static List<Variable> variables(Constraint constraint) {
        return Arrays.stream(constraint.getPropagators())
                .<Variable>flatMap(propagator -> Arrays.stream(propagator.getVars()))
                .flatMap(RejectionSearch::behindViews)
                .filter(variable -> !variable.isAConstant())
                .distinct()
                .toList();
    }

    private static Stream<Variable> behindViews(Variable variable) {
        return variable instanceof IView<?> view
                ? Arrays.stream(view.getVariables()).flatMap(RejectionSearch::behindViews)
                : Stream.of(variable);
    }

    /** A valid grid in which the constraint is false, if a short search finds one. */
    private Optional<Grid> breaking(CellModel rules, Constraint constraint) {
        IntVar[] scope =
                variables(constraint).stream().filter(IntVar.class::isInstance).toArray(IntVar[]::new);
        if (scope.length == 0) {
            return Optional.empty();
        }
        Model model = rules.model();
        Constraint opposite = constraint.getOpposite();
        opposite.post();
        model.getSolver().setSearch(minDomLBSearch(scope), minDomLBSearch(rules.cells()));
        Optional<Grid> found =
                Probe.of(rules, DEAD_ENDS_PER_CONSTRAINT, deadline).solution();
        model.getSolver().hardReset();
        model.unpost(opposite);
        return found;
    }
}
