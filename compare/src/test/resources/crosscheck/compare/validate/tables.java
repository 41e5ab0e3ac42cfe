class Solution {
    boolean[][] rows = new boolean[9][9], columns = new boolean[9][9], boxes = new boolean[9][9];
    List<Integer> open = new ArrayList<>();

    public void solveSudoku(char[][] board) {
        for (int cell = 0; cell < 81; cell++) {
            char symbol = board[cell / 9][cell % 9];
            if (symbol == '.') open.add(cell);
            else mark(cell / 9, cell % 9, symbol - '1', true);
        }
        fill(board, 0);
    }

    boolean fill(char[][] board, int next) {
        if (next == open.size()) return true;
        int r = open.get(next) / 9, c = open.get(next) % 9;
        for (int d = 0; d < 9; d++) {
            if (rows[r][d] || columns[c][d] || boxes[box(r, c)][d]) continue;
            board[r][c] = (char) ('1' + d);
            mark(r, c, d, true);
            if (fill(board, next + 1)) return true;
            board[r][c] = '.';
            mark(r, c, d, false);
        }
        return false;
    }

    void mark(int r, int c, int d, boolean used) {
        rows[r][d] = columns[c][d] = boxes[box(r, c)][d] = used;
    }

    int box(int r, int c) {
        return r / 3 * 3 + c / 3;
    }
}
