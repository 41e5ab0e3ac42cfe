package crosscheck.handwritten;

import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;

/**
 * A board, and three tables that say which digits each row, column and box holds.
 *
 * <p>The invariant: <b>the board and the three tables describe the same digits.</b> It holds for the empty board.
 * {@link #place} and {@link #undo} are the only changes, and each one writes all four, so it always holds.
 */
final class Tables {
    private final Layout layout;
    final int[] board;
    final boolean[][] inRow;
    final boolean[][] inColumn;
    final boolean[][] inBox;

    Tables(Layout layout) {
        int side = layout.side();
        this.layout = layout;
        board = new int[side * side];
        // A table is indexed by house, then by the digit itself. Index 0 stays unused.
        inRow = new boolean[side][side + 1];
        inColumn = new boolean[side][side + 1];
        inBox = new boolean[side][side + 1];
    }

    /** Whether the digit is absent from the cell's row, column and box. */
    boolean fits(int cell, int digit) {
        return !inRow[layout.row(cell)][digit]
                && !inColumn[layout.column(cell)][digit]
                && !inBox[layout.region(cell)][digit];
    }

    /** Writes a digit that fits into a blank cell. */
    void place(int cell, int digit) {
        board[cell] = digit;
        inRow[layout.row(cell)][digit] = true;
        inColumn[layout.column(cell)][digit] = true;
        inBox[layout.region(cell)][digit] = true;
    }

    /** The exact opposite of {@link #place}. A mark left behind would forbid a digit that is not on the board. */
    void undo(int cell, int digit) {
        board[cell] = 0;
        inRow[layout.row(cell)][digit] = false;
        inColumn[layout.column(cell)][digit] = false;
        inBox[layout.region(cell)][digit] = false;
    }

    Grid grid() {
        return Grid.of(board.length, cell -> board[cell]);
    }
}
