package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the names of cells, such as r1c1, on one board. */
final class CellNames {
    /** Runs let a short text name very many cells. */
    private static final int MOST_NAMED = 500_000;

    private static final Pattern CELL = Pattern.compile("(?i)r(\\d{1,4})c(\\d{1,4})");

    /** A row and a column, from 1. They may be off the board. */
    record Place(int row, int column) {}

    private final Layout board;
    private int named;

    CellNames(Layout board) {
        this.board = board;
    }

    Layout board() {
        return board;
    }

    static Place place(Object name) {
        Matcher place = CELL.matcher(name.toString().strip());
        if (!place.matches()) {
            throw new BadInputException(Words.quote(name.toString()) + " is not a cell; write one as r1c1");
        }
        return new Place(Integer.parseInt(place.group(1)), Integer.parseInt(place.group(2)));
    }

    int cell(Object name) {
        return cell(place(name));
    }

    int cell(Place place) {
        int side = board.side();
        if (place.row < 1 || place.row > side || place.column < 1 || place.column > side) {
            throw new BadInputException(
                    "the cell r" + place.row + "c" + place.column + " is off the " + side + "x" + side + " board");
        }
        return (place.row - 1) * side + place.column - 1;
    }

    /** The cells of an array of names. A name may be a straight run, such as r1c1-r1c9 or r3c1-r1c3. */
    List<Integer> cells(@Nullable Object names, String what) {
        List<Integer> cells = new ArrayList<>();
        for (Object name : Members.list(names, what)) {
            String[] ends = name.toString().split("-", 2);
            cells.addAll(ends.length == 1 ? List.of(cell(name)) : run(cell(ends[0]), cell(ends[1])));
            if (named + cells.size() > MOST_NAMED) {
                throw new BadInputException("the clues name more than 500,000 cells");
            }
        }
        named += cells.size();
        return cells;
    }

    private List<Integer> run(int first, int last) {
        List<Integer> ray = first == last
                ? List.of(first)
                : board.ray(
                        first,
                        Integer.signum(board.row(last) - board.row(first)),
                        Integer.signum(board.column(last) - board.column(first)));
        if (!ray.contains(last)) {
            throw new BadInputException(
                    board.cellName(first) + "-" + board.cellName(last) + " is along no row, column or diagonal");
        }
        return ray.subList(0, ray.indexOf(last) + 1);
    }
}
