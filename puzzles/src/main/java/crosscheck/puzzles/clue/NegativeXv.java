package crosscheck.puzzles.clue;

import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Pen;
import crosscheck.puzzles.Rule;
import java.util.List;
import java.util.Set;

/** Neighbours with no X or V between them add up to neither 5 nor 10. */
public record NegativeXv() implements Clue {

    @Override
    public List<Rule> rules(Layout layout) {
        return Rule.Pair.each(
                label(layout),
                Edges.without(layout, List.of(Xv.class)),
                layout.side(),
                (a, b) -> a != b && a + b != 5 && a + b != 10);
    }

    @Override
    public boolean holds(Grid grid, Layout layout) {
        return Edges.areAllMarked(
                grid, layout, List.of(Xv.class), (a, b) -> Set.of(5, 10).contains(a + b));
    }

    @Override
    public String sentence(Layout layout) {
        return "Neighbours with no X or V between them add up to neither 5 nor 10.";
    }

    @Override
    public void draw(Pen pen) {}

    @Override
    public List<Integer> cells() {
        return List.of();
    }
}
