package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Variant;
import crosscheck.puzzles.format.core.Words;
import java.util.Optional;
import java.util.Set;

/**
 * What the user says where a file is ambiguous.
 *
 * @param symbols the symbols for the digits, in order
 * @param variants the extra rules of each puzzle whose format cannot state them; an empty set says that there are none
 */
public record ReadOptions(
        Optional<String> symbols, Optional<BoxShape> box, Optional<Format> format, Optional<Set<Variant>> variants) {
    public static final ReadOptions DEFAULT = new ReadOptions(Optional.empty(), Optional.empty());

    private static final String RESERVED = ".,;:|#=\"'";

    public ReadOptions {
        if (symbols.isPresent()) {
            requireUsable(symbols.get());
        }
    }

    public ReadOptions(Optional<String> symbols, Optional<BoxShape> box) {
        this(symbols, box, Optional.empty(), Optional.empty());
    }

    static void requireUsable(String symbols) {
        if (symbols.length() < Layout.MIN_SIDE || symbols.length() > Layout.MAX_SIDE) {
            throw new BadInputException("the symbols are a character per digit, " + Layout.MIN_SIDE + " to "
                    + Layout.MAX_SIDE + " in all, as in 0123456789ABCDEF; found " + symbols.length());
        }
        for (int i = 0; i < symbols.length(); i++) {
            char symbol = symbols.charAt(i);
            if (Words.isSpace(symbol) || Character.isSurrogate(symbol) || RESERVED.indexOf(symbol) >= 0) {
                throw new BadInputException("a symbol cannot be a space, an emoji or one of " + RESERVED);
            }
            if (symbols.indexOf(symbol) < i) {
                throw new BadInputException("the symbols list '" + symbol + "' twice");
            }
        }
    }
}
