package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import java.util.Locale;

/** Tells from the symbols that a puzzle uses whether its digits start at 1, at 0 or at A, or are numbers. */
final class AlphabetChoice {
    private static final String ORDER = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    /** What an earlier puzzle of the file settled. */
    private Alphabet earlier = Alphabet.NUMBERS;

    Alphabet of(int side, Cells givens, Cells solution) {
        Cells used = Cells.run(givens.symbols() + (side > 9 && solution.isFull(side) ? solution.symbols() : ""));
        boolean numerals = used.has(c -> c >= '1' && c <= '9');
        boolean letters = used.has(c -> c >= 'A' && c <= 'z' && !Cells.isBlank((char) c));
        boolean zero = used.has(c -> c == '0');
        boolean twoBlanks = zero && used.has(c -> c != '0' && Cells.isBlank((char) c));
        boolean top = (zero || side > 9) && used.has(c -> Cells.value((char) c) == side);
        if (side > 9 && ((givens.separated() && !letters) || used.has(c -> Cells.number((char) c) > 0))) {
            if (twoBlanks && !top) {
                throw new BadInputException(
                        "0 may be a digit here; number the digits from 1, and write blanks one way");
            }
            return Alphabet.NUMBERS;
        }
        if (side >= ORDER.length()) {
            throw new BadInputException("a board of side " + side + " needs numbers with spaces between, or --symbols");
        }
        int first = letters && !numerals && side <= 26 ? 10 : twoBlanks && side > 9 ? 0 : 1;
        if (first == 10 && side > 23 && Words.count(givens.symbols().toUpperCase(Locale.ROOT), 'X') > side) {
            throw new BadInputException("X is a digit of this board, but seems to mark blanks too; write dots");
        }
        if (first == 1 && side > 9 && !top && earlier.symbols().length() == side && earlier.digit('1') > 0) {
            return earlier;
        }
        if (first == 0 ? top : first == 1 && !top && (side > 9 ? zero && numerals : twoBlanks)) {
            throw new BadInputException("0 may be a blank or a digit here; say which with --symbols "
                    + ORDER.substring(1, side + 1) + " or --symbols " + ORDER.substring(0, side));
        }
        String symbols = ORDER.substring(first, first + side);
        boolean lower = letters && !used.has(c -> c != 'X' && Character.isUpperCase(c));
        earlier = new Alphabet(lower ? symbols.toLowerCase(Locale.ROOT) : symbols);
        return earlier;
    }
}
