package crosscheck.handwritten;

import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.SearchListener;
import crosscheck.puzzles.SearchListener.Inference;
import java.util.List;
import java.util.stream.IntStream;

/** The reference's tables for any rules: a bit mask of used digits per rule, and what each sum still lacks. */
final class MaskTables {
    private final int side;
    private final long[] marks;
    private final RuleIndex index;
    private final SearchListener listener;
    private final long[] used;
    private final int[] lacking;
    private final int[] blanksInSum;
    private final byte[] board;

    MaskTables(Puzzle puzzle, RuleIndex index, SearchListener listener) {
        List<Rule> rules = puzzle.layout().rules();
        side = puzzle.layout().side();
        marks = puzzle.candidates();
        this.index = index;
        this.listener = listener;
        used = new long[rules.size()];
        lacking = new int[rules.size()];
        blanksInSum = new int[rules.size()];
        board = new byte[marks.length];
        for (int rule = 0; rule < rules.size(); rule++) {
            if (rules.get(rule) instanceof Rule.Sum sum) {
                lacking[rule] = sum.total();
                blanksInSum[rule] = sum.cells().size();
            }
        }
    }

    /** The digits that a blank cell could take without breaking a rule at once. */
    long candidates(int cell) {
        long digits = marks[cell];
        for (int rule : index.differsOf(cell)) {
            digits &= ~used[rule];
        }
        for (int rule : index.sumsOf(cell)) {
            digits &= allowedBySum(rule);
        }
        return digits;
    }

    /** Each of the sum's other blanks will add from 1 to side. */
    private long allowedBySum(int rule) {
        int others = blanksInSum[rule] - 1;
        return Digits.upTo(lacking[rule] - others) & ~Digits.upTo(lacking[rule] - others * side - 1);
    }

    void place(int cell, int digit) {
        long[] before = listener == SearchListener.NONE ? null : allCandidates();
        board[cell] = (byte) digit;
        mark(cell, digit, 1);
        if (before != null) {
            for (int rule : index.differsOf(cell)) {
                report(rule, Digits.of(digit), Inference.TAKEN, before);
            }
            for (int rule : index.sumsOf(cell)) {
                report(rule, ~allowedBySum(rule), Inference.SUM, before);
            }
        }
    }

    /** Tells a listener what the sums forbid on the empty board. */
    void reportSums() {
        for (int rule = 0; listener != SearchListener.NONE && rule < index.ruleCount(); rule++) {
            if (index.rule(rule) instanceof Rule.Sum) {
                report(rule, ~allowedBySum(rule), Inference.SUM, marks.clone());
            }
        }
    }

    private long[] allCandidates() {
        return IntStream.range(0, board.length).mapToLong(this::candidates).toArray();
    }

    /** The tables store no candidates, so a listener is told what the rule forbids of those that it last saw. */
    private void report(int rule, long forbidden, Inference inference, long[] lastSeen) {
        for (int cell : index.cellsOf(rule)) {
            if (board[cell] == 0 && (lastSeen[cell] & forbidden) != 0) {
                listener.removed(cell, lastSeen[cell] & forbidden, inference, index.rule(rule));
                lastSeen[cell] &= ~forbidden;
            }
        }
    }

    void undo(int cell, int digit) {
        board[cell] = 0;
        mark(cell, digit, -1);
    }

    private void mark(int cell, int digit, int sign) {
        for (int rule : index.differsOf(cell)) {
            used[rule] ^= Digits.of(digit);
        }
        for (int rule : index.sumsOf(cell)) {
            lacking[rule] -= sign * digit;
            blanksInSum[rule] -= sign;
        }
    }

    Grid grid() {
        return Grid.of(board);
    }
}
