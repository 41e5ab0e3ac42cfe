package crosscheck.puzzles.format;

import crosscheck.puzzles.Grid;
import java.util.StringJoiner;

/**
 * How digits are written.
 *
 * @param symbols a character per digit, in order; empty text for numbers with spaces between
 */
public record Alphabet(String symbols) {
    public static final Alphabet NUMBERS = new Alphabet("");
    private static final String STANDARD = "123456789ABCDEFGHIJKLMNOP";

    /** 1 to 9 and then letters, up to side 25; numbers above that. */
    public static Alphabet standard(int side) {
        return side <= STANDARD.length() ? new Alphabet(STANDARD.substring(0, side)) : NUMBERS;
    }

    /** A digit's symbol, a dot for a blank, or a question mark for a number beyond the alphabet. */
    public String symbol(int digit) {
        if (digit == 0) {
            return ".";
        }
        if (symbols.isEmpty()) {
            return Integer.toString(digit);
        }
        return digit < 0 || digit > symbols.length() ? "?" : symbols.substring(digit - 1, digit);
    }

    /** The grid on one line. */
    public String line(Grid grid) {
        StringJoiner line = new StringJoiner(symbols.isEmpty() ? " " : "");
        for (int cell = 0; cell < grid.cellCount(); cell++) {
            line.add(symbol(grid.digit(cell)));
        }
        return line.toString();
    }
}
