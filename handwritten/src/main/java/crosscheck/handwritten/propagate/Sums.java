package crosscheck.handwritten.propagate;

import crosscheck.handwritten.RuleIndex;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.SearchListener.Inference;

/** Narrows the cells of a sum that differ, as in a cage, by trying each combination of digits that makes the total. */
final class Sums {
    /** Enough for any cage of a 9x9 board. It bounds the time of a node on boards with billions of combinations. */
    private static final int MOST_STEPS = 512;

    private final RuleIndex index;
    private final Candidates candidates;
    private final boolean[] differs;

    // The cells of the current sum that are not fixed, and their candidates.
    private final int[] open;
    private final long[] openDigits;
    private int openCount;

    // What the combinations tried so far allow in each open cell, and the digits common to them all.
    private final long[] supported;
    private long needed;
    private int stepsLeft;

    Sums(RuleIndex index, int side, Candidates candidates) {
        this.index = index;
        this.candidates = candidates;
        differs = new boolean[index.ruleCount()];
        for (int rule = 0; rule < differs.length; rule++) {
            differs[rule] = index.rule(rule) instanceof Rule.Sum sum && sum.isPlain() && allDiffer(index.cellsOf(rule));
        }
        open = new int[side];
        openDigits = new long[side];
        supported = new long[side];
    }

    private boolean allDiffer(int[] cells) {
        for (int rule : index.differsOf(cells[0])) {
            int inside = 0;
            for (int cell : cells) {
                for (int other : index.differsOf(cell)) {
                    inside += other == rule ? 1 : 0;
                }
            }
            if (inside == cells.length) {
                return true;
            }
        }
        return false;
    }

    /** Digits that the open cells of the last sum are sure to hold. */
    long needed() {
        return candidates.isDeadEnd() ? 0 : needed;
    }

    /** Applies the rule. Returns false if it is no such sum, has no open cell, or has too many combinations. */
    boolean apply(int rule) {
        if (!differs[rule]) {
            return false;
        }
        int lacking = ((Rule.Sum) index.rule(rule)).least();
        long available = 0;
        openCount = 0;
        for (int cell : index.cellsOf(rule)) {
            long digits = candidates.of(cell);
            if (Candidates.isSingle(digits)) {
                lacking -= Digits.smallest(digits);
            } else {
                available |= digits;
                supported[openCount] = 0;
                openDigits[openCount] = digits;
                open[openCount++] = cell;
            }
        }
        needed = available;
        stepsLeft = MOST_STEPS;
        if (openCount == 0 || !combine(0, available, openCount, lacking)) {
            return false;
        }
        if (supported[0] == 0) {
            candidates.fail(rule);
        }
        for (int i = 0; i < openCount; i++) {
            candidates.remove(open[i], ~supported[i], Inference.SUM, rule);
        }
        return true;
    }

    /** Extends the chosen digits in each way by {@code count} available ones. Returns false if it has to give up. */
    private boolean combine(long chosen, long available, int count, int lacking) {
        if (count == 1) {
            if (lacking >= 1 && lacking <= Long.SIZE && Digits.contains(available, lacking)) {
                support(chosen | Digits.of(lacking));
            }
            return true;
        }
        // The digits are chosen in rising order, so each of the others is larger, and they differ.
        int others = count - 1;
        int steps = others * count / 2;
        available &= ~Digits.upTo(lacking - others * (Digits.largest(available) + 1) + steps - 1);
        while (available != 0 && Digits.smallest(available) * count + steps <= lacking) {
            int digit = Digits.smallest(available);
            available &= available - 1;
            if (--stepsLeft < 0 || !combine(chosen | Digits.of(digit), available, others, lacking - digit)) {
                return false;
            }
        }
        return true;
    }

    /** Notes what a combination allows, unless a cell has none of it or two cells need the same digit of it. */
    private void support(long combination) {
        long claimed = 0;
        for (int i = 0; i < openCount; i++) {
            long digits = openDigits[i] & combination;
            if ((digits & ~claimed) == 0) {
                return;
            }
            claimed |= digits & Candidates.maskIfSingle(digits);
        }
        for (int i = 0; i < openCount; i++) {
            long digits = openDigits[i] & combination;
            supported[i] |= digits & (~claimed | Candidates.maskIfSingle(digits));
        }
        needed &= combination;
    }
}
