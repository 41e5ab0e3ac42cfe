package crosscheck.puzzles.implied;

import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.Transitions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The sets of digits that a rule's cells can hold between them, where those cells all differ. A cage of two cells with
 * sum 5 has {1, 4} and {2, 3}.
 *
 * @param sets each a set of {@link Digits}, as large as there are cells
 * @param isExact whether any order of such a set satisfies the rule, so that the sets say all that it does
 */
public record DigitSets(Rule rule, List<Long> sets, boolean isExact) {
    /** Beyond this many partial sets, listing them costs more than they help. */
    private static final int MOST_STEPS = 20_000;

    /** Up to this side, the sets of each size and total are kept, as nearly every killer asks for them. */
    private static final int LARGEST_KEPT_SIDE = 16;

    private static final Map<Integer, Optional<List<Long>>> KEPT = new ConcurrentHashMap<>();

    /** Empty for a rule whose cells may repeat a digit, for one that has too many sets, and for a house or a pair. */
    public static Optional<DigitSets> of(Rule rule, Peers peers, int side) {
        return rule.match(
                differ -> Optional.empty(),
                sum -> sum.isPlain() && peers.allDiffer(sum.cells()) ? ofSum(sum, side) : Optional.empty(),
                pair -> Optional.empty(),
                automaton -> automaton.cells().size() < side && peers.allDiffer(automaton.cells())
                        ? ofAutomaton(automaton, side)
                        : Optional.empty());
    }

    private static Optional<DigitSets> ofSum(Rule.Sum sum, int side) {
        int count = sum.cells().size();
        Optional<List<Long>> sets = side > LARGEST_KEPT_SIDE
                ? withTotal(side, count, sum.total())
                : KEPT.computeIfAbsent(
                        (sum.total() * Layout.MAX_SIDE + count) * Layout.MAX_SIDE + side,
                        key -> withTotal(side, count, sum.total()));
        return sets.map(found -> new DigitSets(sum, found, true));
    }

    private static Optional<List<Long>> withTotal(int side, int count, int total) {
        List<Long> sets = new ArrayList<>();
        int[] steps = {MOST_STEPS};
        extend(0, side, count, total, sets, steps);
        return steps[0] < 0 ? Optional.empty() : Optional.of(List.copyOf(sets));
    }

    /** Adds to the chosen digits in each way {@code count} more, none above the highest, that make what is lacking. */
    private static void extend(long chosen, int highest, int count, int lacking, List<Long> sets, int[] steps) {
        int least = count * (count + 1) / 2;
        if (count > highest || lacking < least || lacking > count * (highest + 1) - least || --steps[0] < 0) {
            return;
        }
        if (count == 0) {
            sets.add(chosen);
            return;
        }
        extend(chosen, highest - 1, count, lacking, sets, steps);
        extend(chosen | Digits.of(highest), highest - 1, count - 1, lacking - highest, sets, steps);
    }

    /** Follows the words that repeat no digit, and counts how many lead to each state with each set. */
    private static Optional<DigitSets> ofAutomaton(Rule.Automaton rule, int side) {
        record Prefix(int state, long digits) {}
        Map<Prefix, Double> words = Map.of(new Prefix(Transitions.START, 0), 1.0);
        double orders = 1;
        for (int length = 1; length <= rule.cells().size(); length++) {
            Map<Prefix, Double> longer = new LinkedHashMap<>();
            words.forEach((prefix, count) -> {
                for (int digit : Digits.toArray(Digits.upTo(side) & ~prefix.digits)) {
                    int state = rule.transitions().next(prefix.state, digit);
                    if (state != Transitions.NONE) {
                        longer.merge(new Prefix(state, prefix.digits | Digits.of(digit)), count, Double::sum);
                    }
                }
            });
            if (longer.size() > MOST_STEPS / side) {
                return Optional.empty();
            }
            words = longer;
            orders *= length;
        }
        return Optional.of(new DigitSets(
                rule,
                words.keySet().stream().map(Prefix::digits).toList(),
                Collections.frequency(words.values(), orders) == words.size()));
    }
}
