package crosscheck.handwritten.propagate;

import crosscheck.handwritten.RuleIndex;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.SearchListener;
import crosscheck.puzzles.implied.ImpliedSums;
import crosscheck.puzzles.implied.Peers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that depends on the layout alone. It has two sets of rules, since deriving the innies and outies takes longer than
 * solving most killers without them.
 */
final class Model {
    /** Rules, and their propagation on the model's candidates. */
    record Rules(RuleIndex index, Propagation propagation) {}

    final Layout layout;
    final Candidates candidates;

    /** The layout's rules, and what each house leaves after its whole cages. */
    final Rules quick;

    /** Those, and then the innies and outies. */
    private @Nullable Rules thorough;

    private final List<Rule> rules;
    private final Supplier<DistinctSums> distinct;

    /** Listing them would take longer than solving a jigsaw, which has no use for them. */
    private @Nullable Peers peers;

    Model(Layout layout, Supplier<DistinctSums> distinct, SearchListener listener) {
        this.layout = layout;
        this.distinct = distinct;
        rules = new ArrayList<>(layout.rules());
        rules.addAll(ImpliedSums.ofHouses(layout));
        candidates = new Candidates(rules, layout.cellCount(), listener);
        quick = indexed();
    }

    /** The same as {@link #quick} if there is nothing more to derive. */
    Rules thorough() {
        if (thorough == null) {
            thorough = rules.addAll(ImpliedSums.ofUnions(layout)) ? indexed() : quick;
        }
        return thorough;
    }

    private Rules indexed() {
        RuleIndex index = new RuleIndex(List.copyOf(rules), layout.cellCount());
        IntConsumer clueRules = index.filtered().length == 0
                ? rule -> {}
                : new ClueRules(index, peers(), distinct.get(), candidates)::apply;
        return new Rules(index, new Propagation(index, layout.side(), candidates, clueRules));
    }

    private Peers peers() {
        if (peers == null) {
            peers = new Peers(layout);
        }
        return peers;
    }
}
