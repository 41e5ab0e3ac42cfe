package crosscheck.compare.teach.explain;

import crosscheck.puzzles.Digits;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Hall's theorem, for cells that must differ: they can be filled unless some k of them have fewer than k candidates between
 * them. So k cells with just k candidates, a <b>Hall set</b>, keep those digits to themselves.
 */
final class HallSets {
    private HallSets() {}

    /** Some of the cells that have too few candidates between them, and none to spare. It is empty if all can be filled. */
    static List<Integer> overfull(List<Integer> cells, long[] candidates) {
        Map<Integer, Integer> holders = new HashMap<>();
        for (int cell : cells.stream()
                .sorted(Comparator.comparingInt(each -> Long.bitCount(candidates[each])))
                .toList()) {
            SortedSet<Integer> asked = new TreeSet<>();
            if (!seat(cell, candidates, holders, asked)) {
                return List.copyOf(asked);
            }
        }
        return List.of();
    }

    /** The Hall set among the other cells that keeps the digit from this one. It is empty if there is none. */
    static List<Integer> keeping(int digit, int cell, List<Integer> cells, long[] candidates) {
        long[] tried = candidates.clone();
        tried[cell] = Digits.of(digit);
        List<Integer> overfull = overfull(cells, tried);
        return overfull.stream()
                .filter(other -> other != cell && overfull.contains(cell))
                .toList();
    }

    /** Finds the cell a digit, by moving others along if it must. */
    private static boolean seat(int cell, long[] candidates, Map<Integer, Integer> holders, Set<Integer> asked) {
        asked.add(cell);
        for (int digit : Digits.toArray(candidates[cell])) {
            Integer holder = holders.get(digit);
            if (holder == null || (!asked.contains(holder) && seat(holder, candidates, holders, asked))) {
                holders.put(digit, cell);
                return true;
            }
        }
        return false;
    }

    static long digits(List<Integer> cells, long[] candidates) {
        return cells.stream().mapToLong(cell -> candidates[cell]).reduce(0, (a, b) -> a | b);
    }
}
