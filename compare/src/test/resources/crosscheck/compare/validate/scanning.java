package course.week3;

public class Sudoku {
    private boolean solve(int[][] grid) {
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                if (grid[r][c] != 0) continue;
                for (int d = 1; d <= 9; d++) {
                    if (!fits(grid, r, c, d)) continue;
                    grid[r][c] = d;
                    if (solve(grid)) return true;
                    grid[r][c] = 0;
                }
                return false;
            }
        }
        return true;
    }

    private static boolean fits(int[][] grid, int r, int c, int d) {
        int top = r / 3 * 3, left = c / 3 * 3;
        for (int i = 0; i < 9; i++) {
            if (grid[r][i] == d) return false;
            if (grid[i][c] == d) return false;
            if (grid[top + i / 3][left + i % 3] == d) return false;
        }
        return true;
    }
}
