package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import java.util.ArrayList;
import java.util.List;

/** A board written as an array: of rows, each an array or a string, or of all its cells. */
final class ArrayBoard {
    private ArrayBoard() {}

    /** Whether the value is more than a row of a board. */
    static boolean isWhole(Object value) {
        if (value instanceof List<?> list) {
            return list.size() > Layout.MAX_SIDE
                    || (!list.isEmpty() && (list.get(0) instanceof List || isRowText(list.get(0))));
        }
        return value instanceof String text && Words.split(text, ",").size() == 1 && text.length() >= 36;
    }

    /** The classic puzzle in a bare array or string. */
    static Entry.Valid read(Origin origin, Object value, Notation notation) {
        int rows = value instanceof List<?> list && hasRows(list) ? list.size() : 0;
        Cells cells = cells(value, rows == 0 ? 9 : rows);
        int side = rows == 0 ? notation.sideOf(cells.count()) : rows;
        if (side == 0) {
            throw new BadInputException("found " + cells.count() + " cells, which is no board; a 9x9 board has 81");
        }
        if (rows == 16 && notation.statedSide() == 0 && cells.symbols().matches("[0-4.]*[1-4][0-4.]*")) {
            throw new BadInputException(
                    "these 16 rows may be 4x4 puzzles; write those one per line, or for one 16x16 add --box 4x4");
        }
        return notation.read(origin, notation.layout(side), cells, Cells.NONE);
    }

    /** The cells of a board of this side, from a string or an array. Each row must be whole. */
    static Cells cells(Object value, int side) {
        if (!(value instanceof List<?> list) || !hasRows(list)) {
            return flat(value, side * side);
        }
        List<Cells> rows = new ArrayList<>();
        for (Object element : list) {
            Cells row = flat(element, side);
            rows.add(row);
            if (row.count() != side) {
                throw new BadInputException(
                        "row " + rows.size() + " has " + row.count() + " cells, but the board has " + side + " rows");
            }
        }
        return Cells.join(rows);
    }

    private static boolean hasRows(List<?> list) {
        return !list.isEmpty() && (list.get(0) instanceof List || isRowText(list.get(0)));
    }

    private static boolean isRowText(Object value) {
        return value instanceof String text && text.length() >= Layout.MIN_SIDE;
    }

    private static Cells flat(Object value, int expected) {
        if (value instanceof List<?> list) {
            return Cells.of(list.stream().map(String::valueOf).toList());
        }
        if (value instanceof String text) {
            return Cells.split(text, expected);
        }
        throw new BadInputException(
                "expected cells in a string or an array, but found " + Cells.quote(value.toString()));
    }
}
