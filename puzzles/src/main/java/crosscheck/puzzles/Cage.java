package crosscheck.puzzles;

import java.util.Collections;
import java.util.List;

/** A killer cage: its cells hold different digits that add up to the sum. */
public record Cage(int sum, List<Integer> cells) {
    public Cage {
        cells = List.copyOf(cells);
    }

    /** The cage's two rules, after checking that some digits could satisfy them on a board of this side. */
    List<Rule> rules(int side) {
        if (cells.isEmpty() || cells.stream().anyMatch(cell -> cell < 0 || cell >= side * side)) {
            throw new BadInputException("the cage with sum " + sum + " has no cells, or a cell off the board");
        }
        String label = "the cage at " + Layout.cellName(side, Collections.min(cells));
        int size = cells.size();
        if (size > side) {
            throw new BadInputException(label + " has " + size + " cells, but there are only " + side + " digits");
        }
        int least = size * (size + 1) / 2;
        int most = size * (side + 1) - least;
        if (sum < least || sum > most) {
            throw new BadInputException(
                    "%s has sum %s, but its %s cells can only make %s to %s".formatted(label, sum, size, least, most));
        }
        return List.of(new Rule.Differ(label, cells), new Rule.Sum(label, cells, sum));
    }
}
