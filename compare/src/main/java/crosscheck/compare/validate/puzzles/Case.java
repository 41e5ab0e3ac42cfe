package crosscheck.compare.validate.puzzles;

import crosscheck.compare.engines.Engine;
import crosscheck.compare.judge.Answer;
import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Judge;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.worker.process.ProcessorClock;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.format.PuzzleJson;
import crosscheck.puzzles.format.PuzzleReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A puzzle and its expected answer.
 *
 * @param solutions all of them, or the first {@link #MOST_SOLUTIONS}; the checker has accepted each
 */
public record Case(Puzzle puzzle, List<Grid> solutions) {
    public static final int MOST_SOLUTIONS = 3;

    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final ThreadLocal<Solver> SOLVER = ThreadLocal.withInitial(Engine.AUTO::create);

    /** Works out the expected answer. */
    public static Case of(Puzzle puzzle) {
        List<Grid> solutions = new ArrayList<>();
        Outcome outcome =
                SOLVER.get().prepare(puzzle).run(MOST_SOLUTIONS, ProcessorClock.after(PATIENCE), solutions::add);
        if (outcome.stop() == Outcome.Stop.OUT_OF_TIME) {
            throw new BadInputException("Crosscheck itself cannot settle this puzzle in a minute");
        }
        if (solutions.stream().anyMatch(grid -> Checker.check(puzzle, grid).isPresent())) {
            throw new IllegalStateException("the checker refuses our own answer to " + puzzle);
        }
        return new Case(puzzle, solutions);
    }

    /** Our own answer, as the judge takes it. */
    public Answer expected() {
        Ending ending = solutions.size() < MOST_SOLUTIONS ? Ending.EXHAUSTED : Ending.LIMIT_REACHED;
        return Judge.check(puzzle, MOST_SOLUTIONS, new Reply(ending, solutions, Cost.NONE, Detail.NONE));
    }

    public boolean isUnique() {
        return solutions.size() == 1;
    }

    /** Its first solution. It must have one. */
    public Grid solution() {
        return solutions.get(0);
    }

    public List<Integer> blanks() {
        Grid givens = puzzle.givens();
        return IntStream.range(0, givens.cellCount())
                .filter(cell -> givens.digit(cell) == 0)
                .boxed()
                .toList();
    }

    /** Whether every backtracker finishes it at once, whatever its order of cells and digits. */
    public boolean isSmall() {
        return SearchSpace.isSmall(puzzle);
    }

    /** This puzzle with these blanks filled: from its solution, or if it has none, with digits that make no clash. */
    public Case filling(List<Integer> cells) {
        Layout layout = puzzle.layout();
        long[] candidates = puzzle.candidates();
        for (int cell : cells) {
            long before = candidates[cell];
            for (int digit : solutions.isEmpty()
                    ? Digits.toArray(before)
                    : new int[] {solution().digit(cell)}) {
                candidates[cell] = Digits.of(digit);
                if (!solutions.isEmpty()
                        || Checker.clash(Puzzle.ofCandidates(layout, candidates))
                                .isEmpty()) {
                    break;
                }
                candidates[cell] = before;
            }
        }
        Puzzle filled = Puzzle.ofCandidates(layout, candidates);
        return solutions.size() <= 1 ? new Case(filled, solutions) : of(filled);
    }

    /** The puzzle as text that {@link PuzzleReader#parse} reads back. */
    public String text() {
        return puzzle.layout().equals(Layout.classic(9)) && !puzzle.hasPencilmarks()
                ? puzzle.givens().toString()
                : PuzzleJson.write(puzzle);
    }
}
