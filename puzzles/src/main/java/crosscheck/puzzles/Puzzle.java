package crosscheck.puzzles;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A layout, and the candidates of each cell. It is immutable. Its givens may clash: it then has no solution. */
public final class Puzzle {
    private final Layout layout;
    private final Grid givens;
    /** Absent in the usual case, where each cell is a given or may hold any digit. */
    private final long @Nullable [] pencilmarks;

    private Puzzle(Layout layout, Grid givens, long @Nullable [] pencilmarks) {
        this.layout = layout;
        this.givens = givens;
        this.pencilmarks = pencilmarks;
    }

    /** The puzzle whose blanks may hold any digit. */
    public static Puzzle of(Layout layout, Grid givens) {
        requireCellCount(layout, givens.cellCount());
        int side = layout.side();
        for (int cell = 0; cell < givens.cellCount(); cell++) {
            if (givens.digit(cell) < 0 || givens.digit(cell) > side) {
                throw new BadInputException(
                        layout.cellName(cell) + " holds " + givens.digit(cell) + ", but the digits are 1 to " + side);
            }
        }
        return new Puzzle(layout, givens, null);
    }

    /** The puzzle with no givens. */
    public static Puzzle empty(Layout layout) {
        return of(layout, Grid.of(new byte[layout.cellCount()]));
    }

    /** The puzzle with these candidates, a set of {@link Digits} per cell. A set may be empty. */
    public static Puzzle ofCandidates(Layout layout, long[] candidates) {
        requireCellCount(layout, candidates.length);
        long all = Digits.upTo(layout.side());
        long[] marks = candidates.clone();
        boolean needsMarks = false;
        for (int cell = 0; cell < marks.length; cell++) {
            if ((marks[cell] & ~all) != 0) {
                throw new BadInputException(layout.cellName(cell) + " has a candidate above " + layout.side());
            }
            needsMarks |= marks[cell] != all && Long.bitCount(marks[cell]) != 1;
        }
        Grid givens = Grid.of(marks.length, cell -> Long.bitCount(marks[cell]) == 1 ? Digits.smallest(marks[cell]) : 0);
        return new Puzzle(layout, givens, needsMarks ? marks : null);
    }

    private static void requireCellCount(Layout layout, int count) {
        if (count != layout.cellCount()) {
            throw new BadInputException(
                    "found " + count + " cells, but a " + layout + " board has " + layout.cellCount());
        }
    }

    public Layout layout() {
        return layout;
    }

    /** The digit of each cell that has one candidate, with blanks for the rest. */
    public Grid givens() {
        return givens;
    }

    /** Whether some cell that is not a given has lost a candidate, so that the givens do not say everything. */
    public boolean hasPencilmarks() {
        return pencilmarks != null;
    }

    /** The set of {@link Digits} that the cell may hold, before any rule is applied. */
    public long candidates(int cell) {
        if (pencilmarks != null) {
            return pencilmarks[cell];
        }
        int given = givens.digit(cell);
        return given == 0 ? Digits.upTo(layout.side()) : Digits.of(given);
    }

    /** A copy of every cell's candidates. */
    public long[] candidates() {
        long[] all = new long[layout.cellCount()];
        Arrays.setAll(all, this::candidates);
        return all;
    }

    /** Whether some cell has no candidate, which no library takes for a variable. */
    public boolean hasEmptyCell() {
        return pencilmarks != null && Arrays.stream(pencilmarks).anyMatch(candidates -> candidates == 0);
    }

    /** Whether the digit is one of the cell's candidates. */
    public boolean allows(int cell, int digit) {
        return Digits.contains(candidates(cell), digit);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Puzzle puzzle
                && givens.equals(puzzle.givens)
                && Arrays.equals(pencilmarks, puzzle.pencilmarks)
                && layout.equals(puzzle.layout);
    }

    @Override
    public int hashCode() {
        return givens.hashCode();
    }

    @Override
    public String toString() {
        return layout + (hasPencilmarks() ? " pencilmarks " : " ") + givens;
    }
}
