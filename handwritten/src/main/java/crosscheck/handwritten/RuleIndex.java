package crosscheck.handwritten;

import crosscheck.puzzles.Rule;
import java.util.List;

/** Rules as arrays, looked up both ways. A rule's number is its position in the list. Callers only read the arrays. */
public final class RuleIndex {
    private final List<Rule> rules;
    private final int[][] cellsOf;
    private final int[][] differsOf;
    private final int[][] sumsOf;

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
        differsOf = rulesOfEachCell(Rule.Differ.class, cellCount);
        sumsOf = rulesOfEachCell(Rule.Sum.class, cellCount);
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

    int[] sumsOf(int cell) {
        return sumsOf[cell];
    }

    private int[][] rulesOfEachCell(Class<? extends Rule> kind, int cellCount) {
        int[] counts = new int[cellCount];
        for (int rule = 0; rule < cellsOf.length; rule++) {
            if (kind.isInstance(rules.get(rule))) {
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
            if (kind.isInstance(rules.get(rule))) {
                for (int cell : cellsOf[rule]) {
                    rulesOf[cell][--counts[cell]] = rule;
                }
            }
        }
        return rulesOf;
    }
}
