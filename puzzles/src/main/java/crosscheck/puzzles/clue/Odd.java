package crosscheck.puzzles.clue;

import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.OnBoard;
import crosscheck.puzzles.Pen;
import crosscheck.puzzles.Rule;
import java.util.List;
import java.util.Optional;

/** Each of the cells holds an odd digit. */
public record Odd(@OnBoard List<Integer> cells) implements Clue {

    public Odd {
        cells = List.copyOf(cells);
    }

    @Override
    public List<Rule> rules(Layout layout) {
        require(!cells.isEmpty(), "a cell or more", layout);
        return List.of(Rule.Automaton.of(
                label(layout),
                cells,
                layout.side(),
                true,
                (any, i, digit) -> Optional.of(any).filter(same -> digit % 2 == 1),
                any -> true));
    }

    @Override
    public boolean holds(Grid grid, Layout layout) {
        return grid.digits(cells).stream().noneMatch(digit -> digit % 2 == 0);
    }

    @Override
    public String sentence(Layout layout) {
        return "A grey circle holds an odd digit.";
    }

    @Override
    public void draw(Pen pen) {
        cells.forEach(cell -> pen.disc(cell, Pen.GREY));
    }

    @Override
    public String noun() {
        return "odd cell";
    }
}
