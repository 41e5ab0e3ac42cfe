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
    private static final Alphabet ONE_TO_NINE = new Alphabet("123456789");

    /** 1 to 9 and then letters, up to side 25; numbers above that. */
    public static Alphabet standard(int side) {
        if (side == 9) {
            return ONE_TO_NINE;
        }
        return side <= STANDARD.length() ? new Alphabet(STANDARD.substring(0, side)) : NUMBERS;
    }

    /** A digit's symbol, a dot for a blank, or a question mark for a number beyond the alphabet. */
    public String symbol(int digit) {
        return symbols.isEmpty() && digit != 0 ? Integer.toString(digit) : String.valueOf(character(digit));
    }

    /** The grid on one line. */
    public String line(Grid grid) {
        if (symbols.isEmpty()) {
            StringJoiner line = new StringJoiner(" ");
            for (int cell = 0; cell < grid.cellCount(); cell++) {
                line.add(symbol(grid.digit(cell)));
            }
            return line.toString();
        }
        char[] line = new char[grid.cellCount()];
        for (int cell = 0; cell < line.length; cell++) {
            line[cell] = character(grid.digit(cell));
        }
        return new String(line);
    }

    private char character(int digit) {
        return digit > 0 && digit <= symbols.length() ? symbols.charAt(digit - 1) : digit == 0 ? '.' : '?';
    }
}
