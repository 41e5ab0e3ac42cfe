package crosscheck.compare.submission.entry;

import static java.util.stream.Collectors.joining;

import crosscheck.puzzles.Grid;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a solver wants a board of one side written.
 *
 * @param blank a number, a character as text, or null
 * @param symbols the digits as characters, in order; or empty text if they are numbers
 * @param first the first digit as a number
 */
public record BoardNotation(int side, Shape shape, @Nullable Object blank, String symbols, int first)
        implements Serializable {
    static final String STANDARD = "123456789ABCDEFGHIJKLMNOP";

    private static final List<String> ALPHABETS = List.of(
            STANDARD,
            "ABCDEFGHIJKLMNOPQRSTUVWXY",
            "0123456789ABCDEFGHIJKLMNO",
            "123456789:;<=>?@ABCDEFGHI",
            "0123456789abcdefghijklmno");

    public enum Shape {
        ROWS,
        /** After a row and a column that are not used. */
        ROWS_FROM_ONE,
        NUMPY,
        FLAT,
        /** The rest are text. */
        LINE,
        LINES,
        SPACED_LINES,
        /** As in a contest: after a line that says how many puzzles follow. */
        COUNTED_LINES,
        /** After a line with the side. */
        SIZED_LINES,
        COMMA_LINES
    }

    /** The notations that a value of this type may be in, likeliest first. */
    static List<BoardNotation> suiting(ValueType type, int side) {
        return switch (type) {
            case NUMBER_ROWS ->
                List.of(
                        numbers(side, Shape.ROWS, 0, 1),
                        numbers(side, Shape.ROWS, -1, 1),
                        numbers(side, Shape.ROWS_FROM_ONE, 0, 1),
                        numbers(side, Shape.ROWS, -1, 0),
                        numbers(side, Shape.ROWS, side + 1, 1));
            case NUMBERS ->
                List.of(
                        numbers(side, Shape.FLAT, 0, 1),
                        numbers(side, Shape.FLAT, -1, 1),
                        numbers(side, Shape.FLAT, -1, 0));
            case CHARACTER_ROWS -> characters(side, ".0 -_*x\0", List.of(Shape.ROWS));
            case CHARACTERS -> characters(side, ".0 -_*x\0", List.of(Shape.FLAT));
            case TEXT -> characters(side, ".0-_", List.copyOf(EnumSet.range(Shape.LINE, Shape.COMMA_LINES)));
            default ->
                Ranked.pairs(
                        List.of(
                                suiting(ValueType.NUMBER_ROWS, side),
                                suiting(ValueType.CHARACTER_ROWS, side),
                                characters(side, ".0-", List.of(Shape.LINE, Shape.LINES, Shape.SPACED_LINES)),
                                List.of(
                                        numbers(side, Shape.NUMPY, 0, 1),
                                        numbers(side, Shape.ROWS, null, 1),
                                        numbers(side, Shape.FLAT, 0, 1),
                                        numbers(side, Shape.ROWS, ".", 1),
                                        new BoardNotation(side, Shape.FLAT, null, STANDARD, 1))),
                        notations -> notations);
        };
    }

    private static BoardNotation numbers(int side, Shape shape, @Nullable Object blank, int first) {
        return new BoardNotation(side, shape, blank, "", first);
    }

    /** Where something stands between the cells of a text, a 0 goes with numbers. */
    private static List<BoardNotation> characters(int side, String blanks, List<Shape> shapes) {
        List<BoardNotation> all = new ArrayList<>();
        for (String blank : blanks.split("", blanks.length())) {
            for (String symbols : side <= 9 ? List.of(STANDARD) : ALPHABETS) {
                for (Shape shape : shapes) {
                    if (shape.compareTo(Shape.SPACED_LINES) >= 0 && blank.equals("0")) {
                        all.add(numbers(side, shape, "0", 1));
                    } else if (shape != Shape.COMMA_LINES
                            && !symbols.substring(0, side).contains(blank)) {
                        all.add(new BoardNotation(side, shape, blank, symbols, 1));
                    }
                }
            }
        }
        return all.stream().distinct().toList();
    }

    /** Whether it is rows with LeetCode's dots, or with zeros. */
    public boolean isUsual() {
        return equals(numbers(side, Shape.ROWS, 0, 1)) || equals(new BoardNotation(side, Shape.ROWS, ".", STANDARD, 1));
    }

    public boolean hasCharacters() {
        return !symbols.isEmpty();
    }

    /** Whether the two differ only in what depends on the side. */
    boolean isLike(BoardNotation other) {
        return shape == other.shape
                && Objects.equals(blank, other.blank)
                && first == other.first
                && hasCharacters() == other.hasCharacters();
    }

    public int margin() {
        return shape == Shape.ROWS_FROM_ONE ? 1 : 0;
    }

    @Nullable
    Object cell(int digit) {
        return digit == 0
                ? blank
                : hasCharacters() ? symbols.substring(digit - 1, digit) : (Object) (digit - 1 + first);
    }

    /** The board as nested lists, or as text. */
    Object board(Grid grid) {
        List<List<@Nullable Object>> rows = IntStream.range(-margin(), side)
                .mapToObj(row -> IntStream.range(-margin(), side)
                        .mapToObj(column -> cell(row < 0 || column < 0 ? 0 : grid.digit(row * side + column)))
                        .toList())
                .toList();
        return switch (shape) {
            case ROWS, ROWS_FROM_ONE, NUMPY -> rows;
            case FLAT -> rows.stream().flatMap(List::stream).toList();
            case LINE -> text(rows, "", "");
            case LINES -> text(rows, "", "\n");
            case SPACED_LINES -> text(rows, " ", "\n");
            case COUNTED_LINES -> "1\n" + text(rows, " ", "\n");
            case SIZED_LINES -> side + "\n" + text(rows, " ", "\n");
            case COMMA_LINES -> text(rows, ",", "\n");
        };
    }

    private static String text(List<List<@Nullable Object>> rows, String gap, String lineBreak) {
        return rows.stream()
                .map(row -> row.stream().map(String::valueOf).collect(joining(gap)))
                .collect(joining(lineBreak));
    }

    /** What stands for its type, in a language that has none. */
    String shapeInWords() {
        String cells = hasCharacters() ? "characters" : "numbers";
        return switch (shape) {
            case ROWS, ROWS_FROM_ONE -> "rows of " + cells;
            case NUMPY -> "numpy array";
            case FLAT -> "list of " + cells;
            default -> "text";
        };
    }

    /** What is unusual about it, in phrases for users. */
    List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        if (!Objects.equals(blank, hasCharacters() ? "." : (Object) 0)) {
            remarks.add("blanks as " + (blank instanceof String text ? "'" + text.replace("\0", "\\0") + "'" : blank));
        }
        if (first == 0 || !STANDARD.startsWith(symbols)) {
            remarks.add("digits from " + (first == 0 ? "0" : "'" + symbols.charAt(0) + "'"));
        }
        if (margin() > 0) {
            remarks.add("rows and columns from 1");
        }
        return remarks;
    }
}
