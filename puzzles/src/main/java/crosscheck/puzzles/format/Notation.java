package crosscheck.puzzles.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives one file's cells their meaning: it settles the alphabet and the boxes, or says which option would. */
final class Notation {
    /** The sides that a count of cells implies. With more, a puzzle cut short could pass for a smaller one. */
    static final List<Integer> BARE_SIDES = List.of(4, 6, 9, 12, 16, 25);

    private static final byte[] DOTTED = usualTable('.');
    private static final byte[] ZEROED = usualTable('0');

    private final ReadOptions options;
    private final AlphabetChoice choice = new AlphabetChoice();
    private Alphabet tabled = Alphabet.NUMBERS;
    private byte[] asciiDigits = table(tabled);

    Notation(ReadOptions options) {
        this.options = options;
    }

    /** The side that the user's options state, or 0. */
    int statedSide() {
        if (options.box().isPresent()) {
            return options.box().get().side();
        }
        return options.symbols().orElse("").length();
    }

    boolean statesBox() {
        return options.box().isPresent();
    }

    /** Whether the row holds digits, in a usual alphabet or in the symbols that the user named. */
    boolean couldRead(Row row) {
        Alphabet named = new Alphabet(options.symbols().orElse(""));
        return row.isPlausible()
                || (row.width() == statedSide()
                        && row.digits().stream()
                                .allMatch(word -> word.length() == 1 && named.digit(word.charAt(0)) > 0));
    }

    /** The sides that a bare run of cells may have, smallest first. */
    List<Integer> sides() {
        return statedSide() == 0 ? BARE_SIDES : List.of(statedSide());
    }

    /** The side of a bare run of this many cells, or 0. */
    int sideOf(int cellCount) {
        int side = (int) Math.sqrt(cellCount);
        return side * side == cellCount && sides().contains(side) ? side : 0;
    }

    /** The layout of a board whose file does not show its boxes. */
    Layout layout(int side) {
        if (options.box().isEmpty()) {
            return Layout.classic(side);
        }
        BoxShape box = options.box().get();
        if (box.side() != side) {
            throw new BadInputException("--box " + box + " does not fit a board of side " + side);
        }
        return Layout.boxes(box);
    }

    /** The puzzle with these givens. */
    Entry.Valid read(Origin origin, Layout layout, Cells givens, Cells solution) {
        if (givens.count() != layout.cellCount()) {
            throw new BadInputException(
                    "found " + givens.count() + " cells, but a " + layout + " board has " + layout.cellCount());
        }
        Alphabet alphabet = alphabet(layout.side(), givens, solution);
        byte[] digits = digits(alphabet, givens);
        for (int cell = 0; cell < digits.length; cell++) {
            if (digits[cell] < 0) {
                throw strangeSymbol(layout, alphabet, cell, givens.symbols().charAt(cell));
            }
        }
        return new Entry.Valid(origin, Puzzle.of(layout, Grid.of(digits)), alphabet, stored(alphabet, solution));
    }

    /** The puzzle in a run of 1 to 9 with one kind of blank, read in one pass; null for anything else. */
    @Nullable
    Entry readUsual(Origin origin, Layout layout, String cells) {
        if (layout.side() != 9 || options.symbols().isPresent()) {
            return null;
        }
        byte[] table = cells.indexOf('.') >= 0 ? DOTTED : ZEROED;
        byte[] digits = cells.getBytes(ISO_8859_1);
        int signs = 0;
        for (int cell = 0; cell < digits.length; cell++) {
            digits[cell] = table[digits[cell] & 0xff];
            signs |= digits[cell];
        }
        return signs < 0
                ? null
                : new Entry.Valid(origin, Puzzle.of(layout, Grid.of(digits)), Alphabet.standard(9), Optional.empty());
    }

    private static byte[] usualTable(char blank) {
        byte[] digits = new byte[256];
        for (int symbol = 0; symbol < digits.length; symbol++) {
            digits[symbol] = (byte) (symbol == blank ? 0 : symbol >= '1' && symbol <= '9' ? symbol - '0' : -1);
        }
        return digits;
    }

    /** A stored solution. Its faults are the checker's to find, so a strange symbol is read as a blank. */
    Optional<Grid> stored(Alphabet alphabet, Cells solution) {
        if (solution.count() == 0) {
            return Optional.empty();
        }
        byte[] digits = digits(alphabet, solution);
        return Optional.of(Grid.of(digits.length, cell -> Math.max(0, digits[cell])));
    }

    private Alphabet alphabet(int side, Cells givens, Cells solution) {
        if (options.symbols().isEmpty()) {
            return choice.of(side, givens, solution);
        }
        String symbols = options.symbols().get();
        if (symbols.length() != side) {
            throw new BadInputException(
                    "there are " + symbols.length() + " symbols, but this board has " + side + " digits");
        }
        return symbols.equals(tabled.symbols()) ? tabled : new Alphabet(symbols);
    }

    /** Each cell's digit, or -1. A table, kept from one puzzle to the next, serves the ASCII symbols. */
    private byte[] digits(Alphabet alphabet, Cells cells) {
        if (!alphabet.symbols().equals(tabled.symbols())) {
            tabled = alphabet;
            asciiDigits = table(alphabet);
        }
        byte[] table = asciiDigits;
        String symbols = cells.symbols();
        byte[] digits = new byte[symbols.length()];
        for (int cell = 0; cell < digits.length; cell++) {
            char symbol = symbols.charAt(cell);
            digits[cell] = symbol < table.length ? table[symbol] : (byte) alphabet.digit(symbol);
        }
        return digits;
    }

    private static byte[] table(Alphabet alphabet) {
        byte[] digits = new byte[128];
        for (char symbol = 0; symbol < digits.length; symbol++) {
            digits[symbol] = (byte) alphabet.digit(symbol);
        }
        return digits;
    }

    private static BadInputException strangeSymbol(Layout layout, Alphabet alphabet, int cell, char symbol) {
        String shown = Cells.number(symbol) > 0 ? Integer.toString(Cells.number(symbol)) : "'" + symbol + "'";
        String digits = alphabet.symbols().isEmpty() ? "1 to " + layout.side() : alphabet.symbols();
        String advice = symbol == '\ufffd'
                ? "; save the file as UTF-8"
                : Character.isLetter(symbol) ? "; --symbols names other digits" : "";
        return new BadInputException(layout.cellName(cell) + " holds " + shown + ", which is neither a digit (" + digits
                + ") nor a blank" + advice);
    }
}
