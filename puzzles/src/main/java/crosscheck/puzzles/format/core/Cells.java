package crosscheck.puzzles.format.core;

import static java.util.stream.Collectors.joining;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Cells as they were written, before an alphabet gives them a meaning.
 *
 * @param symbols a character per cell; a number above 9 stands as a character of Unicode's private area
 * @param separated whether each cell was written apart, as numbers are
 */
public record Cells(String symbols, boolean separated) {
    public static final Cells NONE = new Cells("", false);

    /** What people write for a blank, besides 0 and x, which some alphabets use as digits. */
    private static final String BLANKS = "._-*?·•–—";

    private static final List<String> BLANK_WORDS = List.of("", "-1", "..", "__", "--");
    private static final char NUMBER_ZERO = '\ue000';

    /** A cell per character. */
    public static Cells run(String symbols) {
        return new Cells(symbols, false);
    }

    /** A cell per word: a symbol, a number, or nothing or -1 for a blank. */
    public static Cells of(List<String> words) {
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
    public static Cells in(String text) {
        String rows = text.indexOf('\n') < 0
                ? text
                : text.lines()
                        .filter(line -> !Row.isRule(line) || line.matches("[-_* ]*"))
                        .collect(joining(" "));
        List<String> words = Words.split(rows, Row.PUNCTUATION + "/");
        return areCells(words) ? of(words) : run(String.join("", words));
    }

    /** Whether each word is a cell. Up to six pairs, as in 12 34 56, are groups of two cells. */
    public static boolean areCells(List<String> words) {
        boolean pairs = words.size() <= 6;
        for (String word : words) {
            if (symbol(word) == 0) {
                return false;
            }
            pairs &= word.length() == 2 && !word.equals("-1");
        }
        return words.size() >= Layout.MIN_SIDE && !pairs;
    }

    /** The symbol of a word, or 0 if it is no cell. */
    public static char symbol(String word) {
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

    public static boolean isBlank(int symbol) {
        return symbol == '.' || symbol == '0' || (!Words.isDigit(symbol) && (BLANKS + "xX").indexOf(symbol) >= 0);
    }

    /** The number above 9 that a symbol stands for, or 0. */
    public static int number(int symbol) {
        return symbol > NUMBER_ZERO && symbol <= NUMBER_ZERO + 99 ? symbol - NUMBER_ZERO : 0;
    }

    /** What a symbol counts as where 1 to 9 go on with A; or -1. */
    public static int value(int symbol) {
        return number(symbol) > 0 ? number(symbol) : Character.digit(symbol, 36);
    }

    /** A symbol's digit in this alphabet, in either case, or among numbers if it is empty. A blank is 0, and others -1. */
    public static int digit(int symbol, String alphabet) {
        String known = alphabet.isEmpty() ? "123456789" : alphabet;
        int place = known.indexOf(symbol);
        if (place < 0 && Character.isLetter(symbol)) {
            place = Math.max(
                    known.indexOf(Character.toUpperCase(symbol)), known.indexOf(Character.toLowerCase(symbol)));
        }
        return place >= 0
                ? place + 1
                : isBlank(symbol) ? 0 : alphabet.isEmpty() && number(symbol) > 0 ? number(symbol) : -1;
    }

    public int count() {
        return symbols.length();
    }

    public int count(IntPredicate test) {
        int count = 0;
        for (int i = 0; i < count(); i++) {
            count += test.test(symbols.charAt(i)) ? 1 : 0;
        }
        return count;
    }

    public boolean has(IntPredicate test) {
        for (int i = 0; i < count(); i++) {
            if (test.test(symbols.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    public int side() {
        return (int) Math.sqrt(count());
    }

    /** Whether there are as many as some board has. */
    public boolean isSquare() {
        return side() * side() == count() && side() >= Layout.MIN_SIDE && side() <= Layout.MAX_SIDE;
    }

    /** Whether nearly all are numbers and blanks. */
    public boolean isPlain() {
        return count(c -> Words.isDigit(c) || isBlank(c) || number(c) > 0) * 8 >= count() * 7;
    }

    /** Whether there is no blank. Above 9x9, 0 and X are digits unless they make one symbol too many. */
    public boolean isFull() {
        return !has(Cells::isBlank)
                || (side() > 9
                        && !has(c -> BLANKS.indexOf(c) >= 0)
                        && symbols.chars().distinct().count() == side());
    }

    public int givens() {
        return count(c -> !isBlank(c));
    }

    /** Whether these cells have every given of those. */
    public boolean keeps(Cells other) {
        return count() == other.count() && IntStream.range(0, count()).allMatch(i -> other.admits(this, i));
    }

    /** Whether no cell has one given here and another there. */
    public boolean agrees(Cells other) {
        return count() == other.count()
                && IntStream.range(0, count()).allMatch(i -> other.admits(this, i) || admits(other, i));
    }

    private boolean admits(Cells other, int cell) {
        return isBlank(symbols.charAt(cell)) || symbols.regionMatches(true, cell, other.symbols, cell, 1);
    }

    /** Whether a row or a column has a given twice. */
    public boolean clash() {
        int side = side();
        return repeats(cell -> cell / side) + repeats(cell -> cell % side) > 0;
    }

    /** How many givens repeat an earlier one of their house. The function numbers each cell's house. */
    public int repeats(IntUnaryOperator house) {
        BitSet seen = new BitSet();
        int repeats = 0;
        for (int cell = 0; cell < count(); cell++) {
            char symbol = symbols.charAt(cell);
            if (!isBlank(symbol)) {
                // The place where a symbol first stands numbers it.
                int pair = house.applyAsInt(cell) * count() + symbols.indexOf(symbol);
                repeats += seen.get(pair) ? 1 : 0;
                seen.set(pair);
            }
        }
        return repeats;
    }

    /**
     * Whether the symbols mark regions, cages or dots, rather than give digits. Marks are of few kinds, or nearly every
     * other one repeats in its row. Even a badly mistyped puzzle has fewer repeats than that.
     */
    public boolean areMarks(int width) {
        int repeats = repeats(cell -> cell / width);
        boolean fewKinds =
                repeats > 0 && givens() >= width && symbols.chars().distinct().count() * 2 <= width;
        return fewKinds || (repeats * 2 >= width && repeats * (has(Cells::isBlank) ? 5 : 8) >= givens() * 2);
    }

    /** Whether they part the board into equal regions, in which hardly a cell stands alone. */
    public boolean areRegions() {
        int side = side();
        return symbols.indexOf('.') < 0
                && !has(mark -> count(c -> c == mark) != side)
                && IntStream.range(0, count()).filter(this::standsAlone).count() * 16 < count();
    }

    private boolean standsAlone(int cell) {
        return IntStream.of(cell - side(), cell - 1, cell + 1, cell + side())
                .noneMatch(near -> near >= 0 && near < count() && symbols.charAt(near) == symbols.charAt(cell));
    }
}
