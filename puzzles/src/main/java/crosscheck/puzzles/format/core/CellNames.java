package crosscheck.puzzles.format.core;

import crosscheck.puzzles.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the names of cells, such as r1c1, on one board. */
public final class CellNames {
    /** Runs let a short text name very many cells. */
    private static final int MOST_NAMED = 500_000;

    private static final Pattern CELL = Pattern.compile("(?i)r(\\d{1,4})c(\\d{1,4})");

    /** A row and a column, from 1. They may be off the board. */
    public record Place(int row, int column) {}

    private final int side;
    private int named;

    public CellNames(int side) {
        this.side = side;
    }

    public static Place place(Object name) {
        Matcher place = CELL.matcher(name.toString().strip());
        if (!place.matches()) {
            throw new BadInputException(Words.quote(name.toString()) + " is not a cell; write one as r1c1");
        }
        return new Place(Integer.parseInt(place.group(1)), Integer.parseInt(place.group(2)));
    }

    public int cell(Object name) {
        return cell(place(name));
    }

    public int cell(Place place) {
        if (place.row < 1 || place.row > side || place.column < 1 || place.column > side) {
            throw new BadInputException(
                    "the cell r" + place.row + "c" + place.column + " is off the " + side + "x" + side + " board");
        }
        return (place.row - 1) * side + place.column - 1;
    }

    /** The cells of an array of names. A name may be a straight run, such as r1c1-r1c9 or r3c1-r1c3. */
    public List<Integer> cells(@Nullable Object names, String what) {
        List<Integer> cells = new ArrayList<>();
        for (Object name : Members.list(names, what)) {
            String[] ends = name.toString().split("-", 2);
            cells.addAll(ends.length == 1 ? List.of(cell(name)) : run(cell(ends[0]), cell(ends[1]), name));
            if (named + cells.size() > MOST_NAMED) {
                throw new BadInputException("the clues name more than 500,000 cells");
            }
        }
        named += cells.size();
        return cells;
    }

    private List<Integer> run(int first, int last, Object name) {
        int down = last / side - first / side;
        int right = last % side - first % side;
        if (down != 0 && right != 0 && Math.abs(down) != Math.abs(right)) {
            throw new BadInputException(name + " is along no row, column or diagonal");
        }
        return IntStream.rangeClosed(0, Math.max(Math.abs(down), Math.abs(right)))
                .mapToObj(steps -> first + steps * (Integer.signum(down) * side + Integer.signum(right)))
                .toList();
    }
}
