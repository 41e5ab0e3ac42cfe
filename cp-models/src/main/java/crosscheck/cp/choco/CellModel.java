package crosscheck.cp.choco;

import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Rule;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.chocosolver.solver.Cause;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.solver.variables.Variable;
import org.chocosolver.solver.variables.view.IView;

/** A Choco model with a variable for each cell of a layout. It starts with no constraints. */
public final class CellModel {
    private final Model model;
    private final Layout layout;
    private final IntVar[] cells;
    private final ChocoSearch search;

    private CellModel(Model model, Puzzle puzzle) {
        this.model = model;
        layout = puzzle.layout();
        cells = new IntVar[layout.cellCount()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = model.intVar(layout.cellName(cell), Digits.toArray(puzzle.candidates(cell)));
        }
        search = new ChocoSearch(model, cells);
    }

    /** Adds variables that may hold any digit to the model. */
    public static CellModel blank(Model model, Layout layout) {
        return new CellModel(model, Puzzle.empty(layout));
    }

    /** Adds variables whose domains are the candidates to the model; empty if some cell has no candidate. */
    public static Optional<CellModel> of(Model model, Puzzle puzzle) {
        return puzzle.hasEmptyCell() ? Optional.empty() : Optional.of(new CellModel(model, puzzle));
    }

    public Model model() {
        return model;
    }

    public Layout layout() {
        return layout;
    }

    /** The variables of all cells, in reading order. */
    public IntVar[] cells() {
        return cells.clone();
    }

    /** The variables of these cells. */
    public IntVar[] cells(List<Integer> scope) {
        return scope.stream().map(cell -> cells[cell]).toArray(IntVar[]::new);
    }

    /** The variables that a constraint is about, with each view replaced by what it views. */
    public static List<Variable> variables(Constraint constraint) {
        return Arrays.stream(constraint.getPropagators())
                .<Variable>flatMap(propagator -> Arrays.stream(propagator.getVars()))
                .flatMap(CellModel::behindViews)
                .distinct()
                .toList();
    }

    private static Stream<Variable> behindViews(Variable variable) {
        return variable instanceof IView<?> view
                ? Arrays.stream(view.getVariables()).flatMap(CellModel::behindViews)
                : Stream.of(variable);
    }

    /** Posts the rules. The consistency is that of cells that differ. */
    public void post(List<Rule> rules, Consistency consistency) {
        for (Rule rule : rules) {
            IntVar[] scope = cells(rule.cells());
            rule.visit(
                    differ -> consistency.differ(model, scope, layout.side()).post(),
                    sum -> ChocoTerms.scalar(model, scope, sum).post(),
                    pair -> model.table(scope, ChocoTerms.tuples(pair)).post(),
                    automaton -> ChocoTerms.tables(model, scope, automaton).forEach(Constraint::post));
            search.credit(rule);
        }
    }

    /** Removes from each domain what is not a candidate in the puzzle. Nothing is propagated yet. */
    public void restrictTo(Puzzle puzzle) throws ContradictionException {
        long all = Digits.upTo(layout.side());
        for (int cell = 0; cell < cells.length; cell++) {
            int given = puzzle.givens().digit(cell);
            if (given != 0) {
                cells[cell].instantiateTo(given, Cause.Null);
            } else {
                for (int digit : Digits.toArray(all & ~puzzle.candidates(cell))) {
                    cells[cell].removeValue(digit, Cause.Null);
                }
            }
        }
    }

    /** What is left of each domain, as a set of {@link Digits}. */
    long[] candidates() {
        long[] candidates = new long[cells.length];
        for (int cell = 0; cell < cells.length; cell++) {
            for (int digit = cells[cell].getLB(); digit <= layout.side(); digit = cells[cell].nextValue(digit)) {
                candidates[cell] |= Digits.of(digit);
            }
        }
        return candidates;
    }

    /** The search for digits of these cells, with the strategy that the model's solver has. */
    public ChocoSearch search() {
        return search;
    }
}
