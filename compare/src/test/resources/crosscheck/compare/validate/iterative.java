class Stepper {
    public static int[][] solvePuzzle(int[][] puzzle) {
        int[][] grid = Arrays.stream(puzzle).map(int[]::clone).toArray(int[][]::new);
        int[] open = new int[81];
        int count = 0;
        for (int cell = 0; cell < 81; cell++) if (grid[cell / 9][cell % 9] == 0) open[count++] = cell;
        for (int at = 0; at < count; ) {
            if (at < 0) return null;
            int r = open[at] / 9, c = open[at] % 9, d = grid[r][c] + 1, taken = 0;
            grid[r][c] = 0;
            for (int i = 0; i < 9; i++) {
                taken |= 1 << grid[r][i] | 1 << grid[i][c] | 1 << grid[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3];
            }
            while (d <= 9 && (taken >> d & 1) != 0) d++;
            if (d <= 9) grid[r][c] = d;
            at += d <= 9 ? 1 : -1;
        }
        return grid;
    }
}
