package crosscheck.cp.clauses;

import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.Transitions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes tables and automata as clauses, for a model that has a literal for "this cell holds this digit". Unit propagation
 * on them removes each digit that the rule does not support. The digits decide every new variable, so none multiplies counts.
 */
public interface Clauses {
    int holds(int cell, int digit);

    int newVariable();

    int not(int literal);

    /** Adds that one of the literals is true. */
    void clause(int... literals);

    /** Each digit of either cell needs one of its partners in the other. */
    default void addPair(Rule.Pair pair) {
        for (Rule.Pair rule : List.of(pair, pair.reversed())) {
            for (int digit = 1; digit <= rule.partners().size(); digit++) {
                implies(
                        holds(rule.cells().get(0), digit),
                        anyOf(rule.cells().get(1), rule.partners().get(digit - 1)));
            }
        }
    }

    /** A variable for each state and each arc, which is true if the cells' digits lead through it. */
    default void addAutomaton(Rule.Automaton rule, int side) {
        Transitions transitions = rule.transitions();
        int[] states = IntStream.generate(this::newVariable)
                .limit(transitions.stateCount())
                .toArray();
        clause(states[Transitions.START]);
        for (int position = 0; position < rule.cells().size(); position++) {
            int cell = rule.cells().get(position);
            Map<Integer, IntStream.Builder> arcsAtState = new TreeMap<>();
            List<IntStream.Builder> arcsWithDigit =
                    Stream.generate(IntStream::builder).limit(side).toList();
            for (Transitions.Arc arc : transitions.arcs(position)) {
                int taken = newVariable();
                implies(taken, anyOf(cell, arc.digits()));
                for (int state : new int[] {arc.from(), arc.to()}) {
                    clause(not(taken), states[state]);
                    arcsAtState
                            .computeIfAbsent(state, first -> IntStream.builder())
                            .add(taken);
                }
                for (int digit : Digits.toArray(arc.digits())) {
                    arcsWithDigit.get(digit - 1).add(taken);
                }
            }
            arcsAtState.forEach((state, arcs) -> implies(states[state], arcs.build()));
            for (int digit = 1; digit <= side; digit++) {
                implies(holds(cell, digit), arcsWithDigit.get(digit - 1).build());
            }
        }
    }

    private IntStream anyOf(int cell, long digits) {
        return Arrays.stream(Digits.toArray(digits)).map(digit -> holds(cell, digit));
    }

    private void implies(int literal, IntStream oneOf) {
        clause(IntStream.concat(IntStream.of(not(literal)), oneOf).toArray());
    }
}
