package crosscheck.puzzles;

import java.util.List;

/**
 * Why a grid is not a solution.
 *
 * @param cells the cells at fault
 * @param message a phrase for users, such as "row 1 has 5 in both r1c1 and r1c2"
 */
public record Violation(Kind kind, List<Integer> cells, String message) {
    public Violation {
        cells = List.copyOf(cells);
    }

    /** What is broken. */
    public enum Kind {
        /** The grid has the wrong number of cells, a blank, or a number that is not a digit of the board. */
        NOT_FILLED,
        /** A cell holds something other than its given, or than one of its candidates. */
        CHANGED_GIVEN,
        BROKEN_RULE
    }
}
