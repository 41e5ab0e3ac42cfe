package crosscheck.puzzles;

import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** A killer cage: its cells hold different digits that add up to the sum, unless that is {@link #NO_SUM}. */
public record Cage(int sum, @OnBoard List<Integer> cells) implements Clue {
    public static final int NO_SUM = 0;

    public Cage {
        cells = List.copyOf(cells);
    }

    @Override
    public List<Rule> rules(Layout layout) {
        require(!cells.isEmpty(), "a cell", layout);
        String label = label(layout);
        int side = layout.side();
        int size = cells.size();
        if (size > side) {
            throw new BadInputException(label + " has " + size + " cells, but there are only " + side + " digits");
        }
        if (sum == NO_SUM) {
            return List.of(new Rule.Differ(label, cells));
        }
        int least = size * (size + 1) / 2;
        int most = size * (side + 1) - least;
        if (sum < least || sum > most) {
            throw new BadInputException(
                    "%s has sum %s, but its %s cells can only make %s to %s".formatted(label, sum, size, least, most));
        }
        return List.of(new Rule.Differ(label, cells), new Rule.Sum(label, cells, sum));
    }

    @Override
    public boolean holds(Grid grid, Layout layout) {
        return grid.areDifferent(cells) && (sum == NO_SUM || grid.sum(cells) == sum);
    }

    @Override
    public String sentence(Layout layout) {
        return "The digits in a cage differ" + (sum == NO_SUM ? "." : ", and add up to the number in its corner.");
    }

    @Override
    public void draw(Pen pen) {
        pen.cage(cells, sum == NO_SUM ? "" : Integer.toString(sum));
    }

    @Override
    public boolean survivesRenaming() {
        return sum == NO_SUM;
    }

    @Override
    public Cage moved(IntUnaryOperator target, Layout layout) {
        return new Cage(sum, cells.stream().map(target::applyAsInt).sorted().toList());
    }

    @Override
    public String type() {
        return "killer";
    }

    @Override
    public String noun() {
        return "cage";
    }

    @Override
    public String label(Layout layout) {
        return cells.isEmpty() ? "the cage with sum " + sum : "the cage at " + layout.cellName(Collections.min(cells));
    }
}
