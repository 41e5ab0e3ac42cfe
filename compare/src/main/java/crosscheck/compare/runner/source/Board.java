package crosscheck.compare.runner.source;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import java.util.Arrays;
import java.util.List;

/** The array that a user's method fills in: nine rows of nine, as characters or as numbers. */
public final class Board {
    public static final Layout LAYOUT = Layout.classic(9);
    /** Stands in a grid for whatever is neither a digit nor a blank. A character with a digit's code is minus that. */
    private static final int STRAY = 10;

    private static final int SIDE = 9;

    private final Object[] rows;

    Board(Object[] rows) {
        this.rows = rows;
    }

    public static Board of(Form form, Grid givens) {
        Object[] rows = form == Form.CHARS ? new char[SIDE][SIDE] : new int[SIDE][SIDE];
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            int digit = givens.digit(cell);
            if (rows[cell / SIDE] instanceof char[] row) {
                row[cell % SIDE] = digit == 0 ? '.' : (char) ('0' + digit);
            } else {
                ((int[]) rows[cell / SIDE])[cell % SIDE] = digit;
            }
        }
        return new Board(rows);
    }

    Object[] rows() {
        return rows;
    }

    /** Which of its rows this very array is, or -1. */
    public int indexOf(Object array) {
        return Arrays.asList(rows).indexOf(array);
    }

    /** What it holds now. */
    public Grid grid() {
        return Grid.of(SIDE * SIDE, this::digit);
    }

    private int digit(int cell) {
        Object row = rows.length == SIDE ? rows[cell / SIDE] : null;
        if (row instanceof char[] symbols && symbols.length == SIDE) {
            char symbol = symbols[cell % SIDE];
            return symbol == '.'
                    ? 0
                    : symbol >= '1' && symbol <= '9' ? symbol - '0' : symbol >= 1 && symbol <= SIDE ? -symbol : STRAY;
        }
        if (row instanceof int[] numbers && numbers.length == SIDE) {
            int number = numbers[cell % SIDE];
            return number >= 0 && number <= SIDE ? number : STRAY;
        }
        return STRAY;
    }

    /** The reply of a solver that has left the board like this. */
    Reply reply(Cost cost) {
        Grid grid = grid();
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            if (grid.digit(cell) < 0 || grid.digit(cell) == STRAY) {
                Ending ending = grid.isFull() ? Ending.MALFORMED : Ending.LEFT_BLANK;
                return new Reply(ending, List.of(grid), cost, Detail.of(describe(cell)));
            }
        }
        return Reply.filled(grid, cost);
    }

    private String describe(int cell) {
        Object row = rows.length == SIDE ? rows[cell / SIDE] : null;
        String held;
        if (row instanceof char[] symbols && symbols.length == SIDE) {
            char symbol = symbols[cell % SIDE];
            held = symbol >= ' ' && symbol <= '~' ? "'" + symbol + "'" : "(char) " + (int) symbol;
        } else if (row instanceof int[] numbers && numbers.length == SIDE) {
            held = Integer.toString(numbers[cell % SIDE]);
        } else {
            return "the board no longer has 9 rows of 9 cells";
        }
        return LAYOUT.cellName(cell) + " holds " + held + ", which is not a digit from 1 to 9";
    }
}
