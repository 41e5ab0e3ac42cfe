package crosscheck.compare.engines;

import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.format.Alphabet;
import crosscheck.puzzles.format.PuzzleJson;
import crosscheck.puzzles.format.PuzzleText;
import crosscheck.puzzles.generate.Generator;
import crosscheck.puzzles.generate.PuzzleKind;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Makes puzzles of one kind, each as a line of text.
 *
 * @param climb the steps of hill-climbing that make each harder; 0 for none
 * @param fill the share of the cells that are given, if the solution need not be unique
 * @param timeout for each puzzle
 */
public record PuzzleMaker(PuzzleKind kind, int climb, Optional<Double> fill, Duration timeout) {
    /** Starts making them. Each puzzle has a seed of its own, so it does not matter which thread makes it. */
    public Pipeline<Long, String> start(long seed, int count, int threads) {
        Pipeline.Source<Long> seeds = receiver -> {
            SplittableRandom random = new SplittableRandom(seed);
            for (int i = 0; i < count; i++) {
                receiver.accept(random.nextLong());
            }
        };
        return new Pipeline<>(seeds, Math.min(threads, Runtime.getRuntime().availableProcessors()), () -> {
            Solver solver = Engine.DEFAULT.create();
            return puzzleSeed -> text(generate(new Generator(solver, puzzleSeed, Deadline.after(timeout))));
        });
    }

    private Puzzle generate(Generator generator) {
        if (climb == 0) {
            return fill.map(share -> generator.nextFilled(kind, share)).orElseGet(() -> generator.next(kind));
        }
        // Alone, mrv finds a puzzle hard if it needs hidden singles. So propagate has two votes.
        Solver propagate = Engine.PROPAGATE.create();
        return generator.nextHard(kind, List.of(propagate, propagate, Engine.MRV.create()), climb);
    }

    /** A few givens need not show which symbols a large board uses. */
    private String text(Puzzle puzzle) {
        return PuzzleText.isImpliedByALine(puzzle.layout())
                        && (fill.isEmpty() || puzzle.layout().side() <= 9)
                ? Alphabet.standard(puzzle.layout().side()).line(puzzle.givens())
                : PuzzleJson.write(puzzle);
    }
}
