package crosscheck.puzzles;

import crosscheck.puzzles.Violation.Kind;
import java.util.List;
import java.util.Optional;

/** Decides whether a grid solves a puzzle. It does no search, and shares no code with any engine. */
public final class Checker {
    private Checker() {}

    /** The first thing wrong with the grid as a solution of the puzzle; empty if it is one. */
    public static Optional<Violation> check(Puzzle puzzle, Grid grid) {
        Layout layout = puzzle.layout();
        if (grid.cellCount() != layout.cellCount()) {
            return violation(
                    Kind.NOT_FILLED,
                    List.of(),
                    "the grid has " + grid.cellCount() + " cells, not " + layout.cellCount());
        }
        for (int cell = 0; cell < grid.cellCount(); cell++) {
            int digit = grid.digit(cell);
            if (digit < 1 || digit > layout.side()) {
                String fault = digit == 0 ? " is blank" : " holds " + digit + ", which is not a digit of this board";
                return violation(Kind.NOT_FILLED, List.of(cell), layout.cellName(cell) + fault);
            }
            if (!puzzle.allows(cell, digit)) {
                int given = puzzle.givens().digit(cell);
                String fault = given == 0 ? ", which is not one of its candidates" : ", but its given is " + given;
                return violation(Kind.CHANGED_GIVEN, List.of(cell), layout.cellName(cell) + " holds " + digit + fault);
            }
        }
        return brokenRule(layout, grid);
    }

    /** A rule that the givens break by themselves. If there is none, the puzzle may still have no solution. */
    public static Optional<Violation> clash(Puzzle puzzle) {
        return brokenRule(puzzle.layout(), puzzle.givens());
    }

    private static Optional<Violation> brokenRule(Layout layout, Grid grid) {
        for (Rule rule : layout.rules()) {
            Optional<Violation> broken =
                    rule instanceof Rule.Sum sum ? wrongSum(sum, grid) : repeat(layout, rule, grid);
            if (broken.isPresent()) {
                return broken;
            }
        }
        return Optional.empty();
    }

    private static Optional<Violation> repeat(Layout layout, Rule rule, Grid grid) {
        List<Integer> cells = rule.cells();
        long seen = 0;
        for (int i = 0; i < cells.size(); i++) {
            int cell = cells.get(i);
            int digit = grid.digit(cell);
            long bit = digit == 0 ? 0 : 1L << (digit - 1);
            if ((seen & bit) != 0) {
                int first = cells.stream()
                        .filter(other -> grid.digit(other) == digit)
                        .findFirst()
                        .orElseThrow();
                return violation(
                        Kind.BROKEN_RULE,
                        List.of(first, cell),
                        rule.label() + " has " + digit + " in both " + layout.cellName(first) + " and "
                                + layout.cellName(cell));
            }
            seen |= bit;
        }
        return Optional.empty();
    }

    private static Optional<Violation> wrongSum(Rule.Sum rule, Grid grid) {
        int sum = 0;
        for (int cell : rule.cells()) {
            if (grid.digit(cell) == 0) {
                return Optional.empty();
            }
            sum += grid.digit(cell);
        }
        return sum == rule.total()
                ? Optional.empty()
                : violation(Kind.BROKEN_RULE, rule.cells(), rule.label() + " sums to " + sum + ", not " + rule.total());
    }

    private static Optional<Violation> violation(Kind kind, List<Integer> cells, String message) {
        return Optional.of(new Violation(kind, cells, message));
    }
}
