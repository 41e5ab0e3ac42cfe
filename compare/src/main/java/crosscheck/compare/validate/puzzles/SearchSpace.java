package crosscheck.compare.validate.puzzles;

import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Bounds the work of every backtracker on a puzzle, so that a time-out can be blamed on the solver.
 *
 * <p>A backtracker's nodes at one depth are ways to fill that many blanks without a clash. Split the blanks by row.
 * Whichever blanks it chooses, it has at most the product, over the rows, of the most ways to fill any subset of that
 * row's blanks. Columns and regions give two more bounds.
 */
final class SearchSpace {
    /** At most this many nodes at each depth: milliseconds in the worst order, and microseconds in a likely one. */
    private static final long SMALL = 20_000;

    private static final int MOST_BLANKS = 50;

    private SearchSpace() {}

    static boolean isSmall(Puzzle puzzle) {
        Layout layout = puzzle.layout();
        Grid givens = puzzle.givens();
        int[] blanks = IntStream.range(0, layout.cellCount())
                .filter(cell -> givens.digit(cell) == 0)
                .toArray();
        if (blanks.length > MOST_BLANKS) {
            return false;
        }
        List<IntUnaryOperator> houses = List.of(layout::row, layout::column, layout::region);
        long[] fitting = puzzle.candidates();
        for (int blank : blanks) {
            for (int cell = 0; cell < fitting.length; cell++) {
                for (IntUnaryOperator house : houses) {
                    if (givens.digit(cell) != 0 && house.applyAsInt(cell) == house.applyAsInt(blank)) {
                        fitting[blank] &= ~Digits.of(givens.digit(cell));
                    }
                }
            }
        }
        return houses.stream().anyMatch(house -> bound(blanks, fitting, house) <= SMALL);
    }

    private static double bound(int[] blanks, long[] fitting, IntUnaryOperator house) {
        return Arrays.stream(blanks).boxed().collect(Collectors.groupingBy(house::applyAsInt)).values().stream()
                .mapToDouble(cells ->
                        mostWays(cells.stream().mapToLong(cell -> fitting[cell]).toArray()))
                .reduce(1, (left, right) -> left * right);
    }

    /** The most ways to give different digits to any subset of these cells. */
    private static double mostWays(long[] fitting) {
        double partialFillings = Arrays.stream(fitting)
                .mapToDouble(digits -> Long.bitCount(digits) + 1)
                .reduce(1, (left, right) -> left * right);
        if (partialFillings > SMALL) {
            return partialFillings;
        }
        Map<Long, Integer> waysBySubset = new HashMap<>();
        count(fitting, 0, 0, 0, waysBySubset);
        return Collections.max(waysBySubset.values());
    }

    private static void count(long[] fitting, int next, long subset, long used, Map<Long, Integer> waysBySubset) {
        if (next == fitting.length) {
            waysBySubset.merge(subset, 1, Integer::sum);
            return;
        }
        count(fitting, next + 1, subset, used, waysBySubset);
        for (int digit : Digits.toArray(fitting[next] & ~used)) {
            count(fitting, next + 1, subset | 1L << next, used | Digits.of(digit), waysBySubset);
        }
    }
}
