package crosscheck.compare.teach.models;

import crosscheck.compare.runner.compiled.StudentModel;
import crosscheck.compare.teach.levels.LevelScore;
import crosscheck.cp.choco.Level;
import crosscheck.cp.choco.Propagation;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * How strongly a model propagates, beside the levels, on random puzzles.
 *
 * @param candidatesLeft in open cells, per puzzle
 */
record Strength(double candidatesLeft, List<Rival> levels) {
    static final int PUZZLES = 50;

    /** With a third of the cells given, every level finds more to remove than the one before. */
    private static final double GIVEN = 1.0 / 3;

    /**
     * A level's result on the same puzzles.
     *
     * @param matched whether the model removed every candidate that the level did
     */
    record Rival(Level level, double candidatesLeft, boolean matched) {}

    /** Empty if there is no grid to make puzzles of, if the model refutes such a puzzle, or if time runs out. */
    static Optional<Strength> of(StudentModel student, Layout layout, List<Grid> grids, Deadline deadline) {
        RandomGenerator random = new SplittableRandom(1);
        List<Puzzle> puzzles = IntStream.range(0, grids.isEmpty() ? 0 : PUZZLES)
                .mapToObj(i -> ValidGrids.partOf(layout, grids.get(random.nextInt(grids.size())), GIVEN, random))
                .toList();
        List<Puzzle> own = narrow(new Propagation(student.constraintsOn(layout)), puzzles, deadline);
        List<Rival> rivals = new ArrayList<>();
        for (Level level : EnumSet.complementOf(EnumSet.of(Level.SHAVING))) {
            List<Puzzle> theirs = narrow(level.propagation(layout), puzzles, deadline);
            if (own.size() < PUZZLES || theirs.size() < PUZZLES) {
                return Optional.empty();
            }
            boolean matched = IntStream.range(0, PUZZLES).allMatch(i -> isWithin(own.get(i), theirs.get(i)));
            rivals.add(new Rival(level, mean(theirs), matched));
        }
        return Optional.of(new Strength(mean(own), rivals));
    }

    /** The strongest level that the model matches. */
    Optional<Rival> matches() {
        return levels.stream()
                .filter(Rival::matched)
                .reduce((best, next) -> next.candidatesLeft < best.candidatesLeft ? next : best);
    }

    private static List<Puzzle> narrow(Propagation propagation, List<Puzzle> puzzles, Deadline deadline) {
        return puzzles.stream()
                .takeWhile(puzzle -> !deadline.hasPassed())
                .flatMap(puzzle -> propagation.narrow(puzzle).stream())
                .toList();
    }

    private static boolean isWithin(Puzzle narrow, Puzzle wide) {
        return IntStream.range(0, narrow.layout().cellCount())
                .allMatch(cell -> (narrow.candidates(cell) & ~wide.candidates(cell)) == 0);
    }

    private static double mean(List<Puzzle> puzzles) {
        return puzzles.stream().mapToInt(LevelScore::openCandidates).average().orElseThrow();
    }
}
