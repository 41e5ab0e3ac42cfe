package crosscheck.handwritten.propagate;

import crosscheck.handwritten.RuleIndex;
import crosscheck.puzzles.SearchListener.Inference;

/** A cell with one digit left (a naked single), and a digit with one cell left (a hidden single). */
final class Singles {
    private final RuleIndex index;
    private final Candidates candidates;

    Singles(RuleIndex index, Candidates candidates) {
        this.index = index;
        this.candidates = candidates;
    }

    /** Takes each newly fixed cell's digit from its peers, which may fix more cells. */
    void naked() {
        for (int cell; !candidates.isDeadEnd() && (cell = candidates.nextFixed()) != Candidates.NONE; ) {
            long digit = candidates.of(cell);
            for (int rule : index.differsOf(cell)) {
                for (int peer : index.cellsOf(rule)) {
                    if (peer != cell && (candidates.of(peer) & digit) != 0) {
                        candidates.remove(peer, digit, Inference.TAKEN, rule);
                    }
                }
            }
        }
    }

    /** Fixes each cell that is the rule's only place for a digit that it needs. */
    void hidden(int rule, long needed) {
        int[] cells = index.cellsOf(rule);
        long once = 0;
        long twice = 0;
        long fixed = 0;
        for (int cell : cells) {
            long digits = candidates.of(cell);
            twice |= once & digits;
            once |= digits;
            fixed |= digits & Candidates.maskIfSingle(digits);
        }
        if ((needed & ~once) != 0) {
            candidates.fail(rule);
            return;
        }
        long hidden = needed & ~twice & ~fixed;
        for (int i = 0; hidden != 0; i++) {
            long here = candidates.of(cells[i]) & hidden;
            if (!Candidates.isSingle(here)) {
                candidates.fail(rule);
            } else if (here != 0) {
                candidates.remove(cells[i], ~here, Inference.ONLY_PLACE, rule);
            }
            hidden &= ~here;
        }
    }
}
