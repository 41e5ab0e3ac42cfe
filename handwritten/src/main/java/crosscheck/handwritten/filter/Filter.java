package crosscheck.handwritten.filter;

import crosscheck.puzzles.Rule;
import java.util.Optional;

/** Finds which candidates of a rule's cells can still be part of a way to satisfy it. It belongs to one thread. */
public interface Filter {
    /**
     * Narrows the sets of {@link Digits}, one for each of the rule's cells and none of them empty. Returns false if the
     * rule cannot hold, and the sets then mean nothing. If each set has one digit, that verdict is exact.
     */
    boolean narrow(long[] digits);

    /** The filter of a rule; empty for cells that differ, which every engine handles in a way of its own. */
    static Optional<Filter> of(Rule rule) {
        return rule.match(
                differ -> Optional.empty(),
                sum -> Optional.of(new SumFilter(sum)),
                pair -> Optional.of(new PairFilter(pair)),
                automaton -> Optional.of(new AutomatonFilter(automaton)));
    }
}
