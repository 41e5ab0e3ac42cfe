package crosscheck.puzzles.clue;

import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.OnBoard;
import crosscheck.puzzles.Pen;
import crosscheck.puzzles.Rule;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The cells hold a run of consecutive digits, in any order. */
public record Renban(@OnBoard List<Integer> cells) implements Clue {
    private record Range(int low, int high) {}

    public Renban {
        cells = List.copyOf(cells);
    }

    @Override
    public List<Rule> rules(Layout layout) {
        requireRange("a length", cells.size(), 2, layout.side(), layout);
        Rule narrow = Rule.Automaton.of(
                label(layout),
                cells,
                layout.side(),
                new Range(layout.side(), 1),
                (seen, i, digit) -> Optional.of(new Range(Math.min(seen.low, digit), Math.max(seen.high, digit)))
                        .filter(range -> range.high - range.low < cells.size()),
                seen -> true);
        return List.of(new Rule.Differ(label(layout), cells), narrow);
    }

    @Override
    public boolean holds(Grid grid, Layout layout) {
        List<Integer> sorted = grid.digits(cells).stream().sorted().toList();
        return IntStream.range(0, sorted.size()).allMatch(i -> sorted.get(i) == sorted.get(0) + i);
    }

    @Override
    public String sentence(Layout layout) {
        return "A pink line holds a run of consecutive digits, in any order.";
    }

    @Override
    public void draw(Pen pen) {
        pen.line(cells, "#f3bdf0", 20);
    }
}
