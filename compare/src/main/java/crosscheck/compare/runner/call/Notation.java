package crosscheck.compare.runner.call;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.runner.PrintedGrids;
import crosscheck.puzzles.Grid;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a solver writes a board's cells.
 *
 * @param symbols the digits as characters, in order
 * @param blank a blank as a character
 * @param noNumber a blank as a number
 * @param first the first digit as a number
 * @param margin how many rows and columns come before the board: 1 where arrays count from 1
 * @param text how a whole board is laid out in one string
 */
record Notation(String symbols, char blank, int noNumber, int first, int margin, Text text) implements Serializable {
    private static final String STANDARD = PrintedGrids.SYMBOLS;

    /** LeetCode's dots, and zeros. */
    static final Notation USUAL = new Notation(STANDARD, '.', 0, 1, 0, Text.LINE);

    enum Text {
        LINE,
        ROWS,
        SPACED_ROWS,
        /** As in a contest: after a line that says how many puzzles follow. */
        COUNTED_ROWS,
        /** After a line with the side. */
        SIZED_ROWS,
        /** Numbers with commas between, so a blank is 0. */
        COMMA_ROWS
    }

    /** The notations to try where cells are numbers, likeliest first. */
    static List<Notation> ofNumbers() {
        return List.of(
                USUAL,
                new Notation(STANDARD, '.', -1, 1, 0, Text.LINE),
                new Notation(STANDARD, '.', 0, 1, 1, Text.LINE),
                new Notation(STANDARD, '.', -1, 0, 0, Text.LINE));
    }

    /** Those to try where cells are characters. */
    static List<Notation> ofCharacters(int side, List<Text> texts) {
        List<String> alphabets = side <= 9
                ? List.of(STANDARD)
                : List.of(
                        STANDARD,
                        "ABCDEFGHIJKLMNOPQRSTUVWXY",
                        "0123456789ABCDEFGHIJKLMNO",
                        "123456789:;<=>?@ABCDEFGHI",
                        "0123456789abcdefghijklmno");
        String blanks = texts.size() > 1 ? ".0-_" : ".0 -_*x\0";
        return blanks.chars()
                .boxed()
                .flatMap(blank -> alphabets.stream()
                        .filter(symbols -> symbols.substring(0, side).indexOf(blank) < 0)
                        .flatMap(symbols -> texts.stream()
                                .filter(text -> text != Text.COMMA_ROWS || blank == '0')
                                .map(text -> new Notation(symbols, (char) blank.intValue(), 0, 1, 0, text))))
                .toList();
    }

    char character(int digit) {
        return digit == 0 ? blank : symbols.charAt(digit - 1);
    }

    int number(int digit) {
        return digit == 0 ? noNumber : digit - 1 + first;
    }

    String row(Grid grid, int side, int row) {
        boolean spaced = text != Text.LINE && text != Text.ROWS;
        return IntStream.range(row * side, (row + 1) * side)
                .mapToObj(cell -> spaced && blank == '0'
                        ? Integer.toString(grid.digit(cell))
                        : String.valueOf(character(grid.digit(cell))))
                .collect(joining(text == Text.COMMA_ROWS ? "," : spaced ? " " : ""));
    }

    String whole(Grid grid, int side) {
        String head = text == Text.COUNTED_ROWS ? "1\n" : text == Text.SIZED_ROWS ? side + "\n" : "";
        return IntStream.range(0, side)
                .mapToObj(row -> row(grid, side, row))
                .collect(joining(text == Text.LINE ? "" : "\n", head, ""));
    }

    /** What is unusual about it, in phrases for users. */
    List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        if (noNumber != 0 || blank != '.') {
            remarks.add("blanks as "
                    + (noNumber != 0 ? Integer.toString(noNumber) : blank == 0 ? "'\\0'" : "'" + blank + "'"));
        }
        if (first == 0 || !symbols.equals(STANDARD)) {
            remarks.add("digits from " + (first == 0 ? "0" : "'" + symbols.charAt(0) + "'"));
        }
        if (margin > 0) {
            remarks.add("rows and columns from 1");
        }
        return remarks;
    }
}
