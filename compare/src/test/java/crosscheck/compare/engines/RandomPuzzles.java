package crosscheck.compare.engines;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.handwritten.propagate.PropagateSolver;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.Variant;
import crosscheck.puzzles.format.PuzzleJson;
import crosscheck.puzzles.generate.DrawnClues;
import crosscheck.puzzles.generate.Generator;
import crosscheck.puzzles.generate.PuzzleKind;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Small puzzles with a random mix of rules and pencilmarks, which have no solution, one or many. */
final class RandomPuzzles {
    private RandomPuzzles() {}

    static Puzzle fromSeed(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Puzzle unique = unique(random);
        long[] candidates = unique.candidates();
        candidates[random.nextInt(candidates.length)] =
                Digits.upTo(unique.layout().side());
        IntStream.range(0, candidates.length)
                .filter(cell -> unique.givens().digit(cell) != 0)
                .limit(random.nextInt(3))
                .forEach(cell -> candidates[cell] |=
                        Digits.of(1 + random.nextInt(unique.layout().side())));
        for (int marks = random.nextInt(6); marks > 0; marks--) {
            candidates[random.nextInt(candidates.length)] &=
                    ~Digits.of(1 + random.nextInt(unique.layout().side()));
        }
        // Cells outside any cage make the sums that are implied differ from those that are stated.
        List<Cage> cages = unique.layout().cages().stream()
                .filter(cage -> random.nextInt(6) > 0)
                .toList();
        return Puzzle.ofCandidates(unique.layout().with(unique.layout().variants(), cages), candidates);
    }

    private static Puzzle unique(SplittableRandom random) {
        while (true) {
            int side = 4 + random.nextInt(3);
            Set<Variant> variants = EnumSet.allOf(Variant.class);
            variants.removeIf(variant -> random.nextInt(6) > 0);
            Set<DrawnClues> drawn = EnumSet.allOf(DrawnClues.class);
            drawn.removeIf(clues -> random.nextInt(clues == DrawnClues.KILLER ? 2 : 6) > 0);
            try {
                PuzzleKind kind = PuzzleKind.of(
                        side,
                        Optional.empty(),
                        variants,
                        List.of(PuzzleKind.Houses.values()).get(random.nextInt(3)),
                        drawn);
                return new Generator(new PropagateSolver(), random.nextLong()).next(kind);
            } catch (BadInputException impossibleMix) {
                // Many mixes have no grid on so small a board. Draw another.
            }
        }
    }

    /** Every solution, each checked, and none twice. */
    static Set<Grid> solutions(Solver solver, Puzzle puzzle) {
        List<Grid> found = new ArrayList<>();
        solver.prepare(puzzle).run(Long.MAX_VALUE, Deadline.NEVER, found::add);
        assertThat(found)
                .as(() -> solver + " on " + PuzzleJson.write(puzzle))
                .doesNotHaveDuplicates()
                .allMatch(grid -> Checker.check(puzzle, grid).isEmpty());
        return Set.copyOf(found);
    }
}
