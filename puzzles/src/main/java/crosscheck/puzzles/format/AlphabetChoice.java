package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import java.util.Locale;

/** Tells from the symbols that a puzzle uses whether its digits start at 1, at 0 or at A, or are numbers. */
final class AlphabetChoice {
    private static final String ORDER = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    // A set of symbols has a bit for each one of ORDER, and then these.
    private static final long ZERO = 1;
    private static final long ONE_TO_NINE = 0x3FE;
    private static final long X = 1L << ORDER.indexOf('X');
    private static final long LETTERS = (1L << ORDER.length()) - (1L << 10);
    private static final long BLANK = 1L << 36;
    private static final long UPPER_CASE = 1L << 37;
    private static final long NUMBER = 1L << 38;
    private static final long[] ASCII = new long[128];

    static {
        for (char symbol = 0; symbol < ASCII.length; symbol++) {
            ASCII[symbol] = bits(symbol);
        }
    }

    /** What an earlier puzzle of the file settled. */
    private Alphabet earlier = Alphabet.NUMBERS;

    Alphabet of(int side, Cells givens, Cells solution) {
        long used = used(givens);
        if (side > 9) {
            long inSolution = used(solution);
            boolean complete = Long.bitCount(inSolution & (BLANK - 1)) == side;
            used |= complete || (inSolution & NUMBER) != 0 ? inSolution : 0;
        }
        boolean numbers = side > 9 && givens.separated() && (used & LETTERS & ~X) == 0;
        if (numbers || (side > 9 && (used & NUMBER) != 0)) {
            return numbers(side, givens, used);
        }
        Alphabet alphabet = side <= 9 ? small(side, used) : large(side, givens, used);
        if (side > 9) {
            earlier = alphabet;
        }
        return alphabet;
    }

    private static Alphabet numbers(int side, Cells givens, long used) {
        if (has(used, ZERO | BLANK) && givens.symbols().chars().noneMatch(c -> Cells.number((char) c) == side)) {
            throw new BadInputException("0 stands beside another blank, and there is no " + side
                    + ", so 0 may be a digit; number the digits from 1, and write every blank one way");
        }
        return Alphabet.NUMBERS;
    }

    private static Alphabet small(int side, long used) {
        if ((used & ONE_TO_NINE) == 0 && (used & LETTERS & ~X) != 0) {
            return cased(10, side, used);
        }
        if (has(used, ZERO | BLANK) && !has(used, 1L << side)) {
            throw zeroIsOpen(side);
        }
        return Alphabet.standard(side);
    }

    private Alphabet large(int side, Cells givens, long used) {
        if (side >= ORDER.length()) {
            throw new BadInputException("a board of side " + side + " needs numbers with spaces between, or --symbols");
        }
        boolean top = has(used, 1L << side);
        boolean sameSide = earlier.symbols().length() == side;
        if ((used & ONE_TO_NINE) == 0 && (used & LETTERS & ~X) != 0 && side <= 26) {
            return letters(side, givens, used);
        }
        if (has(used, ZERO | BLANK)) {
            if (top) {
                throw zeroIsOpen(side);
            }
            return cased(0, side, used);
        }
        if (!top && sameSide && !earlier.symbols().regionMatches(true, 0, "A", 0, 1)) {
            return earlier;
        }
        if (!top && has(used, ZERO) && (used & ONE_TO_NINE) != 0) {
            throw zeroIsOpen(side);
        }
        return cased(1, side, used);
    }

    private static Alphabet letters(int side, Cells givens, long used) {
        Alphabet letters = cased(10, side, used);
        if (letters.digit('X') > 0
                && givens.symbols().chars().filter(c -> c == 'x' || c == 'X').count() > side) {
            throw new BadInputException(
                    "X is a digit of this board, but seems to mark blanks too; write those as dots");
        }
        return letters;
    }

    private static Alphabet cased(int first, int side, long used) {
        String symbols = ORDER.substring(first, first + side);
        boolean lower = (used & LETTERS & ~X) != 0 && !has(used, UPPER_CASE);
        return new Alphabet(lower ? symbols.toLowerCase(Locale.ROOT) : symbols);
    }

    private static BadInputException zeroIsOpen(int side) {
        return new BadInputException("0 may be a blank or a digit here; say which with --symbols "
                + ORDER.substring(1, side + 1) + " or --symbols " + ORDER.substring(0, side));
    }

    private static boolean has(long used, long wanted) {
        return (used & wanted) == wanted;
    }

    private static long used(Cells cells) {
        String symbols = cells.symbols();
        long used = 0;
        for (int i = 0; i < symbols.length(); i++) {
            char symbol = symbols.charAt(i);
            used |= symbol < ASCII.length ? ASCII[symbol] : bits(symbol);
        }
        return used;
    }

    private static long bits(char symbol) {
        int place = ORDER.indexOf(Character.toUpperCase(symbol));
        if (place < 0) {
            return Cells.number(symbol) > 0 ? NUMBER : Cells.isBlank(symbol) ? BLANK : 0;
        }
        if (1L << place == X) {
            return X | BLANK;
        }
        return 1L << place | (Character.isUpperCase(symbol) ? UPPER_CASE : 0);
    }
}
