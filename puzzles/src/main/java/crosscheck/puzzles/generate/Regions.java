package crosscheck.puzzles.generate;

import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Draws jigsaw regions. Two regions trade a cell each, again and again, as long as both stay in one piece. The two
 * cells hold the same digit of a grid, so a solution of the old layout is a solution of the new.
 */
final class Regions {
    private static final int TRIES_PER_CELL = 50;

    private final int side;
    private final List<List<Integer>> neighbours;
    private final int[] regionOf;

    private Regions(Layout layout) {
        side = layout.side();
        neighbours = IntStream.range(0, layout.cellCount())
                .mapToObj(layout::neighbours)
                .toList();
        regionOf = IntStream.range(0, layout.cellCount()).map(layout::region).toArray();
    }

    /** The layout with new regions. The grid is one of its solutions. */
    static Layout reshaped(Layout layout, Grid grid, RandomGenerator random) {
        Regions regions = new Regions(layout);
        int cells = layout.cellCount();
        for (int i = 0; i < TRIES_PER_CELL * cells; i++) {
            int first = random.nextInt(cells);
            int second = random.nextInt(cells);
            while (grid.digit(first) != grid.digit(second)) {
                second = (second + 1) % cells;
            }
            regions.tryTrade(first, second);
        }
        return Layout.jigsaw(layout.side(), regions.regionOf).withClues(layout.clues());
    }

    private void tryTrade(int first, int second) {
        swap(first, second);
        if (!inOnePiece(first) || !inOnePiece(second)) {
            swap(first, second);
        }
    }

    private void swap(int first, int second) {
        int region = regionOf[first];
        regionOf[first] = regionOf[second];
        regionOf[second] = region;
    }

    private boolean inOnePiece(int cell) {
        return flood(cell, new boolean[regionOf.length]) == side;
    }

    /** How many unseen cells of its region can be reached from the cell. */
    private int flood(int cell, boolean[] seen) {
        seen[cell] = true;
        int reached = 1;
        for (int next : neighbours.get(cell)) {
            if (!seen[next] && regionOf[next] == regionOf[cell]) {
                reached += flood(next, seen);
            }
        }
        return reached;
    }
}
