package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.util.List;
import java.util.stream.IntStream;

/** The candidates of a 9x9 board: as 729 characters, nine per cell, or as a list of digits per cell. */
final class Pencilmarks {
    static final int LENGTH = 9 * 9 * 9;

    private Pencilmarks() {}

    /** Each cell's candidates, from characters that are each their digit or else a blank. */
    static List<Long> read(String text) {
        for (int i = 0; i < LENGTH; i++) {
            if (text.charAt(i) != '1' + i % 9 && !Cells.isBlank(text.charAt(i))) {
                throw new BadInputException(
                        "the pencilmarks of " + Layout.classic(9).cellName(i / 9) + " have '" + text.charAt(i)
                                + "' in the place of " + (i % 9 + 1) + "; a 27x27 board needs --box");
            }
        }
        return IntStream.range(0, 81)
                .mapToObj(cell -> digits(text.substring(9 * cell, 9 * cell + 9)))
                .toList();
    }

    static String write(Puzzle puzzle) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < LENGTH; i++) {
            text.append(puzzle.allows(i / 9, i % 9 + 1) ? (char) ('1' + i % 9) : '.');
        }
        return text.toString();
    }

    /** Whether the word is digits in rising order, as 147 is. */
    static boolean isList(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) <= (i == 0 ? '0' : word.charAt(i - 1)) || word.charAt(i) > '9') {
                return false;
            }
        }
        return !word.isEmpty();
    }

    /** The set of the digits in this text. */
    static long digits(String text) {
        return text.chars()
                .filter(c -> c >= '1' && c <= '9')
                .mapToLong(c -> Digits.of(c - '0'))
                .reduce(0, (a, b) -> a | b);
    }
}
