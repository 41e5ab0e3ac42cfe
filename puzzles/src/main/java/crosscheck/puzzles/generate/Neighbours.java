package crosscheck.puzzles.generate;

import java.util.stream.IntStream;

/** Which cells share an edge. */
final class Neighbours {
    private Neighbours() {}

    /** For each cell, those above, below and beside it. */
    static int[][] onBoard(int side) {
        return IntStream.range(0, side * side)
                .mapToObj(cell -> IntStream.of(cell - side, cell - 1, cell + 1, cell + side)
                        .filter(other -> other >= 0 && other < side * side)
                        .filter(other -> other / side == cell / side || other % side == cell % side)
                        .toArray())
                .toArray(int[][]::new);
    }
}
