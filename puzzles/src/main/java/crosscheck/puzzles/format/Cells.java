package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import java.util.List;

/**
 * Cells as they were written, before an alphabet gives them a meaning.
 *
 * @param symbols a character per cell; a number above 9 stands as a character of Unicode's private area
 * @param separated whether each cell was written apart, as numbers are
 */
record Cells(String symbols, boolean separated) {
    static final Cells NONE = new Cells("", false);

    /** What people write for a blank, besides 0 and x, which some alphabets use as digits. */
    static final String BLANKS = "._-*?·•–—";

    private static final char NUMBER_ZERO = '\ue000';
    private static final int LARGEST_NUMBER = 999;

    /** A cell per character. */
    static Cells run(String symbols) {
        return new Cells(symbols, false);
    }

    /** A cell per word: a symbol, a number, or nothing or -1 for a blank. */
    static Cells of(List<String> words) {
        StringBuilder symbols = new StringBuilder(words.size());
        for (String word : words) {
            int symbol = symbol(word.strip());
            if (symbol < 0) {
                throw new BadInputException(quote(word) + " is neither a digit nor a blank");
            }
            symbols.append((char) symbol);
        }
        return new Cells(symbols.toString(), true);
    }

    /** This many cells: the words of the text if it has one for each, and otherwise its characters. */
    static Cells split(String text, int expected) {
        List<String> words = Words.split(text, " ,|");
        Cells characters = run(String.join("", words));
        boolean numbers = words.size() > 1
                && (words.size() == expected || words.stream().allMatch(word -> word.length() <= 2))
                && (characters.count() != expected || words.size() == expected || expected > 81);
        return numbers ? of(words) : characters;
    }

    static Cells join(List<Cells> rows) {
        StringBuilder symbols = new StringBuilder();
        boolean separated = true;
        for (Cells row : rows) {
            symbols.append(row.symbols);
            separated &= row.separated;
        }
        return new Cells(symbols.toString(), separated);
    }

    /** Whether the word could be one cell. */
    static boolean isCell(String word) {
        return symbol(word) >= 0;
    }

    static boolean isBlank(char symbol) {
        return symbol == '0' || symbol == 'x' || symbol == 'X' || BLANKS.indexOf(symbol) >= 0;
    }

    /** The number above 9 that a symbol stands for, or 0. */
    static int number(char symbol) {
        return symbol > NUMBER_ZERO && symbol <= NUMBER_ZERO + LARGEST_NUMBER ? symbol - NUMBER_ZERO : 0;
    }

    /** A user's text, short enough for a message. */
    static String quote(String text) {
        return "'" + (text.length() > 24 ? text.substring(0, 20) + "..." : text) + "'";
    }

    private static int symbol(String word) {
        if (word.length() == 1) {
            return word.charAt(0);
        }
        if (word.isEmpty() || word.equals("-1") || word.equals("..") || word.equals("__") || word.equals("--")) {
            return '.';
        }
        // Spreadsheets and data frames write 5 as 5.0.
        String whole = word.endsWith(".0") ? word.substring(0, word.length() - 2) : word;
        if (whole.length() > 2 || !Words.isNumber(whole)) {
            return -1;
        }
        int number = Integer.parseInt(whole);
        return number <= 9 ? '0' + number : NUMBER_ZERO + number;
    }

    int count() {
        return symbols.length();
    }

    Cells slice(int from, int to) {
        return new Cells(symbols.substring(from, to), separated);
    }
}
