class Solution {
    static final int[] used = new int[27];

    public void solveSudoku(char[][] board) {
        Arrays.fill(used, 0);
        for (int cell = 0; cell < 81; cell++) {
            if (board[cell / 9][cell % 9] != '.') flip(cell, 1 << (board[cell / 9][cell % 9] - '1'));
        }
        search(board);
    }

    static int free(int cell) {
        return ~(used[cell / 9] | used[9 + cell % 9] | used[18 + cell / 27 * 3 + cell % 9 / 3]) & 511;
    }

    static void flip(int cell, int bit) {
        used[cell / 9] ^= bit;
        used[9 + cell % 9] ^= bit;
        used[18 + cell / 27 * 3 + cell % 9 / 3] ^= bit;
    }

    static boolean search(char[][] board) {
        int best = -1;
        for (int cell = 0; cell < 81; cell++) {
            if (board[cell / 9][cell % 9] != '.') continue;
            if (best < 0 || Integer.bitCount(free(cell)) < Integer.bitCount(free(best))) best = cell;
        }
        if (best < 0) return true;
        for (int left = free(best); left != 0; left &= left - 1) {
            int bit = left & -left;
            board[best / 9][best % 9] = (char) ('1' + Integer.numberOfTrailingZeros(bit));
            flip(best, bit);
            if (search(board)) return true;
            board[best / 9][best % 9] = '.';
            flip(best, bit);
        }
        return false;
    }
}
