package crosscheck.handwritten;

import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Rule;
import java.util.List;

/** The reference's tables for any rules: a bit mask of used digits per rule, and what each sum still lacks. */
final class MaskTables {
    private final int side;
    private final long[] marks;
    private final RuleIndex index;
    private final long[] used;
    private final int[] lacking;
    private final int[] blanksInSum;
    private final byte[] board;

    MaskTables(Puzzle puzzle, RuleIndex index) {
        List<Rule> rules = puzzle.layout().rules();
        side = puzzle.layout().side();
        marks = puzzle.candidates();
        this.index = index;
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
            // Each of the sum's other blanks will add from 1 to side.
            int others = blanksInSum[rule] - 1;
            digits &= Digits.upTo(lacking[rule] - others) & ~Digits.upTo(lacking[rule] - others * side - 1);
        }
        return digits;
    }

    void place(int cell, int digit) {
        board[cell] = (byte) digit;
        mark(cell, digit, 1);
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
