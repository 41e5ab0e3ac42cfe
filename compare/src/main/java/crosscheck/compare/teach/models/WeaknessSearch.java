package crosscheck.compare.teach.models;

import static org.chocosolver.solver.search.strategy.Search.inputOrderLBSearch;
import static org.chocosolver.solver.search.strategy.Search.intVarSearch;
import static org.chocosolver.solver.search.strategy.Search.lastConflict;

import crosscheck.compare.output.Numbers;
import crosscheck.compare.runner.compiled.StudentModel;
import crosscheck.compare.teach.models.Finding.Status;
import crosscheck.cp.choco.CellModel;
import crosscheck.cp.choco.Consistency;
import crosscheck.cp.choco.LockedCandidates;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.Transitions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainRandom;
import org.chocosolver.solver.search.strategy.selectors.variables.DomOverWDeg;
import org.chocosolver.solver.search.strategy.strategy.AbstractStrategy;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/**
 * Asks of each rule: can the model be satisfied while the rule is broken? A solution is a counter-example, and an
 * exhausted search proves that the model implies the rule.
 *
 * <p>A rule that is proved may help to prove the others. A row that the model never mentions follows from the other
 * houses of its band, and with those posted strongly, propagation alone sees it.
 */
final class WeaknessSearch {
    private static final long FIRST_EFFORT = 500;

    private final StudentModel student;
    private final Layout layout;
    private final Deadline deadline;

    WeaknessSearch(StudentModel student, Layout layout, Deadline deadline) {
        this.student = student;
        this.layout = layout;
        this.deadline = deadline;
    }

    /** Goes round the open rules, with more effort whenever a round proves none, so that no rule starves the rest. */
    Finding run() {
        List<Rule> open = new ArrayList<>(layout.rules());
        List<Rule> proved = new ArrayList<>();
        for (long effort = FIRST_EFFORT; !open.isEmpty(); ) {
            List<Rule> known = List.copyOf(proved);
            for (Rule rule : List.copyOf(open)) {
                if (deadline.hasPassed()) {
                    return outOfTime(open);
                }
                Probe probe = Probe.of(breaking(rule, known, effort), effort, deadline);
                if (probe.solution().isPresent()) {
                    return refuted(probe.solution().get());
                }
                if (probe.impossible()) {
                    open.remove(rule);
                    proved.add(rule);
                }
            }
            effort *= proved.size() == known.size() ? 2 : 1;
        }
        return new Finding(Status.PROVED, "The model implies each of the " + Numbers.whole(proved.size()) + " rules.");
    }

    private Finding refuted(Grid witness) {
        String broken =
                Checker.check(Puzzle.empty(layout), witness).orElseThrow().message();
        String hint = student.constraintsOn(layout).model().getNbCstrs() == 0
                ? " It has no constraints: each one needs a call of post()."
                : "";
        return Finding.refuted("The model accepts this grid, in which " + broken + "." + hint, witness);
    }

    private Finding outOfTime(List<Rule> open) {
        return new Finding(
                Status.UNKNOWN,
                "Time ran out with " + Numbers.count(open.size(), "rule") + " undecided, starting with "
                        + open.get(0).label() + ".");
    }

    /** The student's model, the rules that it is known to imply, and the opposite of this rule. */
    private CellModel breaking(Rule rule, List<Rule> known, long seed) {
        CellModel board = student.constraintsOn(layout);
        Model model = board.model();
        if (!known.isEmpty()) {
            board.post(known, Consistency.AC);
            LockedCandidates.post(board, known);
        }
        IntVar[] scope = board.cells(rule.cells());
        IntVar[] first = rule.match(
                differ -> repeating(model, scope),
                sum -> outOfBounds(model, scope, sum),
                pair -> opposite(
                        board,
                        Rule.Pair.each(pair.label(), List.of(pair.cells()), layout.side(), (a, b) -> !pair.allows(a, b))
                                .get(0)),
                automaton -> opposite(board, complement(automaton)));
        AbstractStrategy<IntVar> rest =
                intVarSearch(new DomOverWDeg<>(board.cells(), seed), new IntDomainRandom(seed), board.cells());
        model.getSolver().setSearch(inputOrderLBSearch(first), lastConflict(rest));
        model.getSolver().makeCompleteStrategy(true);
        return board;
    }

    private IntVar[] outOfBounds(Model model, IntVar[] scope, Rule.Sum sum) {
        IntVar value = model.intVar(sum.leastFrom(0, layout.side()), sum.mostFrom(0, layout.side()), false);
        model.scalar(scope, sum.coefficientArray(), "=", value).post();
        model.notMember(value, sum.least(), sum.most()).post();
        return scope;
    }

    /** The automaton that accepts the words that this one does not. */
    private Rule complement(Rule.Automaton rule) {
        return Rule.Automaton.of(
                rule.label(),
                rule.cells(),
                layout.side(),
                Transitions.START,
                (state, i, digit) -> Optional.of(
                        state == Transitions.NONE ? state : rule.transitions().next(state, digit)),
                state -> state == Transitions.NONE);
    }

    private static IntVar[] opposite(CellModel board, Rule opposite) {
        board.post(List.of(opposite), Consistency.AC);
        return board.cells(opposite.cells());
    }

    /** Posts that two of the cells hold one digit. It returns the variables that say which digit and which cells. */
    private IntVar[] repeating(Model model, IntVar[] scope) {
        IntVar digit = model.intVar(1, layout.side());
        BoolVar[] chosen = model.boolVarArray(scope.length);
        for (int i = 0; i < scope.length; i++) {
            model.arithm(scope[i], "=", digit).impliedBy(chosen[i]);
        }
        model.sum(chosen, "=", 2).post();
        IntVar[] choices = Arrays.copyOf(chosen, chosen.length + 1, IntVar[].class);
        choices[chosen.length] = digit;
        return choices;
    }
}
