package crosscheck.compare.benchmark.run;

import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleReader;
import crosscheck.puzzles.format.ReadOptions;
import crosscheck.puzzles.generate.Suite;
import crosscheck.puzzles.generate.Symmetry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** The puzzles that workers warm up on: like the timed ones, so that the same code gets hot, but none of them. */
final class Practice {
    /** About 500 boards of 9x9. */
    private static final int CELLS = 40_000;

    private Practice() {}

    /** Random equivalents of the timed puzzles. */
    static List<Puzzle> like(List<Puzzle> timed, RandomGenerator random) {
        List<Puzzle> practice = new ArrayList<>();
        for (int cells = 0; cells < CELLS; ) {
            Puzzle puzzle = timed.get(random.nextInt(timed.size()));
            Puzzle equivalent = Symmetry.random(puzzle.layout(), random).apply(puzzle);
            // A killer has few equivalents, and an empty board has none.
            practice.add(equivalent.equals(puzzle) ? withOneChange(puzzle, random) : equivalent);
            cells += puzzle.layout().cellCount();
        }
        return practice;
    }

    /** For a solver that heeds no deadline: where it can, these are boards that plain backtracking solves quickly. */
    static List<Puzzle> gentle(List<Puzzle> timed, RandomGenerator random) throws IOException {
        List<Puzzle> suite = new ArrayList<>();
        try (PuzzleReader reader =
                PuzzleReader.open(Suite.CLASSIC.open(), Suite.CLASSIC.toString(), ReadOptions.DEFAULT)) {
            reader.forEachRemaining(entry -> suite.add(entry.orThrow().puzzle()));
        }
        return like(suite.get(0).layout().equals(timed.get(0).layout()) ? suite : timed, random);
    }

    private static Puzzle withOneChange(Puzzle puzzle, RandomGenerator random) {
        long[] candidates = puzzle.candidates();
        candidates[random.nextInt(candidates.length)] ^=
                Digits.of(1 + random.nextInt(puzzle.layout().side()));
        return Puzzle.ofCandidates(puzzle.layout(), candidates);
    }
}
