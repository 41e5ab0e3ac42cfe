package crosscheck.puzzles.implied;

import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.Transitions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes rules as clauses, for a model that has a literal for "this cell holds this digit". Unit propagation
 * on them removes each digit that the rule does not support. The digits decide every new variable, so none multiplies counts.
 */
public interface Clauses {
    int holds(int cell, int digit);

    int newVariable();

    int not(int literal);

    /** Adds that one of the literals is true. */
    void clause(int... literals);

    void addSum(Rule.Sum rule);

    /** Adds a layout's rules, and so much of what they imply. */
    default void addRules(Layout layout, Implied implied) {
        int side = layout.side();
        Optional<Peers> peers =
                Optional.of(layout).filter(Layout::hasExtraRules).map(Peers::new);
        for (Rule rule : implied.rules(layout)) {
            Optional<DigitSets> sets = peers.flatMap(known -> implied.digitSets(rule, known, side));
            sets.ifPresent(found -> addDigitSets(found, side));
            if (sets.filter(DigitSets::isExact).isEmpty()) {
                rule.visit(
                        differ -> addDiffer(differ, side),
                        this::addSum,
                        this::addPair,
                        automaton -> addAutomaton(automaton, side));
            }
        }
    }

    /** Adds that no two of the literals, which are all positive, are true. */
    void atMostOne(int... literals);

    default void exactlyOne(int... literals) {
        atMostOne(literals);
        clause(literals);
    }

    /** A house holds each digit exactly once, and a smaller set of cells at most once. */
    default void addDiffer(Rule.Differ rule, int side) {
        for (int digit = 1; digit <= side; digit++) {
            int[] places = new int[rule.cells().size()];
            for (int i = 0; i < places.length; i++) {
                places[i] = holds(rule.cells().get(i), digit);
            }
            if (places.length == side) {
                exactlyOne(places);
            } else {
                atMostOne(places);
            }
        }
    }

    /**
     * An exact cover: one of the sets is chosen, and each digit is either in one of the cells or missing from the chosen set.
     */
    default void addDigitSets(DigitSets rule, int side) {
        int[] chosen =
                IntStream.generate(this::newVariable).limit(rule.sets().size()).toArray();
        exactlyOne(chosen);
        for (int digit = 1; digit <= side; digit++) {
            int missing = digit;
            int absent = newVariable();
            IntPredicate lacks = set -> !Digits.contains(rule.sets().get(set), missing);
            exactlyOne(IntStream.concat(
                            rule.rule().cells().stream().mapToInt(cell -> holds(cell, missing)), IntStream.of(absent))
                    .toArray());
            exactlyOne(IntStream.concat(
                            IntStream.range(0, chosen.length)
                                    .filter(lacks.negate())
                                    .map(set -> chosen[set]),
                            IntStream.of(absent))
                    .toArray());
        }
    }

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
