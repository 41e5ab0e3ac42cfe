package crosscheck.compare.teach.explain;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.engines.ProseCheck;
import crosscheck.compare.output.Phrases;
import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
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
 * @param clues those that cannot hold together with these givens
 * @param suspects those of the clues without any one of which the puzzle has a solution
 * @param settled false if time ran out, so that the kind is unknown or the conflict may not be minimal
 */
public record Diagnosis(
        Kind kind, List<Grid> solutions, List<Integer> cells, List<Clue> clues, List<Clue> suspects, boolean settled) {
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
            return new Diagnosis(Kind.UNKNOWN, List.of(), List.of(), List.of(), List.of(), false);
        }
        if (found.isEmpty()) {
            return new Conflict(puzzle, solver, deadline).diagnosis();
        }
        List<Integer> differing = IntStream.range(0, puzzle.layout().cellCount())
                .boxed()
                .filter(cell ->
                        found.get(0).digit(cell) != found.get(found.size() - 1).digit(cell))
                .toList();
        return new Diagnosis(
                differing.isEmpty() ? Kind.UNIQUE : Kind.AMBIGUOUS, found, differing, List.of(), List.of(), true);
    }

    /** The finding in words. */
    public String text(Entry.Valid entry) {
        Puzzle puzzle = entry.puzzle();
        Alphabet alphabet = entry.alphabet();
        String caveat = entry.unread().isEmpty() ? "" : " But " + ProseCheck.caveat(entry) + ".";
        return switch (kind) {
            case UNIQUE -> "The puzzle has exactly one solution.";
            case UNKNOWN -> "Time ran out before it was known how many solutions the puzzle has.";
            case AMBIGUOUS ->
                "The puzzle has more than one solution. These two differ in "
                        + Phrases.listed(
                                cells.stream().map(puzzle.layout()::cellName).toList()) + "."
                        + caveat;
            case NONE ->
                "The puzzle has no solution. " + suspectsText(puzzle.layout()) + conflictText(puzzle, alphabet)
                        + caveat;
        };
    }

    private String suspectsText(Layout layout) {
        return suspects.isEmpty() || suspects.size() == clues.size()
                ? ""
                : "It has one without "
                        + suspects.stream().map(clue -> clue.label(layout)).collect(joining(", or without ")) + ". ";
    }

    private String conflictText(Puzzle puzzle, Alphabet alphabet) {
        List<String> parts = Stream.concat(
                        cells.stream().map(cell -> restriction(puzzle, alphabet, cell)),
                        clues.stream().map(clue -> clue.label(puzzle.layout())))
                .toList();
        if (parts.size() <= 1) {
            return cells.isEmpty()
                    ? "Even with no givens, no grid keeps "
                            + parts.stream().findFirst().orElse("its rows, columns and regions") + "."
                    : "The rules do not allow " + parts.get(0) + ".";
        }
        return "These " + parts.size()
                + (clues.isEmpty() ? " givens" : cells.isEmpty() ? " clues" : " givens and clues")
                + " cannot hold together: " + Phrases.listed(parts)
                + (settled ? ". Drop any one, and the rest of them can." : ". Time ran out, so fewer may be enough.");
    }

    private static String restriction(Puzzle puzzle, Alphabet alphabet, int cell) {
        String digits = Arrays.stream(Digits.toArray(puzzle.candidates(cell)))
                .mapToObj(alphabet::symbol)
                .collect(Collectors.joining("/"));
        return puzzle.layout().cellName(cell) + (digits.isEmpty() ? " with no candidate" : "=" + digits);
    }
}
