package crosscheck.compare.validate.puzzles;

import crosscheck.compare.worker.Counting;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Puzzles with from two to thousands of solutions. All places of one digit are blanked, then those of the next, so there are
 * many solutions for few blanks, and plain backtracking lists them quickly.
 */
final class CountedBoards {
    /** Each puzzle from one grid has this many times the solutions of the one before, or more. */
    private static final double GROWTH = 1.5;

    private CountedBoards() {}

    /** Those made from these full boards, the one with the fewest solutions first. */
    static List<Case> from(List<Puzzle> solved) {
        Map<Integer, Case> byCount = new TreeMap<>();
        for (Puzzle full : solved) {
            byte[] digits = full.givens().toBytes();
            List<Integer> cells = IntStream.range(0, digits.length)
                    .boxed()
                    .sorted(Comparator.comparingInt(cell -> digits[cell]))
                    .toList();
            int last = 1;
            for (int cell :
                    cells.subList(0, Math.min(cells.size(), 6 * full.layout().side()))) {
                digits[cell] = 0;
                Case next = Case.of(Puzzle.of(full.layout(), Grid.of(digits)));
                int count = next.expected(Counting.MOST).solutions();
                if (count == Counting.MOST) {
                    break;
                } else if (count >= GROWTH * last) {
                    byCount.putIfAbsent(count, next);
                    last = count;
                }
            }
        }
        return List.copyOf(byCount.values());
    }
}
