package crosscheck.compare.validate.puzzles;

import crosscheck.compare.engines.Engine;
import crosscheck.compare.judge.Answer;
import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Status;
import crosscheck.compare.worker.process.ProcessorClock;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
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

    /** Our own answer to a request for at most so many solutions, as the judge takes it. */
    public Answer expected(int limit) {
        int count = solutions.size();
        boolean isExhausted = count < MOST_SOLUTIONS;
        if (!isExhausted && limit > count) {
            Outcome outcome = SOLVER.get().prepare(puzzle).run(limit, ProcessorClock.after(PATIENCE), Search.DISCARD);
            count = (int) outcome.solutions();
            isExhausted = outcome.stop() == Outcome.Stop.EXHAUSTED;
        }
        return new Answer(
                Status.ANSWERED, count, isExhausted, 0, solutions.stream().findFirst(), Cost.NONE, "");
    }

    /** This puzzle with just these of its clues. */
    public Case keeping(List<Clue> clues) {
        return of(Puzzle.ofCandidates(puzzle.layout().withClues(clues), puzzle.candidates()));
    }

    public boolean isUnique() {
        return solutions.size() == 1;
    }

    /** Its first solution. It must have one. */
    public Grid solution() {
        return solutions.get(0);
    }

    /** Its first solution as a full board. */
    public Puzzle solved() {
        return Puzzle.of(puzzle.layout(), solution());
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
        if (puzzle.layout().equals(Layout.classic(9)) && !puzzle.hasPencilmarks()) {
            return puzzle.givens().toString();
        }
        try {
            return PuzzleJson.write(puzzle);
        } catch (BadInputException usersOwnClue) {
            return puzzle.givens() + " (" + puzzle.layout() + ")";
        }
    }
}
