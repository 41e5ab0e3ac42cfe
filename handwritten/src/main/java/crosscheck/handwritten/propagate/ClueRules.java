package crosscheck.handwritten.propagate;

import crosscheck.handwritten.RuleIndex;
import crosscheck.puzzles.SearchListener.Inference;
import crosscheck.puzzles.implied.Peers;

/** Gives each sum, pair and automaton to the strongest reasoning that can take it. */
final class ClueRules {
    private final RuleIndex index;
    private final Candidates candidates;
    private final Sums sums;
    private final Combinations combinations;
    private final Inference[] inferences;
    private final long[] digits;

    ClueRules(RuleIndex index, Peers peers, DistinctSums distinct, Candidates candidates) {
        this.index = index;
        this.candidates = candidates;
        Pointing pointing = new Pointing(peers, candidates);
        sums = new Sums(index, peers, distinct, candidates, pointing);
        combinations = new Combinations(index, peers, distinct.side, candidates, pointing);
        inferences = new Inference[index.ruleCount()];
        for (int rule : index.filtered()) {
            inferences[rule] = Inference.of(index.rule(rule));
        }
        digits = new long[index.cellCount()];
    }

    void apply(int rule) {
        if (!sums.apply(rule, inferences[rule]) && !combinations.apply(rule, inferences[rule])) {
            filter(rule);
        }
    }

    private void filter(int rule) {
        int[] cells = index.cellsOf(rule);
        for (int i = 0; i < cells.length; i++) {
            digits[i] = candidates.of(cells[i]);
        }
        if (!index.filter(rule).narrow(digits)) {
            candidates.fail(rule);
        }
        for (int i = 0; i < cells.length; i++) {
            candidates.remove(cells[i], ~digits[i], inferences[rule], rule);
        }
    }
}
