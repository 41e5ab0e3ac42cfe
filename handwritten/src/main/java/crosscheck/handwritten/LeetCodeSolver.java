package crosscheck.handwritten;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.util.Arrays;

/** The reference solver behind the signature of LeetCode's problem 37. It keeps no state between boards. */
public final class LeetCodeSolver {
    private static final int SIDE = 9;

    /**
     * Fills the blanks, written {@code '.'}, of a 9x9 board in place.
     *
     * @throws IllegalArgumentException if the board is malformed or has no solution; it is then left unchanged
     */
    public void solveSudoku(char[][] board) {
        if (board.length != SIDE || Arrays.stream(board).anyMatch(row -> row.length != SIDE)) {
            throw new BadInputException("the board must have 9 rows of 9 cells");
        }
        Grid givens = Grid.of(SIDE * SIDE, cell -> digit(board[cell / SIDE][cell % SIDE]));
        Grid solution = new ReferenceSolver()
                .solve(Puzzle.of(Layout.classic(SIDE), givens))
                .orElseThrow(() -> new BadInputException("the board has no solution"));
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            board[cell / SIDE][cell % SIDE] = (char) ('0' + solution.digit(cell));
        }
    }

    private static int digit(char symbol) {
        if (symbol != '.' && (symbol < '1' || symbol > '9')) {
            throw new BadInputException("'" + symbol + "' is neither a digit from 1 to 9 nor '.'");
        }
        return symbol == '.' ? 0 : symbol - '0';
    }
}
