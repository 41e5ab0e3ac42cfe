package crosscheck.compare.teach.explain;

import crosscheck.compare.output.Words;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.Violation;
import crosscheck.puzzles.format.Alphabet;
import crosscheck.puzzles.format.Entry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Whether a puzzle has exactly one solution, and if not, why not.
 *
 * @param solutions none, the only one, or two of several
 * @param cells where the two solutions differ, or whose givens (or pencilmarks) cannot hold together
 * @param settled false if time ran out, so that the kind is unknown or the cells may not be a minimal set
 */
public record Diagnosis(Kind kind, List<Grid> solutions, List<Integer> cells, boolean settled) {
    /** How many solutions there are. */
    public enum Kind {
        NONE,
        UNIQUE,
        AMBIGUOUS,
        UNKNOWN
    }

    public static Diagnosis of(Puzzle puzzle, Solver solver, Deadline deadline) {
        List<Grid> found = new ArrayList<>();
        if (solver.prepare(puzzle).run(2, deadline, found::add).stop() == Outcome.Stop.OUT_OF_TIME) {
            return new Diagnosis(Kind.UNKNOWN, List.of(), List.of(), false);
        }
        if (found.isEmpty()) {
            return conflict(puzzle, solver, deadline);
        }
        List<Integer> differing = cellsOf(puzzle)
                .filter(cell ->
                        found.get(0).digit(cell) != found.get(found.size() - 1).digit(cell))
                .toList();
        return new Diagnosis(differing.isEmpty() ? Kind.UNIQUE : Kind.AMBIGUOUS, found, differing, true);
    }

    /** Drops each given in turn, for good if there still is no solution. Every given that stays is then needed. */
    private static Diagnosis conflict(Puzzle puzzle, Solver solver, Deadline deadline) {
        long all = Digits.upTo(puzzle.layout().side());
        List<Integer> suspects = Checker.clash(puzzle).map(Violation::cells).orElseGet(() -> cellsOf(puzzle)
                .filter(cell -> puzzle.candidates(cell) != all)
                .toList());
        long[] candidates = cellsOf(puzzle)
                .mapToLong(cell -> suspects.contains(cell) ? puzzle.candidates(cell) : all)
                .toArray();
        boolean settled = true;
        for (int i = 0; i < suspects.size() && settled; i++) {
            int cell = suspects.get(i);
            candidates[cell] = all;
            Outcome outcome = solver.prepare(Puzzle.ofCandidates(puzzle.layout(), candidates))
                    .run(1, deadline, Search.DISCARD);
            settled = outcome.stop() != Outcome.Stop.OUT_OF_TIME;
            if (outcome.stop() != Outcome.Stop.EXHAUSTED) {
                candidates[cell] = puzzle.candidates(cell);
            }
        }
        return new Diagnosis(
                Kind.NONE,
                List.of(),
                cellsOf(puzzle).filter(cell -> candidates[cell] != all).toList(),
                settled);
    }

    private static Stream<Integer> cellsOf(Puzzle puzzle) {
        return IntStream.range(0, puzzle.layout().cellCount()).boxed();
    }

    /** The finding in words. */
    String text(Entry.Valid entry) {
        Puzzle puzzle = entry.puzzle();
        Alphabet alphabet = entry.alphabet();
        String caveat = entry.caveat().isEmpty() ? "" : " But " + entry.caveat() + ".";
        return switch (kind) {
            case UNIQUE -> "The puzzle has exactly one solution.";
            case UNKNOWN -> "Time ran out before it was known how many solutions the puzzle has.";
            case AMBIGUOUS ->
                "The puzzle has more than one solution. These two differ in "
                        + Words.listed(
                                cells.stream().map(puzzle.layout()::cellName).toList()) + "."
                        + caveat;
            case NONE -> "The puzzle has no solution. " + conflictText(puzzle, alphabet) + caveat;
        };
    }

    private String conflictText(Puzzle puzzle, Alphabet alphabet) {
        if (cells.isEmpty()) {
            return "Its rules cannot hold together, even with no givens.";
        }
        String givens = Words.listed(
                cells.stream().map(cell -> restriction(puzzle, alphabet, cell)).toList());
        if (cells.size() == 1) {
            return "The rules do not allow " + givens + ".";
        }
        return "These " + cells.size() + " givens cannot hold together: " + givens
                + (settled ? ". Drop any one, and the rest of them can." : ". Time ran out, so fewer may be enough.");
    }

    private static String restriction(Puzzle puzzle, Alphabet alphabet, int cell) {
        String digits = Arrays.stream(Digits.toArray(puzzle.candidates(cell)))
                .mapToObj(alphabet::symbol)
                .collect(Collectors.joining("/"));
        return puzzle.layout().cellName(cell) + (digits.isEmpty() ? " with no candidate" : "=" + digits);
    }
}
