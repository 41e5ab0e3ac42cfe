package crosscheck.puzzles;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rows and columns of one box. Their product is the side of the board. */
public record BoxShape(int rows, int columns) {
    public BoxShape {
        if (rows < 2 || columns < 2) {
            throw new BadInputException("a box needs at least 2 rows and 2 columns, not " + rows + "x" + columns);
        }
        Layout.requireSide((long) rows * columns);
    }

    /** The squarest shape that is at least as wide as tall: 2x3 for 6, 3x4 for 12. A prime side has none. */
    public static Optional<BoxShape> squarest(int side) {
        Layout.requireSide(side);
        for (int rows = (int) Math.sqrt(side); rows >= 2; rows--) {
            if (side % rows == 0) {
                return Optional.of(new BoxShape(rows, side / rows));
            }
        }
        return Optional.empty();
    }

    /** Reads {@code ROWSxCOLUMNS}. */
    public static BoxShape parse(String text) {
        Matcher shape = Pattern.compile("(?i)(\\d{1,3}) ?[x×] ?(\\d{1,3})").matcher(text.strip());
        if (!shape.matches()) {
            throw new BadInputException("'" + text + "' is not a box shape; write ROWSxCOLUMNS, as in 2x3");
        }
        return new BoxShape(Integer.parseInt(shape.group(1)), Integer.parseInt(shape.group(2)));
    }

    public int side() {
        return rows * columns;
    }

    /** One solution of the classic board with these boxes: each row is the one above, shifted. */
    public Grid shiftedRows() {
        int side = side();
        return Grid.of(side * side, cell -> {
            int row = cell / side;
            int shift = row % rows * columns + row / rows;
            return (shift + cell % side) % side + 1;
        });
    }

    /** The number of the box at this row and column, all counted from 0 in reading order. */
    int boxAt(int row, int column) {
        int boxesPerBand = rows;
        return row / rows * boxesPerBand + column / columns;
    }

    @Override
    public String toString() {
        return rows + "x" + columns;
    }
}
