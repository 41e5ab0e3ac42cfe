package crosscheck.handwritten.propagate;

import crosscheck.handwritten.RuleIndex;

/**
 * Which of some rules have had a cell change since they were last looked at. The set is one {@code long}: rules 64
 * places apart share a bit, which costs a needless look on large boards and saves a loop on every change.
 */
final class Agenda {
    private final Candidates candidates;
    private final int[] rules;
    private final long[] bitsOfCell;
    private long pending;
    private int changesSeen;
    /** The place in {@link #rules} of the next rule that shares the latest bit; past the end if there is none. */
    private int place;

    Agenda(RuleIndex index, int[] rules, Candidates candidates) {
        this.candidates = candidates;
        this.rules = rules;
        bitsOfCell = new long[index.cellCount()];
        for (int i = 0; i < rules.length; i++) {
            for (int cell : index.cellsOf(rules[i])) {
                bitsOfCell[cell] |= 1L << (i % Long.SIZE);
            }
        }
    }

    /** Forgets the past. The agenda then holds every rule or none, and those that change after this many changes. */
    void reset(boolean everyRule, int changes) {
        pending = everyRule && rules.length > 0 ? -1L >>> Math.max(0, Long.SIZE - rules.length) : 0;
        changesSeen = changes;
        place = rules.length;
    }

    /** Takes a rule off the agenda, or returns {@link Candidates#NONE}. Rules take turns, so changes pile up. */
    int next() {
        if (place >= rules.length) {
            if (pending == 0 && !noticeChanges()) {
                return Candidates.NONE;
            }
            place = Long.numberOfTrailingZeros(pending);
            pending &= pending - 1;
        }
        int rule = rules[place];
        place += Long.SIZE;
        return rule;
    }

    private boolean noticeChanges() {
        long bits = 0;
        for (int change = changesSeen; change < candidates.changes(); change++) {
            bits |= bitsOfCell[candidates.changedCell(change)];
        }
        changesSeen = candidates.changes();
        pending = bits;
        return bits != 0;
    }
}
