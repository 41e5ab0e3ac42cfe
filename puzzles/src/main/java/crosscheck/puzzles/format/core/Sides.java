package crosscheck.puzzles.format.core;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import java.util.List;
import java.util.Optional;

/**
 * The sides that a board may have.
 *
 * @param stated the side that the user's options state, or 0
 * @param symbols the digits that the user has named, or empty text
 */
public record Sides(int stated, String symbols) {
    /** The sides that a count of cells implies. With more, a puzzle cut short could pass for a smaller one. */
    public static final List<Integer> IMPLIED = List.of(4, 6, 9, 12, 16, 25);

    /** The sides that a bare run of cells may have, smallest first. */
    public List<Integer> all() {
        return stated == 0 ? IMPLIED : List.of(stated);
    }

    /** The side of a bare run of this many cells, or 0. */
    public int of(int cellCount) {
        int side = (int) Math.sqrt(cellCount);
        return side * side == cellCount && all().contains(side) ? side : 0;
    }

    /** Whether each symbol is a blank or a digit of this side: in a usual alphabet, or in the one that was named. */
    public boolean couldRead(Cells cells, int side) {
        int highest = cells.has(c -> c >= '1' && c <= '9') ? side : side + 9;
        return !cells.has(c -> !Cells.isBlank(c)
                && (symbols.isEmpty() ? Cells.value(c) < 0 || Cells.value(c) > highest : Cells.digit(c, symbols) < 0));
    }

    /** The refusal of a run of cells that is no puzzle of the file's side, which is 0 if it is not known. */
    public BadInputException wrongCount(Cells cells, int fileSide) {
        int side = fileSide > 0 ? fileSide : stated > 0 ? stated : 9;
        String message = "found " + cells.count() + " cells, but a " + side + "x" + side + " puzzle has " + side * side;
        if (cells.isSquare() && couldRead(cells, cells.side())) {
            Optional<String> box = BoxShape.squarest(cells.side()).map(shape -> "; for those, add --box " + shape);
            message += fileSide > 0 ? "; one size is expected" : box.orElse("");
        }
        return new BadInputException(message);
    }
}
