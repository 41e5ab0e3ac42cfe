package crosscheck.cp.choco;

import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.Transitions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.extension.Tuples;
import org.chocosolver.solver.constraints.nary.automata.FA.FiniteAutomaton;
import org.chocosolver.solver.variables.IntVar;

/** The data of rules in Choco's terms. */
final class ChocoTerms {
    private static final int MOST_UNROLLED_STATES = 20_000;

    private ChocoTerms() {}

    /** A range takes two constraints, since a variable for the sum would be one more for the search to branch on. */
    static Constraint scalar(Model model, IntVar[] cells, Rule.Sum sum) {
        int[] coefficients = sum.coefficientArray();
        return sum.least() == sum.most()
                ? model.scalar(cells, coefficients, "=", sum.least())
                : Constraint.merge(
                        "range",
                        model.scalar(cells, coefficients, ">=", sum.least()),
                        model.scalar(cells, coefficients, "<=", sum.most()));
    }

    /** For {@code table}. */
    static Tuples tuples(Rule.Pair pair) {
        return new Tuples(pair.table(), true, OptionalInt.empty());
    }

    /** Choco's {@code regular} takes memory for every state at every cell, so a large automaton becomes {@link #tables}. */
    static Constraint regular(Model model, IntVar[] cells, Rule.Automaton rule) {
        return (long) rule.transitions().stateCount() * cells.length <= MOST_UNROLLED_STATES
                ? model.regular(cells, finite(rule))
                : Constraint.merge("automaton", tables(model, cells, rule).toArray(new Constraint[0]));
    }

    private static FiniteAutomaton finite(Rule.Automaton rule) {
        Transitions transitions = rule.transitions();
        FiniteAutomaton automaton = new FiniteAutomaton();
        for (int state = 0; state < transitions.stateCount(); state++) {
            automaton.addState();
        }
        automaton.setInitialState(Transitions.START);
        automaton.setFinal(transitions.accepting());
        for (int position = 0; position < rule.cells().size(); position++) {
            transitions
                    .arcs(position)
                    .forEach(arc -> automaton.addTransition(arc.from(), arc.to(), Digits.toArray(arc.digits())));
        }
        return automaton;
    }

    /**
     * A variable for the state between each two cells, and a table of state, digit and next state for each cell. That
     * deduces as much as {@code regular}, which Choco refuses in a model that learns clauses.
     */
    static List<Constraint> tables(Model model, IntVar[] cells, Rule.Automaton rule) {
        Transitions transitions = rule.transitions();
        if (transitions.isEmpty()) {
            return List.of(model.falseConstraint());
        }
        List<Constraint> tables = new ArrayList<>();
        IntVar before = model.intVar(Transitions.START);
        for (int position = 0; position < cells.length; position++) {
            List<Transitions.Arc> arcs = transitions.arcs(position);
            Tuples steps = new Tuples(true);
            arcs.forEach(arc -> Arrays.stream(Digits.toArray(arc.digits()))
                    .forEach(digit -> steps.add(arc.from(), digit, arc.to())));
            IntVar after = model.intVar(arcs.stream()
                    .mapToInt(Transitions.Arc::to)
                    .distinct()
                    .sorted()
                    .toArray());
            tables.add(model.table(new IntVar[] {before, cells[position], after}, steps, "CT+"));
            before = after;
        }
        return tables;
    }
}
