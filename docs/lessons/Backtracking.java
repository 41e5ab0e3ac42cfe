/** The search of lesson 1 in one file, in the form that LeetCode asks for. Copy it, and change your copy. */
class Backtracking {
    private final boolean[][] inRow = new boolean[9][10];
    private final boolean[][] inColumn = new boolean[9][10];
    private final boolean[][] inBox = new boolean[9][10];

    public void solveSudoku(char[][] board) {
        for (int cell = 0; cell < 81; cell++) {
            if (board[cell / 9][cell % 9] != '.') {
                place(board, cell / 9, cell % 9, board[cell / 9][cell % 9] - '0');
            }
        }
        fill(board);
    }

    private boolean fill(char[][] board) {
        int cell = nextBlank(board);
        if (cell < 0) {
            return true;
        }
        for (int digit = 1; digit <= 9; digit++) {
            if (fits(cell / 9, cell % 9, digit)) {
                place(board, cell / 9, cell % 9, digit);
                if (fill(board)) {
                    return true;
                }
                undo(board, cell / 9, cell % 9, digit);
            }
        }
        return false;
    }

    private int nextBlank(char[][] board) {
        for (int cell = 0; cell < 81; cell++) {
            if (board[cell / 9][cell % 9] == '.') {
                return cell;
            }
        }
        return -1;
    }

    private boolean fits(int row, int column, int digit) {
        return !inRow[row][digit] && !inColumn[column][digit] && !inBox[row / 3 * 3 + column / 3][digit];
    }

    private void place(char[][] board, int row, int column, int digit) {
        board[row][column] = (char) ('0' + digit);
        inRow[row][digit] = true;
        inColumn[column][digit] = true;
        inBox[row / 3 * 3 + column / 3][digit] = true;
    }

    private void undo(char[][] board, int row, int column, int digit) {
        board[row][column] = '.';
        inRow[row][digit] = false;
        inColumn[column][digit] = false;
        inBox[row / 3 * 3 + column / 3][digit] = false;
    }
}
