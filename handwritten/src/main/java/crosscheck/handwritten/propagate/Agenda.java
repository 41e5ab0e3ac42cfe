package crosscheck.handwritten.propagate;

import crosscheck.handwritten.RuleIndex;
import crosscheck.puzzles.Digits;
import java.util.Arrays;

/**
 * Which of some rules have had a cell change since they were last looked at. The set is a few {@code long}s. Where there are
 * more rules than bits, several share a bit, which costs a needless look and saves a long loop on every change.
 */
final class Agenda {
    private static final int MOST_WORDS = 4;

    /** Marks a word whose rules have never been looked at. */
    private static final int NEVER = Integer.MAX_VALUE;

    private final Candidates candidates;
    private final int[] rules;
    private final int words;
    private final long[][] bitsOfCell;
    /** For each word, how many changes it has taken in. */
    private final int[] changesSeen;

    // The word at hand, and those of its rules that are still to be looked at.
    private int word;
    private long bits;

    /** The place in {@link #rules} of the next rule that shares the latest bit; past the end if there is none. */
    private int place;

    Agenda(RuleIndex index, int[] rules, Candidates candidates) {
        this.candidates = candidates;
        this.rules = rules;
        words = Math.min(MOST_WORDS, (rules.length + Long.SIZE - 1) / Long.SIZE);
        changesSeen = new int[words];
        bitsOfCell = new long[words][index.cellCount()];
        for (int i = 0; i < rules.length; i++) {
            for (int cell : index.cellsOf(rules[i])) {
                bitsOfCell[i / Long.SIZE % words][cell] |= 1L << (i % Long.SIZE);
            }
        }
    }

    /** Forgets the past. The agenda then holds every rule or none, and those that change after this many changes. */
    void reset(boolean everyRule, int changes) {
        Arrays.fill(changesSeen, everyRule ? NEVER : changes);
        word = words - 1;
        bits = 0;
        place = rules.length;
    }

    /** Takes a rule off the agenda, or returns {@link Candidates#NONE}. Rules take turns, so changes pile up. */
    int next() {
        if (place >= rules.length) {
            if (bits == 0 && !takeWord()) {
                return Candidates.NONE;
            }
            place = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            bits &= bits - 1;
        }
        int rule = rules[place];
        place += words * Long.SIZE;
        return rule;
    }

    /** Goes on to the next word that has a rule with a changed cell, if there is one. */
    private boolean takeWord() {
        int changes = candidates.changes();
        for (int tried = 0; tried < words && bits == 0; tried++) {
            word = word + 1 < words ? word + 1 : 0;
            long[] bitsOf = bitsOfCell[word];
            long found = changesSeen[word] == NEVER ? Digits.upTo(rules.length - word * Long.SIZE) : 0;
            for (int change = changesSeen[word]; change < changes; change++) {
                found |= bitsOf[candidates.changedCell(change)];
            }
            changesSeen[word] = changes;
            bits = found;
        }
        return bits != 0;
    }
}
