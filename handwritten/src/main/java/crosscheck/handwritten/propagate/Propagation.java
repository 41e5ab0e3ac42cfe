package crosscheck.handwritten.propagate;

import static crosscheck.handwritten.propagate.Candidates.NONE;

import crosscheck.handwritten.RuleIndex;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.SearchListener.Inference;
import java.util.Arrays;
import java.util.function.Predicate;

/** Applies the inferences until none removes anything. A dearer one waits until the cheaper ones have stalled. */
final class Propagation {
    private final Candidates candidates;
    private final long allDigits;
    private final Singles singles;
    private final LockedCandidates locked;
    private final Sums sums;
    private final Agenda housesForSingles;
    private final Agenda housesForLocked;
    private final Agenda filteredRules;
    private final RuleIndex index;
    private final Inference[] inferences;
    private final long[] digits;

    Propagation(RuleIndex index, int side, Candidates candidates) {
        this.candidates = candidates;
        allDigits = Digits.upTo(side);
        singles = new Singles(index, candidates);
        locked = new LockedCandidates(index, candidates);
        sums = new Sums(index, side, candidates);
        int[] houses = select(
                index, rule -> rule instanceof Rule.Differ && rule.cells().size() == side);
        housesForSingles = new Agenda(index, houses, candidates);
        housesForLocked = new Agenda(index, houses, candidates);
        filteredRules = new Agenda(index, index.filtered(), candidates);
        this.index = index;
        inferences = new Inference[index.ruleCount()];
        Arrays.setAll(inferences, rule -> Inference.of(index.rule(rule)));
        digits = new long[index.cellCount()];
    }

    private static int[] select(RuleIndex index, Predicate<Rule> wanted) {
        int[] rules = new int[index.ruleCount()];
        int count = 0;
        for (int rule = 0; rule < rules.length; rule++) {
            if (wanted.test(index.rule(rule))) {
                rules[count++] = rule;
            }
        }
        return Arrays.copyOf(rules, count);
    }

    /** Propagates every rule, and returns false at a dead end. */
    boolean start() {
        return run(true, 0);
    }

    /** Propagates the latest change, and returns false at a dead end. */
    boolean resume() {
        return run(false, candidates.changes() - 1);
    }

    private boolean run(boolean everyRule, int changes) {
        housesForSingles.reset(everyRule, changes);
        housesForLocked.reset(everyRule, changes);
        filteredRules.reset(everyRule, changes);
        do {
            singles.naked();
        } while (!candidates.isDeadEnd() && applyNextRule());
        return !candidates.isDeadEnd();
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

    private boolean applyNextRule() {
        int rule = housesForSingles.next();
        if (rule != NONE) {
            singles.hidden(rule, allDigits);
            return true;
        }
        rule = filteredRules.next();
        if (rule != NONE) {
            if (!sums.apply(rule)) {
                filter(rule);
            } else if (sums.needed() != 0) {
                singles.hidden(rule, sums.needed());
                locked.apply(rule, sums.needed());
            }
            return true;
        }
        rule = housesForLocked.next();
        if (rule != NONE) {
            locked.apply(rule, allDigits);
        }
        return rule != NONE;
    }
}
