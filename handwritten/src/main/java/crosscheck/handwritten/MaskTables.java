package crosscheck.handwritten;

import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.SearchListener;
import crosscheck.puzzles.SearchListener.Inference;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * The reference's tables for any rules. A rule that cells differ has a bit mask of its used digits. Any other has, for
 * each of its cells, the digits that it allows there, given those on the board and nothing else.
 */
final class MaskTables {
    private final long allDigits;
    private final long[] marks;
    private final RuleIndex index;
    private final SearchListener listener;
    private final long[] used;
    private final long[][] allowed;

    /** For each such rule, how many of its cells are filled, and what it allowed with each number of them. */
    private final int[] depth;

    private final long[][][] allowedAtDepth;
    /** For each cell, its position in each of its rules that have a filter. */
    private final int[][] positionsOf;

    private final byte[] board;

    MaskTables(Puzzle puzzle, RuleIndex index, SearchListener listener) {
        allDigits = Digits.upTo(puzzle.layout().side());
        marks = puzzle.candidates();
        this.index = index;
        this.listener = listener;
        used = new long[index.ruleCount()];
        allowed = new long[index.ruleCount()][];
        depth = new int[allowed.length];
        allowedAtDepth = new long[allowed.length][][];
        board = new byte[marks.length];
        positionsOf = new int[index.filtered().length == 0 ? 0 : marks.length][];
        Arrays.setAll(positionsOf, cell -> new int[index.filteredOf(cell).length]);
        int[] counts = new int[positionsOf.length];
        for (int rule : index.filtered()) {
            int[] cells = index.cellsOf(rule);
            for (int i = 0; i < cells.length; i++) {
                positionsOf[cells[i]][counts[cells[i]]++] = i;
            }
            allowedAtDepth[rule] = new long[cells.length + 1][0];
            filter(rule);
        }
    }

    /** The digits that a blank cell could take without breaking a rule at once. */
    long candidates(int cell) {
        long digits = marks[cell];
        for (int rule : index.differsOf(cell)) {
            digits &= ~used[rule];
        }
        int[] rules = index.filteredOf(cell);
        for (int i = 0; i < rules.length; i++) {
            digits &= allowed[rules[i]][positionsOf[cell][i]];
        }
        return digits;
    }

    /** Placements are undone in the opposite order. */
    void place(int cell, int digit) {
        long[] before = listener == SearchListener.NONE ? null : allCandidates();
        board[cell] = (byte) digit;
        mark(cell, digit);
        for (int rule : index.filteredOf(cell)) {
            depth[rule]++;
            filter(rule);
        }
        if (before != null) {
            for (int rule : index.differsOf(cell)) {
                report(rule, position -> Digits.of(digit), before);
            }
            for (int rule : index.filteredOf(cell)) {
                report(rule, position -> ~allowed[rule][position], before);
            }
        }
    }

    void undo(int cell, int digit) {
        board[cell] = 0;
        mark(cell, digit);
        for (int rule : index.filteredOf(cell)) {
            allowed[rule] = allowedAtDepth[rule][--depth[rule]];
        }
    }

    private void mark(int cell, int digit) {
        for (int rule : index.differsOf(cell)) {
            used[rule] ^= Digits.of(digit);
        }
    }

    private void filter(int rule) {
        int[] cells = index.cellsOf(rule);
        if (allowedAtDepth[rule][depth[rule]].length == 0) {
            allowedAtDepth[rule][depth[rule]] = new long[cells.length];
        }
        allowed[rule] = allowedAtDepth[rule][depth[rule]];
        for (int i = 0; i < cells.length; i++) {
            allowed[rule][i] = board[cells[i]] == 0 ? allDigits : Digits.of(board[cells[i]]);
        }
        if (!index.filter(rule).narrow(allowed[rule])) {
            Arrays.fill(allowed[rule], 0);
        }
    }

    /** Tells a listener what the rules forbid on the empty board. */
    void reportEmptyBoard() {
        if (listener != SearchListener.NONE) {
            long[] lastSeen = marks.clone();
            for (int rule : index.filtered()) {
                report(rule, position -> ~allowed[rule][position], lastSeen);
            }
        }
    }

    private long[] allCandidates() {
        return IntStream.range(0, board.length).mapToLong(this::candidates).toArray();
    }

    /** The tables store no candidates, so a listener is told what the rule forbids of those that it last saw. */
    private void report(int rule, IntToLongFunction forbiddenAt, long[] lastSeen) {
        int[] cells = index.cellsOf(rule);
        for (int i = 0; i < cells.length; i++) {
            long lost = lastSeen[cells[i]] & forbiddenAt.applyAsLong(i);
            if (board[cells[i]] == 0 && lost != 0) {
                listener.removed(cells[i], lost, Inference.of(index.rule(rule)), index.rule(rule));
                lastSeen[cells[i]] &= ~lost;
            }
        }
    }

    Grid grid() {
        return Grid.of(board);
    }
}
