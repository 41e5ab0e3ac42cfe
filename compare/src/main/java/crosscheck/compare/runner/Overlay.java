package crosscheck.compare.runner;

import crosscheck.puzzles.Grid;
import java.util.Optional;
import java.util.stream.IntStream;

/** An answer that holds only the digits of the blanks, to be laid over the givens. */
public final class Overlay {
    private Overlay() {}

    /** The whole grid, if the answer fills every blank and no other cell. */
    public static Optional<Grid> on(Grid givens, Grid answer) {
        return answer.cellCount() == givens.cellCount()
                        && IntStream.range(0, givens.cellCount())
                                .allMatch(cell -> (givens.digit(cell) == 0) != (answer.digit(cell) == 0))
                ? Optional.of(Grid.of(givens.cellCount(), cell -> givens.digit(cell) + answer.digit(cell)))
                : Optional.empty();
    }
}
