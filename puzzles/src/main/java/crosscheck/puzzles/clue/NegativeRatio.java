package crosscheck.puzzles.clue;

import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Pen;
import crosscheck.puzzles.Rule;
import java.util.List;

/** Of neighbours with no dot of either colour between them, neither holds this many times the other. */
public record NegativeRatio(int ratio) implements Clue {

    @Override
    public List<Rule> rules(Layout layout) {
        requireRange("a ratio", ratio, 2, layout.side(), layout);
        return Rule.Pair.each(
                label(layout),
                Edges.without(layout, Edges.DOTS),
                layout.side(),
                (a, b) -> a != b && a != ratio * b && b != ratio * a);
    }

    @Override
    public boolean holds(Grid grid, Layout layout) {
        return Edges.areAllMarked(grid, layout, Edges.DOTS, (a, b) -> a * ratio == b);
    }

    @Override
    public String sentence(Layout layout) {
        return "Of neighbours with no dot between them, neither is " + ratio + " times the other.";
    }

    @Override
    public void draw(Pen pen) {}

    @Override
    public List<Integer> cells() {
        return List.of();
    }
}
