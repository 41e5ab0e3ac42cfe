package crosscheck.puzzles;

import static java.util.stream.Collectors.joining;

import crosscheck.puzzles.Violation.Kind;
import java.util.List;
import java.util.Optional;

/**
 * Decides whether a grid solves a puzzle. It does no search, and shares no code with any engine: it asks each clue whether
 * it {@linkplain Clue#holds holds}, and looks at the engines' rules only to word what is wrong.
 */
public final class Checker {
    private static final int MOST_NAMED = 9;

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
        if (!housesAreWhole(layout, grid)) {
            return Optional.of(brokenRule(layout.rules(), layout, grid).orElseThrow());
        }
        for (Clue clue : layout.clues()) {
            if (!clue.holds(grid, layout)) {
                return brokenRule(clue.rules(layout), layout, grid)
                        .or(() -> fails(clue.label(layout), clue.cells(), layout, grid));
            }
        }
        return Optional.empty();
    }

    private static boolean housesAreWhole(Layout layout, Grid grid) {
        int side = layout.side();
        long[] held = new long[3 * side];
        for (int row = 0, cell = 0; row < side; row++) {
            for (int column = 0; column < side; column++, cell++) {
                long digit = Digits.of(grid.digit(cell));
                held[row] |= digit;
                held[side + column] |= digit;
                held[2 * side + layout.region(cell)] |= digit;
            }
        }
        long common = -1;
        for (long digits : held) {
            common &= digits;
        }
        return common == Digits.upTo(side);
    }

    /** A rule that the givens break by themselves. If there is none, the puzzle may still have no solution. */
    public static Optional<Violation> clash(Puzzle puzzle) {
        return brokenRule(puzzle.layout().rules(), puzzle.layout(), puzzle.givens());
    }

    private static Optional<Violation> brokenRule(List<Rule> rules, Layout layout, Grid grid) {

        for (Rule rule : rules) {
            Optional<Violation> broken = rule.match(
                    differ -> repeat(layout, differ, grid),
                    sum -> sum.isPlain() ? wrongSum(sum, grid) : rejected(sum, layout, grid),
                    pair -> rejected(pair, layout, grid),
                    automaton -> rejected(automaton, layout, grid));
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
        return isBroken(rule, grid)
                ? violation(
                        Kind.BROKEN_RULE,
                        rule.cells(),
                        rule.label() + " sums to " + grid.sum(rule.cells()) + ", not " + rule.total())
                : Optional.empty();
    }

    private static Optional<Violation> rejected(Rule rule, Layout layout, Grid grid) {
        return isBroken(rule, grid) ? fails(rule.label(), rule.cells(), layout, grid) : Optional.empty();
    }

    private static boolean isBroken(Rule rule, Grid grid) {
        return rule.cells().stream().allMatch(cell -> grid.digit(cell) != 0) && !rule.accepts(grid);
    }

    private static Optional<Violation> fails(String label, List<Integer> cells, Layout layout, Grid grid) {
        String digits = cells.stream()
                .limit(MOST_NAMED)
                .map(cell -> layout.cellName(cell) + "=" + grid.digit(cell))
                .collect(joining(" "));
        return violation(
                Kind.BROKEN_RULE,
                cells,
                label
                        + (cells.isEmpty() ? " is broken" : " does not allow " + digits)
                        + (cells.size() > MOST_NAMED ? " ..." : ""));
    }

    private static Optional<Violation> violation(Kind kind, List<Integer> cells, String message) {
        return Optional.of(new Violation(kind, cells, message));
    }
}
