package crosscheck.handwritten.learn;

import crosscheck.handwritten.filter.Filter;
import crosscheck.puzzles.Digits;
import java.util.Arrays;
import java.util.List;

/**
 * Runs the filters of rules that are too large for clauses. The reason for whatever a filter finds is that the rule's cells
 * have lost the candidates that they have lost.
 */
final class FilteredRules {
    private final Formula formula;
    private final Trail trail;
    private final ClauseStore store;
    private final List<Filter> filters;
    private final Ints reason = new Ints();

    /** For each rule, its cells' candidates when its filter last had nothing to do. */
    private final long[][] settled;

    FilteredRules(Formula formula, Trail trail, ClauseStore store) {
        this.formula = formula;
        this.trail = trail;
        this.store = store;
        filters = formula.filtered.stream()
                .map(rule -> Filter.of(rule).orElseThrow())
                .toList();
        settled = new long[filters.size()][0];
    }

    /** Stops at the first rule that removes something. Returns a clause that is all false, or {@link ClauseStore#NO_CONFLICT}. */
    int narrow() {
        for (int rule = 0; rule < settled.length && trail.propagated == trail.size; rule++) {
            List<Integer> cells = formula.filtered.get(rule).cells();
            long[] before = cells.stream()
                    .mapToLong(cell -> formula.digitsLeft(cell, trail))
                    .toArray();
            if (!Arrays.equals(before, settled[rule])) {
                long[] after = before.clone();
                if (!filters.get(rule).narrow(after)) {
                    explain(cells, before);
                    return store.add(reason.at, reason.size, ClauseStore.PASSING);
                } else if (Arrays.equals(before, after)) {
                    settled[rule] = before;
                } else {
                    remove(cells, before, after);
                }
            }
        }
        return ClauseStore.NO_CONFLICT;
    }

    private void remove(List<Integer> cells, long[] before, long[] after) {
        explain(cells, before);
        // A reason need not hold the literal that it forces, so all removals share one.
        int clause = store.add(reason.at, reason.size, ClauseStore.PASSING);
        for (int i = 0; i < after.length; i++) {
            for (int digit : Digits.toArray(before[i] & ~after[i])) {
                trail.set(Literals.not(formula.holds(cells.get(i), digit)), clause);
            }
        }
    }

    /** Lists false literals: that a fixed cell does not hold its digit, and that an open one holds a digit that it has lost. */
    private void explain(List<Integer> cells, long[] digits) {
        reason.size = 0;
        for (int i = 0; i < digits.length; i++) {
            int cell = cells.get(i);
            if (Long.bitCount(digits[i]) == 1) {
                reason.add(Literals.not(formula.holds(cell, Digits.smallest(digits[i]))));
            } else {
                Arrays.stream(Digits.toArray(formula.candidates(cell) & ~digits[i]))
                        .forEach(digit -> reason.add(formula.holds(cell, digit)));
            }
        }
    }
}
