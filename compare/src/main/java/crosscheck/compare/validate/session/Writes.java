package crosscheck.compare.validate.session;

import java.io.Serializable;
import java.util.List;

/**
 * What a solver was seen to write while it failed on a puzzle.
 *
 * @param placements the first digits that it wrote to the board, in order, each as {@link #placement}
 */
public record Writes(Solution solution, List<Integer> placements) implements Serializable {
    public static final int MOST_PLACEMENTS = 1000;

    static final Writes NOTHING = new Writes(Solution.NOWHERE, List.of());

    /** Where the solution was. */
    public enum Solution {
        NOWHERE,
        /** The board held it, and was then changed. */
        ON_THE_BOARD,
        /** Other arrays held it, and the board was never written to. */
        IN_A_COPY
    }

    public static int placement(int cell, int digit) {
        return cell * 10 + digit;
    }
}
