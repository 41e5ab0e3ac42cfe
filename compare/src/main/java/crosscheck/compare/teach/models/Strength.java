package crosscheck.compare.teach.models;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.output.Phrases;
import crosscheck.compare.teach.levels.LevelScore;
import crosscheck.compare.teach.reading.ChocoModel;
import crosscheck.compare.teach.reading.StudentModel;
import crosscheck.cp.choco.Level;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Puzzle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * How strongly a model propagates, beside the levels, on random puzzles.
 *
 * @param answer in sentences
 * @param level the strongest level that it matches, if the puzzles tell that one from the others
 * @param candidatesLeft in open cells, per puzzle, for each level and then for the model; none if it was not measured
 */
record Strength(String answer, Optional<Level> level, Map<String, Double> candidatesLeft) {
    static final String OWN = "this model";
    private static final int PUZZLES = 50;

    /** With a third of the cells given, every level finds more to remove than the one before. */
    private static final double GIVEN = 1.0 / 3;

    static Strength unmeasured(String why) {
        return new Strength("Not measured. " + why, Optional.empty(), Map.of());
    }

    static Strength of(StudentModel student, Boards boards, Deadline deadline) {
        if (!(student instanceof ChocoModel choco)) {
            return unmeasured("Only Choco shows what is left after propagation alone.");
        }
        // Where clues leave few grids, they do the work of the givens.
        double share =
                boards.grids().values().stream().allMatch(valid -> valid.grids().size() == 1) ? GIVEN / 6 : GIVEN;
        List<Puzzle> puzzles = boards.puzzles(PUZZLES, share, share)
                .sorted(Comparator.comparingInt(puzzle -> boards.layouts().indexOf(puzzle.layout())))
                .toList();
        List<Puzzle> own = narrow(choco::narrow, puzzles, deadline);
        Map<String, Double> left = new LinkedHashMap<>();
        List<Level> matched = new ArrayList<>();
        List<Level> same = new ArrayList<>();
        for (Level level : EnumSet.complementOf(EnumSet.of(Level.SHAVING))) {
            List<Puzzle> theirs = narrow(level.narrowing(), puzzles, deadline);
            if (own.size() < PUZZLES || theirs.size() < PUZZLES) {
                return unmeasured(
                        puzzles.isEmpty()
                                ? "No valid grid is known."
                                : "Not all of its puzzles were propagated in time.");
            }
            left.put(level.toString(), mean(theirs));
            if (IntStream.range(0, PUZZLES).allMatch(i -> isWithin(own.get(i), theirs.get(i)))) {
                (own.equals(theirs) ? same : matched).add(level);
            }
        }
        left.put(OWN, mean(own));
        String sample = ", on " + PUZZLES + " random puzzles.";
        if (same.size() > 1) {
            return new Strength(
                    "It cannot be told from "
                            + Phrases.listed(same.stream().map(Level::toString).toList()) + sample,
                    Optional.empty(),
                    left);
        }
        Optional<Level> best = same.stream().findFirst().or(() -> matched.stream()
                .min(Comparator.comparing(level -> requireNonNull(left.get(level.toString())))));
        return new Strength(
                best.map(level -> (same.isEmpty() ? "Beyond " : "Like ") + level)
                                .orElse("It keeps some candidates that even forward-checking removes")
                        + sample,
                best,
                left);
    }

    private static List<Puzzle> narrow(
            Function<Puzzle, Optional<Puzzle>> propagation, List<Puzzle> puzzles, Deadline deadline) {
        return puzzles.stream()
                .takeWhile(puzzle -> !deadline.hasPassed())
                .flatMap(puzzle -> propagation.apply(puzzle).stream())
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
