package crosscheck.compare.teach.models;

import static org.chocosolver.solver.search.strategy.Search.inputOrderLBSearch;
import static org.chocosolver.solver.search.strategy.Search.intVarSearch;
import static org.chocosolver.solver.search.strategy.Search.lastConflict;

import crosscheck.compare.teach.reading.ChocoModel;
import crosscheck.cp.choco.CellModel;
import crosscheck.cp.choco.Consistency;
import crosscheck.cp.choco.LockedCandidates;
import crosscheck.cp.logic.Probe;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.Transitions;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainRandom;
import org.chocosolver.solver.search.strategy.selectors.variables.DomOverWDeg;
import org.chocosolver.solver.search.strategy.strategy.AbstractStrategy;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/** Has Choco itself look for a solution of a student's model that breaks a rule, where some constraint cannot be read. */
record ChocoBreaking(ChocoModel student, Puzzle puzzle) {
    private static final long DEAD_ENDS_PER_EFFORT = 500;

    /** A broken house repeats a digit, and lacks one. Which of the two a model sees at once depends on its viewpoint. */
    Probe breaking(Rule rule, List<Rule> lemmas, int effort, Deadline deadline) {
        Probe probe = search(board -> opposite(board, rule), lemmas, effort, deadline);
        return probe.isUnknown() && rule instanceof Rule.Differ && rule.cells().size() == side()
                ? search(board -> lacking(board.model(), board.cells(rule.cells())), lemmas, effort, deadline)
                : probe;
    }

    /** {@code breach} posts how the rule is broken, and returns the variables to decide first. */
    private Probe search(Function<CellModel, IntVar[]> breach, List<Rule> lemmas, int effort, Deadline deadline) {
        CellModel board = student.constraintsOn(puzzle);
        if (effort > 2) {
            board.post(lemmas, Consistency.AC);
            LockedCandidates.post(board, lemmas);
        }
        IntVar[] first = breach.apply(board);
        AbstractStrategy<IntVar> rest =
                intVarSearch(new DomOverWDeg<>(board.cells(), effort), new IntDomainRandom(effort), board.cells());
        board.model().getSolver().setSearch(inputOrderLBSearch(first), lastConflict(rest));
        board.model().getSolver().makeCompleteStrategy(true);
        board.model().getSolver().limitFail(effort * DEAD_ENDS_PER_EFFORT);
        return Probe.of(board.search(), deadline);
    }

    private IntVar[] opposite(CellModel board, Rule rule) {
        IntVar[] scope = board.cells(rule.cells());
        return rule.match(
                differ -> repeating(board.model(), scope),
                sum -> outOfBounds(board.model(), scope, sum),
                pair -> post(
                        board,
                        Rule.Pair.each(pair.label(), List.of(pair.cells()), side(), (a, b) -> !pair.allows(a, b))
                                .get(0)),
                automaton -> post(board, complement(automaton)));
    }

    private IntVar[] outOfBounds(Model model, IntVar[] scope, Rule.Sum sum) {
        IntVar value = model.intVar(sum.leastFrom(0, side()), sum.mostFrom(0, side()), false);
        model.scalar(scope, sum.coefficientArray(), "=", value).post();
        model.notMember(value, sum.least(), sum.most()).post();
        return scope;
    }

    /** The automaton that accepts the words that this one does not. */
    private Rule complement(Rule.Automaton rule) {
        return Rule.Automaton.of(
                rule.label(),
                rule.cells(),
                side(),
                Transitions.START,
                (state, i, digit) -> Optional.of(
                        state == Transitions.NONE ? state : rule.transitions().next(state, digit)),
                state -> state == Transitions.NONE);
    }

    private static IntVar[] post(CellModel board, Rule rule) {
        board.post(List.of(rule), Consistency.AC);
        return board.cells(rule.cells());
    }

    /** Posts that two of the cells hold one digit. It returns the variables that say which digit and which cells. */
    private IntVar[] repeating(Model model, IntVar[] scope) {
        IntVar digit = model.intVar(1, side());
        BoolVar[] chosen = model.boolVarArray(scope.length);
        for (int i = 0; i < scope.length; i++) {
            model.arithm(scope[i], "=", digit).impliedBy(chosen[i]);
        }
        model.sum(chosen, "=", 2).post();
        IntVar[] choices = Arrays.copyOf(chosen, chosen.length + 1, IntVar[].class);
        choices[chosen.length] = digit;
        return choices;
    }

    private IntVar[] lacking(Model model, IntVar[] house) {
        IntVar digit = model.intVar(1, side());
        Arrays.stream(house).forEach(cell -> model.arithm(cell, "!=", digit).post());
        return new IntVar[] {digit};
    }

    private int side() {
        return puzzle.layout().side();
    }
}
