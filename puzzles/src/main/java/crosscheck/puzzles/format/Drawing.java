package crosscheck.puzzles.format;

import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Draws a grid as lines of text, with rules between its boxes. */
public final class Drawing {
    private Drawing() {}

    /** The lines of the drawing, all of one width. The grid has a digit or a blank for each cell of the layout. */
    public static List<String> lines(Layout layout, Grid grid, Alphabet alphabet) {
        int side = layout.side();
        int boxRows = layout.box().map(BoxShape::rows).orElse(side);
        int boxColumns = layout.box().map(BoxShape::columns).orElse(side);
        String cellFormat = "%" + alphabet.symbol(side).length() + "s";
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < side; row++) {
            StringJoiner cells = new StringJoiner(" ");
            for (int column = 0; column < side; column++) {
                if (column > 0 && column % boxColumns == 0) {
                    cells.add("|");
                }
                cells.add(cellFormat.formatted(alphabet.symbol(grid.digit(row * side + column))));
            }
            if (row > 0 && row % boxRows == 0) {
                lines.add(cells.toString().replaceAll("[^|]", "-").replace('|', '+'));
            }
            lines.add(cells.toString());
        }
        return lines;
    }
}
