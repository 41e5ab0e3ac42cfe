package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.format.core.Cells;
import crosscheck.puzzles.format.core.Words;
import java.util.List;
import java.util.Locale;

/** Tells from the symbols that a puzzle uses whether its digits start at 1, at 0 or at A, or are numbers. */
final class AlphabetChoice {
    private static final String ORDER = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    /** What an earlier puzzle of the file settled. */
    private Alphabet earlier = Alphabet.NUMBERS;

    Alphabet of(int side, Cells givens, Cells solution) {
        requireOneBlank(givens, side);
        Cells used = Cells.run(givens.symbols() + (side > 9 && solution.isFull() ? solution.symbols() : ""));
        boolean numerals = used.has(c -> c >= '1' && c <= '9');
        boolean letters = used.has(c -> c >= 'A' && c <= 'z' && !Cells.isBlank(c));
        boolean zero = used.has(c -> c == '0');
        boolean twoBlanks = zero && used.has(c -> c != '0' && Cells.isBlank(c));
        boolean top = (zero || side > 9) && used.has(c -> Cells.value(c) == side);
        if (side > 9 && ((givens.separated() && !letters) || used.has(c -> Cells.number(c) > 0))) {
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
        if (first == 10 && used.has(c -> c >= 'a' && c != 'x') && used.has(c -> c >= 'A' && c < 'X')) {
            throw new BadInputException("these cells mix capitals with small letters, as marks do and digits do not");
        }
        if (first == 10 && side > 23 && Words.count(givens.symbols().toUpperCase(Locale.ROOT), 'X') > side) {
            throw new BadInputException("X is a digit of this board, but seems to mark blanks too; write dots");
        }
        if (first == 1
                && side > 9
                && !top
                && earlier.symbols().length() == side
                && earlier.symbols().contains("1")) {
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

    /** Some authors mark even cells with a second kind of blank. A stray one is a slip of the hand. */
    private static void requireOneBlank(Cells givens, int side) {
        List<String> blanks = givens.symbols()
                .chars()
                .filter(c -> Cells.isBlank(c) && c != '0' && (side <= 16 || !Character.isLetter(c)))
                .distinct()
                .filter(c -> Words.count(givens.symbols(), c) * 2 >= side)
                .mapToObj(c -> Words.quote(Character.toString(c)))
                .toList();
        if (blanks.size() > 1) {
            throw new BadInputException(String.join(" and ", blanks) + " may mark kinds of cell; write blanks one way");
        }
    }
}
