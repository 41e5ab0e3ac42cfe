package crosscheck.puzzles.clue;

import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.OnBoard;
import crosscheck.puzzles.Pen;
import crosscheck.puzzles.Rule;
import java.util.List;

/** Two cells add up to 10 (an X) or to 5 (a V). */
public record Xv(@OnBoard List<Integer> cells, int sum) implements Clue {

    public Xv {
        cells = List.copyOf(cells);
    }

    @Override
    public List<Rule> rules(Layout layout) {
        require(cells.size() == 2, "two cells", layout);
        require(sum == 5 || sum == 10, "the sum 5 or 10", layout);
        return Rule.Pair.each(label(layout), List.of(cells), layout.side(), (a, b) -> a + b == sum);
    }

    @Override
    public boolean holds(Grid grid, Layout layout) {
        return grid.sum(cells) == sum;
    }

    @Override
    public String sentence(Layout layout) {
        return "Two digits with " + (sum == 5 ? "a V" : "an X") + " between them add up to " + sum + ".";
    }

    @Override
    public void draw(Pen pen) {
        pen.write(cells, 34, sum == 5 ? "V" : "X");
    }

    @Override
    public String noun() {
        return "X or V";
    }
}
