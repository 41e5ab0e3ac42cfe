package crosscheck.compare.teach.models;

import crosscheck.compare.engines.Engine;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Outcome.Stop;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.generate.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Different solutions of a puzzle. There are fewer than were asked for only if these are all, or if time ran out.
 *
 * @param all whether it has no others
 */
record ValidGrids(List<Grid> grids, boolean all) {
    /** Each step of the walk keeps this share of the last grid, which leaves it many other solutions. */
    private static final double KEPT = 0.15;

    /** A step that needs more is left out. */
    private static final long NODES = 2000;

    static ValidGrids of(Puzzle puzzle, int wanted, Deadline deadline) {
        Solver solver = Engine.AUTO.create();
        List<Grid> first = new ArrayList<>();
        Stop stop =
                solver.prepare(puzzle).run(wanted + 1L, deadline, first::add).stop();
        if (stop != Stop.LIMIT_REACHED) {
            return new ValidGrids(first, stop == Stop.EXHAUSTED);
        }
        // The first solutions of one search are much alike, so they only make up what a random walk falls short of.
        Set<Grid> grids = walk(solver, puzzle, first.get(0), wanted, deadline);
        grids.addAll(first);
        return new ValidGrids(grids.stream().limit(wanted).toList(), false);
    }

    private static Set<Grid> walk(Solver solver, Puzzle puzzle, Grid start, int steps, Deadline deadline) {
        RandomGenerator random = new SplittableRandom(1);
        List<Grid> path = new ArrayList<>(List.of(start));
        for (int step = 0; step < steps && !deadline.hasPassed(); step++) {
            Grid last = path.get(path.size() - 1);
            long[] kept = puzzle.candidates();
            Arrays.setAll(kept, cell -> random.nextDouble() < KEPT ? Digits.of(last.digit(cell)) : kept[cell]);
            Search search = solver.prepare(Puzzle.ofCandidates(puzzle.layout(), kept));
            search.run(1, deadline.orAfterNodes(Math.max(NODES, 4L * kept.length)), next -> {
                // A mirror image has other regions and cages, so it may not be valid here.
                Grid moved = Symmetry.random(puzzle.layout(), random).apply(next);
                path.add(Checker.check(puzzle, moved).isEmpty() ? moved : next);
            });
        }
        return new LinkedHashSet<>(path);
    }
}
