package crosscheck.handwritten;

import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Rule;
import java.util.Arrays;

/** For each cell of a layout, the rules that it is in, as positions in {@link Layout#rules}. */
final class RuleIndex {
    final Layout layout;
    final int[][] differsOf;
    final int[][] sumsOf;

    RuleIndex(Layout layout) {
        this.layout = layout;
        differsOf = rulesOfEachCell(layout, Rule.Differ.class);
        sumsOf = rulesOfEachCell(layout, Rule.Sum.class);
    }

    private static int[][] rulesOfEachCell(Layout layout, Class<? extends Rule> kind) {
        int[][] rulesOf = new int[layout.cellCount()][0];
        for (int position = 0; position < layout.rules().size(); position++) {
            Rule rule = layout.rules().get(position);
            if (kind.isInstance(rule)) {
                for (int cell : rule.cells()) {
                    rulesOf[cell] = Arrays.copyOf(rulesOf[cell], rulesOf[cell].length + 1);
                    rulesOf[cell][rulesOf[cell].length - 1] = position;
                }
            }
        }
        return rulesOf;
    }
}
