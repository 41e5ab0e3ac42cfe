package crosscheck.puzzles.clue;

import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Pen;
import crosscheck.puzzles.Rule;
import java.util.List;

/** Neighbours with no dot of either colour between them never differ by this much. */
public record NegativeDifference(int difference) implements Clue {

    @Override
    public List<Rule> rules(Layout layout) {
        requireRange("a difference", difference, 1, layout.side() - 1, layout);
        return Rule.Pair.each(
                label(layout),
                Edges.without(layout, Edges.DOTS),
                layout.side(),
                (a, b) -> a != b && Math.abs(a - b) != difference);
    }

    @Override
    public boolean holds(Grid grid, Layout layout) {
        return Edges.areAllMarked(grid, layout, Edges.DOTS, (a, b) -> a + difference == b);
    }

    @Override
    public String sentence(Layout layout) {
        return "Neighbours with no dot between them never differ by " + difference + ".";
    }

    @Override
    public void draw(Pen pen) {}

    @Override
    public List<Integer> cells() {
        return List.of();
    }
}
