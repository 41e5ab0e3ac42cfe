package crosscheck.handwritten.propagate;

import crosscheck.handwritten.RuleIndex;
import crosscheck.puzzles.SearchListener.Inference;
import crosscheck.puzzles.implied.DigitSets;
import crosscheck.puzzles.implied.Peers;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Narrows cells that differ by the {@link DigitSets} that their rule allows, as on a renban line or in a large cage. */
final class Combinations {

    private final RuleIndex index;
    private final Peers peers;
    private final int side;
    private final Candidates candidates;
    private final Singles singles;
    private final Pointing pointing;

    /** Listed on first use, since {@link Sums} takes a cage that has few candidates. */
    private final long[] @Nullable [] setsOf;

    private final boolean[] isExact;

    Combinations(RuleIndex index, Peers peers, int side, Candidates candidates, Pointing pointing) {
        this.index = index;
        this.peers = peers;
        this.side = side;
        this.candidates = candidates;
        this.pointing = pointing;
        singles = new Singles(index, candidates);
        setsOf = new long[index.ruleCount()][];
        isExact = new boolean[setsOf.length];
    }

    /** Applies the rule's sets, if it has some. Returns whether they say all that the rule does. */
    boolean apply(int rule, Inference inference) {
        long[] sets = sets(rule);
        if (sets.length == 0) {
            return false;
        }
        int[] cells = index.cellsOf(rule);
        long available = 0;
        long fixed = 0;
        for (int cell : cells) {
            available |= candidates.of(cell);
            fixed |= candidates.of(cell) & Candidates.maskIfSingle(candidates.of(cell));
        }
        long supported = 0;
        long needed = ~fixed;
        for (long set : sets) {
            if (((set & ~available) | (fixed & ~set)) == 0 && meetsEachCell(set, cells)) {
                supported |= set;
                needed &= set;
            }
        }
        if (supported == 0) {
            candidates.fail(rule);
            return true;
        }
        for (int i = 0; i < cells.length && supported != available; i++) {
            candidates.remove(cells[i], ~supported, inference, rule);
        }
        if (needed != 0) {
            singles.hidden(rule, needed);
            pointing.apply(cells, needed, rule);
        }
        return isExact[rule];
    }

    private boolean meetsEachCell(long set, int[] cells) {
        for (int cell : cells) {
            if ((candidates.of(cell) & set) == 0) {
                return false;
            }
        }
        return true;
    }

    private long[] sets(int rule) {
        long[] sets = setsOf[rule];
        if (sets == null) {
            Optional<DigitSets> found = DigitSets.of(index.rule(rule), peers, side);
            List<Long> listed = found.map(DigitSets::sets).orElse(List.of());
            sets = new long[listed.size()];
            Arrays.setAll(sets, listed::get);
            setsOf[rule] = sets;
            isExact[rule] = found.filter(DigitSets::isExact).isPresent();
        }
        return sets;
    }
}
