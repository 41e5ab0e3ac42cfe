package crosscheck.puzzles.clue;

import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.OnBoard;
import crosscheck.puzzles.Pen;
import crosscheck.puzzles.Rule;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A cage whose digits give the result by one operation. They may repeat. A difference or a quotient has two cells. */
public record Kenken(@OnBoard List<Integer> cells, Operation operation, int result) implements Clue {
    /** What is done with the digits. */
    public enum Operation {
        ADD("+"),
        SUBTRACT("-"),
        MULTIPLY("*"),
        DIVIDE("/");

        private final String sign;

        Operation(String sign) {
            this.sign = sign;
        }

        @Override
        public String toString() {
            return sign;
        }
    }

    public Kenken {
        cells = List.copyOf(cells);
    }

    @Override
    public List<Rule> rules(Layout layout) {
        require(!cells.isEmpty(), "a cell or more", layout);
        require(
                cells.size() == 2 || operation == Operation.ADD || operation == Operation.MULTIPLY,
                "two cells",
                layout);
        String label = label(layout);
        int side = layout.side();
        return switch (operation) {
            case ADD -> List.of(new Rule.Sum(label, cells, result));
            case SUBTRACT -> Rule.Pair.each(label, List.of(cells), side, (a, b) -> Math.abs(a - b) == result);
            case MULTIPLY ->
                List.of(Rule.Automaton.of(
                        label,
                        cells,
                        side,
                        result,
                        (left, i, digit) -> Optional.of(left / digit).filter(rest -> rest * digit == left),
                        left -> left == 1));
            case DIVIDE ->
                Rule.Pair.each(label, List.of(cells), side, (a, b) -> a == (long) result * b || b == (long) result * a);
        };
    }

    @Override
    public boolean holds(Grid grid, Layout layout) {
        List<Integer> digits = grid.digits(cells);
        double made =
                switch (operation) {
                    case ADD -> grid.sum(cells);
                    case SUBTRACT -> Collections.max(digits) - Collections.min(digits);
                    case MULTIPLY -> digits.stream().mapToDouble(digit -> digit).reduce(1, (a, b) -> a * b);
                    case DIVIDE -> (double) Collections.max(digits) / Collections.min(digits);
                };
        return made == result;
    }

    @Override
    public String sentence(Layout layout) {
        return "The digits in a cage with a sign give its number by that operation. They may repeat.";
    }

    @Override
    public void draw(Pen pen) {
        pen.cage(
                cells,
                result
                        + (cells.size() == 1
                                ? ""
                                : operation.toString().replace('*', '×').replace('/', '÷')));
    }

    @Override
    public String noun() {
        return "cage";
    }
}
