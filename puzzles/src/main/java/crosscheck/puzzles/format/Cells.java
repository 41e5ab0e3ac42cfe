package crosscheck.puzzles.format;

import static java.util.stream.Collectors.joining;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Cells as they were written, before an alphabet gives them a meaning.
 *
 * @param symbols a character per cell; a number above 9 stands as a character of Unicode's private area
 * @param separated whether each cell was written apart, as numbers are
 */
record Cells(String symbols, boolean separated) {
    static final Cells NONE = new Cells("", false);

    /** What people write for a blank, besides 0 and x, which some alphabets use as digits. */
    private static final String BLANKS = "._-*?·•–—";

    private static final List<String> BLANK_WORDS = List.of("", "-1", "..", "__", "--");
    private static final char NUMBER_ZERO = '\ue000';

    /** A cell per character. */
    static Cells run(String symbols) {
        return new Cells(symbols, false);
    }

    /** A cell per word: a symbol, a number, or nothing or -1 for a blank. */
    static Cells of(List<String> words) {
        char[] symbols = new char[words.size()];
        for (int i = 0; i < symbols.length; i++) {
            symbols[i] = symbol(words.get(i));
            if (symbols[i] == 0) {
                throw new BadInputException(Words.quote(words.get(i)) + " is neither a digit nor a blank");
            }
        }
        return new Cells(new String(symbols), true);
    }

    /** The cells in a string, which may be drawn: its words if each is a cell, and otherwise its characters. */
    static Cells in(String text) {
        String rows = text.indexOf('\n') < 0
                ? text
                : text.lines()
                        .filter(line -> !Row.isRule(line) || line.matches("[-_* ]*"))
                        .collect(joining(" "));
        List<String> words = Words.split(rows, Row.PUNCTUATION + "/");
        return areCells(words) ? of(words) : run(String.join("", words));
    }

    /** Whether each word is a cell. Up to six pairs, as in 12 34 56, are groups of two cells. */
    static boolean areCells(List<String> words) {
        boolean pairs = words.size() <= 6 && words.stream().allMatch(word -> word.length() == 2 && !word.equals("-1"));
        return words.size() >= Layout.MIN_SIDE && !pairs && words.stream().allMatch(Cells::isCell);
    }

    static boolean isCell(String word) {
        return symbol(word) != 0;
    }

    static boolean isBlank(char symbol) {
        return symbol == '.' || symbol == '0' || (!Words.isDigit(symbol) && (BLANKS + "xX").indexOf(symbol) >= 0);
    }

    /** How many of the characters are digits or blanks. */
    static int plainCount(String text) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            count += Words.isDigit(text.charAt(i)) || isBlank(text.charAt(i)) || number(text.charAt(i)) > 0 ? 1 : 0;
        }
        return count;
    }

    /** Whether nearly all of the text is digits and blanks. */
    static boolean isPlain(String text) {
        return plainCount(text) * 8 >= text.length() * 7;
    }

    /** The number above 9 that a symbol stands for, or 0. */
    static int number(char symbol) {
        return symbol > NUMBER_ZERO && symbol <= NUMBER_ZERO + 99 ? symbol - NUMBER_ZERO : 0;
    }

    /** What a symbol counts as where 1 to 9 go on with A; or -1. */
    static int value(char symbol) {
        return number(symbol) > 0 ? number(symbol) : Character.digit(symbol, 36);
    }

    /** The symbol of a word, or 0 if it is no cell. */
    static char symbol(String word) {
        if (word.length() == 1) {
            return word.charAt(0);
        }
        // Spreadsheets and data frames write 5 as 5.0.
        String whole = word.endsWith(".0") ? word.substring(0, word.length() - 2) : word;
        if (whole.length() > 2 || !Words.isNumber(whole)) {
            return BLANK_WORDS.contains(word) ? '.' : 0;
        }
        int number = Integer.parseInt(whole);
        return (char) (number <= 9 ? '0' + number : NUMBER_ZERO + number);
    }

    int count() {
        return symbols.length();
    }

    boolean has(IntPredicate test) {
        for (int i = 0; i < count(); i++) {
            if (test.test(symbols.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** Whether there is no blank. Above 9x9, 0 and X are digits unless they make one symbol too many. */
    boolean isFull(int side) {
        return !has(c -> isBlank((char) c))
                || (side > 9
                        && !has(c -> BLANKS.indexOf(c) >= 0)
                        && symbols.chars().distinct().count() == side);
    }

    /** Whether these cells have every given of those. */
    boolean keeps(Cells givens) {
        return count() == givens.count()
                && IntStream.range(0, count())
                        .allMatch(i -> isBlank(givens.symbols.charAt(i))
                                || symbols.regionMatches(true, i, givens.symbols, i, 1));
    }

    /** Whether most rows of this width repeat a digit, as maps of regions, cages and dots do, and puzzles do not. */
    boolean repeats(int width) {
        int rows = 0;
        for (int cell = 0; cell < count(); cell++) {
            int first = cell - cell % width;
            if (!isBlank(symbols.charAt(cell)) && symbols.indexOf(symbols.charAt(cell), first) < cell) {
                rows++;
                cell = first + width - 1;
            }
        }
        return rows * width * 2 > count();
    }

    /** Whether a digit stands twice in a column, or in a square box of this side. */
    boolean clashes(int side, int box) {
        for (int a = 0; a < count(); a++) {
            char symbol = symbols.charAt(a);
            for (int b = isBlank(symbol) ? -1 : symbols.indexOf(symbol, a + 1);
                    b > 0;
                    b = symbols.indexOf(symbol, b + 1)) {
                if (a % side == b % side || (a / side / box == b / side / box && a % side / box == b % side / box)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether most cells repeat the one before or above them, as in a map of regions or cages. */
    boolean isMap(int side) {
        int touching = 0;
        for (int cell = 1; cell < count(); cell++) {
            char mark = symbols.charAt(cell);
            boolean touches = mark == symbols.charAt(cell - 1) || (cell >= side && mark == symbols.charAt(cell - side));
            touching += touches && mark != '.' ? 1 : 0;
        }
        return touching * 2 > count() && Words.count(symbols, '0') <= side;
    }

    boolean isRegionMap(int side) {
        return isMap(side) && !has(mark -> Words.count(symbols, (char) mark) != side);
    }
}
