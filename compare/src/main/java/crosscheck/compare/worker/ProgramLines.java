package crosscheck.compare.worker;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.Alphabet;
import java.util.List;
import java.util.regex.Pattern;

/** The lines that a user's program reads and prints. */
final class ProgramLines {
    private static final Pattern NONE =
            Pattern.compile("(?i)\\b(none|no solutions?|unsolvable|unsat(isfiable)?|impossible|not possible)\\b");
    private static final Pattern FIELD_BREAK = Pattern.compile("[\\s,:;]+");
    private static final int QUOTED = 100;

    private ProgramLines() {}

    /** Whether a line can say all of the puzzle. */
    static boolean supports(Puzzle puzzle) {
        Layout layout = puzzle.layout();
        return layout.isClassic() && layout.box().equals(BoxShape.squarest(layout.side())) && !puzzle.hasPencilmarks();
    }

    static String question(Puzzle puzzle) {
        return Alphabet.standard(puzzle.layout().side()).line(puzzle.givens());
    }

    /** Reads an answer: the last field that is a whole grid, or a number per cell, or a spelling of "no solution". */
    static Reply reply(Puzzle puzzle, String line, Cost cost) {
        if (NONE.matcher(line).find()) {
            return new Reply(Ending.EXHAUSTED, List.of(), cost, "");
        }
        int cellCount = puzzle.layout().cellCount();
        List<String> fields = FIELD_BREAK.splitAsStream(line).toList();
        String grid = fields.stream()
                .filter(field -> field.matches("[.0-9A-Za-z]{" + cellCount + "}"))
                .reduce("", (earlier, later) -> later);
        if (!grid.isEmpty()) {
            return found(
                    Grid.of(cellCount, cell -> Math.max(0, Character.digit(grid.charAt(cell), Character.MAX_RADIX))),
                    cost);
        }
        if (fields.size() == cellCount && fields.stream().allMatch(field -> field.matches("\\.|\\d\\d?"))) {
            return found(
                    Grid.of(cellCount, cell -> fields.get(cell).equals(".") ? 0 : Integer.parseInt(fields.get(cell))),
                    cost);
        }
        String quote = line.length() > QUOTED ? line.substring(0, QUOTED) + "..." : line;
        return new Reply(
                Ending.MALFORMED,
                List.of(),
                cost,
                "it printed '" + quote + "', which is neither a grid of " + cellCount + " cells nor 'none'");
    }

    private static Reply found(Grid grid, Cost cost) {
        return new Reply(Ending.LIMIT_REACHED, List.of(grid), cost, "");
    }
}
