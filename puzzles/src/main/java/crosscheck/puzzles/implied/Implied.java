package crosscheck.puzzles.implied;

import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Rule;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How much of what follows from the rules a model states. Each step adds to the one before. */
public enum Implied {
    NOTHING,
    /** The {@link ImpliedSums}. */
    SUMS,
    /** The {@link DigitSets} of each rule that has some. */
    SETS;

    /** The layout's rules, and the implied ones. */
    public List<Rule> rules(Layout layout) {
        return this == NOTHING || !layout.hasExtraRules()
                ? layout.rules()
                : Stream.of(layout.rules(), ImpliedSums.ofHouses(layout), ImpliedSums.ofUnions(layout))
                        .<Rule>flatMap(List::stream)
                        .toList();
    }

    public Optional<DigitSets> digitSets(Rule rule, Peers peers, int side) {
        return this == SETS ? DigitSets.of(rule, peers, side) : Optional.empty();
    }
}
