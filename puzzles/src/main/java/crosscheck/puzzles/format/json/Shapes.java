package crosscheck.puzzles.format.json;

import static java.util.stream.Collectors.toSet;

import crosscheck.puzzles.Layout;
import crosscheck.puzzles.format.core.Cells;
import crosscheck.puzzles.format.core.Prose;
import crosscheck.puzzles.format.core.Row;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells what a parsed value is from its shape: a board, a list of boards, other data, or prose. */
final class Shapes {
    private static final Pattern LISTED_DATA =
            Pattern.compile("(?i)\\w?-?\\d+|true|\\W{1,2}|\\W*\\d\\d?\\W+\\d\\d?\\W*");
    private static final Pattern CELL_KEY = Pattern.compile("(?i)[a-z]?\\d\\d?|\\W*\\d\\d?[\\W_]+\\d\\d?\\W*");

    private Shapes() {}

    /** Whether an array's first element is a whole board or more, rather than a cell or a row. */
    static boolean isWhole(Object first) {
        return first instanceof Map
                || hasRows(first)
                || width(first) > Layout.MAX_SIDE
                || (first instanceof List<?> list && !list.isEmpty() && list.get(0) instanceof Map);
    }

    /** Whether the elements are whole boards. Those of 16 or 36 cells are, unless they make a square or nearly. */
    static boolean listsBoards(List<?> list) {
        int width = list.isEmpty() ? 0 : width(list.get(0));
        return !list.isEmpty()
                && (isWhole(list.get(0)) || ((width == 16 || width == 36) && Math.abs(list.size() - width) > 1));
    }

    static boolean hasRows(Object value) {
        return value instanceof List<?> list
                && !list.isEmpty()
                && (list.get(0) instanceof List
                        || (list.get(0) instanceof String text && text.length() >= Layout.MIN_SIDE));
    }

    /** Whether it is an array with about as many cells, or rows and columns of cells, as some board has. */
    static boolean isBoard(Object value) {
        if (!(value instanceof List<?> list) || list.size() < (hasRows(list) ? Layout.MIN_SIDE : 16)) {
            return false;
        }
        Cells cells = Cells.in(list.toString());
        return (hasRows(list) ? Math.abs(width(list.get(0)) - list.size()) * 4 < list.size() : cells.isSquare())
                && (cells.isPlain() || cells.symbols().matches("[A-Y\\d.]{81,}|[a-y\\d.]{81,}"));
    }

    /** The rows of a string, or of an array of cells or of rows. */
    static Stream<Row> rows(Object value) {
        return (hasRows(value) ? (List<?>) value : List.of(value))
                .stream().map(row -> new Row(0, row.toString(), flat(row)));
    }

    /** Whether the value lists numbers or cells, or has them for keys, as clues do. */
    static boolean isData(Object value) {
        return isData(value, false);
    }

    /** Whether the value only repeats the puzzle's size, or the places of its givens. */
    static boolean restates(Object value, Cells puzzle) {
        int side = puzzle.side();
        if (!(value instanceof List<?> list)) {
            return false;
        }
        Set<String> listed = list.stream().map(Object::toString).collect(toSet());
        return listed.equals(Set.of(Integer.toString(side)))
                || (list.size() == 2
                        && listed.equals(Set.of(Integer.toString((int) Math.sqrt(side))))
                        && Math.sqrt(side) % 1 == 0)
                || IntStream.of(0, 1)
                        .anyMatch(first -> listed.equals(IntStream.range(0, puzzle.count())
                                .filter(cell -> !Cells.isBlank(puzzle.symbols().charAt(cell)))
                                .mapToObj(cell -> List.of(cell / side + first, cell % side + first)
                                        .toString())
                                .collect(toSet())));
    }

    /** What a member says, as lines of prose. One that is false or empty says nothing. */
    static Stream<String> words(Object key, Object value) {
        if (value instanceof Map<?, ?> object) {
            return object.entrySet().stream().flatMap(member -> words(key + " " + member.getKey(), member.getValue()));
        } else if (value instanceof List<?> list) {
            return list.stream().flatMap(element -> words(key, element));
        }
        return Prose.saysNo(value.toString()) ? Stream.of() : Stream.of(key + " = " + value);
    }

    private static boolean isData(Object value, boolean isListed) {
        if (value instanceof Map<?, ?> object) {
            return object.entrySet().stream()
                    .anyMatch(member ->
                            CELL_KEY.matcher(member.getKey().toString()).matches()
                                    || Prose.isData(member.getKey().toString(), 2)
                                    || isData(member.getValue(), isListed));
        } else if (value instanceof List<?> list) {
            boolean isMap = list.size() >= Layout.MIN_SIDE && list.stream().allMatch(row -> width(row) == list.size());
            return isMap || list.stream().anyMatch(element -> isData(element, true));
        }
        return Prose.isData(value.toString(), 4)
                || (isListed && LISTED_DATA.matcher(value.toString()).matches());
    }

    private static int width(Object value) {
        return value instanceof List<?> list
                ? list.size()
                : value instanceof String ? flat(value).count() : 0;
    }

    private static Cells flat(Object value) {
        if (value instanceof List<?> list) {
            return Cells.of(list.stream().map(cell -> cell.toString().strip()).toList());
        }
        String text = value.toString();
        return Cells.in(text.length() == 9 && text.matches("[1-9 ]+") ? text.replace(' ', '.') : text);
    }
}
