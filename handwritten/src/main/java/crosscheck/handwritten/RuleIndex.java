package crosscheck.handwritten;

import static java.util.Objects.requireNonNull;

import crosscheck.handwritten.filter.Filter;
import crosscheck.puzzles.Rule;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rules as arrays, looked up both ways. A rule's number is its position in the list. Callers only read the arrays. */
public final class RuleIndex {
    private final List<Rule> rules;
    private final int[][] cellsOf;
    private final int[][] differsOf;
    private final @Nullable Filter[] filters;
    private final int[] filtered;
    private final int[][] filteredOf;
    private final int[][] positionsOf;

    public RuleIndex(List<Rule> rules, int cellCount) {
        this.rules = rules;
        cellsOf = new int[rules.size()][];
        for (int rule = 0; rule < cellsOf.length; rule++) {
            List<Integer> cells = rules.get(rule).cells();
            cellsOf[rule] = new int[cells.size()];
            for (int i = 0; i < cells.size(); i++) {
                cellsOf[rule][i] = cells.get(i);
            }
        }
        filters = rules.stream().map(rule -> Filter.of(rule).orElse(null)).toArray(Filter[]::new);
        filtered = IntStream.range(0, filters.length)
                .filter(rule -> filters[rule] != null)
                .toArray();
        differsOf = rulesOfEachCell(false, cellCount);
        filteredOf = rulesOfEachCell(true, cellCount);
        positionsOf = new int[cellCount][];
        Arrays.setAll(positionsOf, cell -> new int[filteredOf[cell].length]);
        int[] counts = new int[cellCount];
        for (int rule : filtered) {
            for (int i = 0; i < cellsOf[rule].length; i++) {
                positionsOf[cellsOf[rule][i]][counts[cellsOf[rule][i]]++] = i;
            }
        }
    }

    public int ruleCount() {
        return cellsOf.length;
    }

    public int cellCount() {
        return differsOf.length;
    }

    public Rule rule(int rule) {
        return rules.get(rule);
    }

    public int[] cellsOf(int rule) {
        return cellsOf[rule];
    }

    /** The rules that give the cell its peers. */
    public int[] differsOf(int cell) {
        return differsOf[cell];
    }

    /** The rules that have a {@link Filter}. */
    public int[] filtered() {
        return filtered;
    }

    public Filter filter(int rule) {
        return requireNonNull(filters[rule]);
    }

    /** The cell's rules that have a filter. */
    int[] filteredOf(int cell) {
        return filteredOf[cell];
    }

    /** The cell's position in each of those. */
    int[] positionsOf(int cell) {
        return positionsOf[cell];
    }

    private int[][] rulesOfEachCell(boolean withFilter, int cellCount) {
        int[] counts = new int[cellCount];
        for (int rule = 0; rule < cellsOf.length; rule++) {
            if ((filters[rule] != null) == withFilter) {
                for (int cell : cellsOf[rule]) {
                    counts[cell]++;
                }
            }
        }
        int[][] rulesOf = new int[cellCount][];
        int[] none = {};
        for (int cell = 0; cell < cellCount; cell++) {
            rulesOf[cell] = counts[cell] == 0 ? none : new int[counts[cell]];
        }
        for (int rule = cellsOf.length - 1; rule >= 0; rule--) {
            if ((filters[rule] != null) == withFilter) {
                for (int cell : cellsOf[rule]) {
                    rulesOf[cell][--counts[cell]] = rule;
                }
            }
        }
        return rulesOf;
    }
}
