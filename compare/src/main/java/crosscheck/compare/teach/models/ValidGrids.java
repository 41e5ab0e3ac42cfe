package crosscheck.compare.teach.models;

import crosscheck.compare.engines.Engine;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Outcome.Stop;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.generate.Symmetry;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Different grids that satisfy a layout's rules. There are fewer than were asked for only if these are all, or if time
 * ran out.
 *
 * @param all whether the layout has no others
 */
record ValidGrids(List<Grid> grids, boolean all) {
    /** Each step of the walk keeps this share of the last grid, which leaves it many other solutions. */
    private static final double KEPT = 0.15;

    static ValidGrids of(Layout layout, int wanted, Deadline deadline) {
        Solver solver = Engine.AUTO.create();
        List<Grid> first = new ArrayList<>();
        Stop stop = solver.prepare(Puzzle.empty(layout))
                .run(wanted + 1L, deadline, first::add)
                .stop();
        if (stop != Stop.LIMIT_REACHED) {
            return new ValidGrids(first, stop == Stop.EXHAUSTED);
        }
        // The first solutions of one search are much alike, so they only make up what a random walk falls short of.
        Set<Grid> grids = walk(solver, layout, first.get(0), wanted, deadline);
        if (!deadline.hasPassed()) {
            grids.addAll(first);
        }
        return new ValidGrids(grids.stream().limit(wanted).toList(), false);
    }

    private static Set<Grid> walk(Solver solver, Layout layout, Grid start, int steps, Deadline deadline) {
        RandomGenerator random = new SplittableRandom(1);
        List<Grid> path = new ArrayList<>(List.of(start));
        for (int step = 0; step < steps && !deadline.hasPassed(); step++) {
            Grid last = path.get(path.size() - 1);
            solver.prepare(partOf(layout, last, KEPT, random)).run(1, deadline, next -> {
                // A mirror image has other regions and cages, so it may not be valid here.
                Grid moved = Symmetry.random(layout, random).apply(next);
                path.add(Checker.check(Puzzle.empty(layout), moved).isEmpty() ? moved : next);
            });
        }
        return new LinkedHashSet<>(path);
    }

    /** The puzzle whose givens are a random share of the grid. */
    static Puzzle partOf(Layout layout, Grid grid, double share, RandomGenerator random) {
        return Puzzle.of(layout, Grid.of(grid.cellCount(), cell -> random.nextDouble() < share ? grid.digit(cell) : 0));
    }
}
