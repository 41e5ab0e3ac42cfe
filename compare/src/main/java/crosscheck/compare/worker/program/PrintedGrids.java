package crosscheck.compare.worker.program;

import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the last full grid in all that a program printed. A grid is on one line, or has a line for each row. */
final class PrintedGrids {
    private PrintedGrids() {}

    static Optional<Grid> last(Puzzle puzzle, String output) {
        Layout layout = puzzle.layout();
        Optional<Grid> last = Optional.empty();
        List<List<String>> rows = new ArrayList<>();
        for (String line : (output + "\nend").lines().toList()) {
            List<String> fields = ProgramLines.fields(line);
            Optional<List<String>> row = row(fields, layout.side());
            if (row.isPresent()) {
                rows.add(row.get());
            } else if (!fields.isEmpty()) {
                // A line with no field is empty, or a rule between boxes.
                Stream<Grid> later =
                        Stream.concat(inRows(puzzle, rows).stream(), ProgramLines.grids(layout, fields).stream());
                last = Stream.concat(last.stream(), later.filter(Grid::isFull)).reduce((first, second) -> second);
                rows.clear();
            }
        }
        return last;
    }

    /** The cells of a line that has a field for each, or a symbol for each. */
    private static Optional<List<String>> row(List<String> fields, int side) {
        List<String> cells = fields.size() == side
                ? fields
                : String.join("", fields)
                        .chars()
                        .limit(side + 1)
                        .mapToObj(Character::toString)
                        .toList();
        return Optional.of(cells)
                .filter(all -> all.size() == side && all.stream().allMatch(cell -> digit(cell, side) >= 0));
    }

    /** 0 for a blank, and below that for what is no digit. */
    private static int digit(String cell, int side) {
        if (cell.length() == 1) {
            return cell.equals(".")
                    ? 0
                    : Character.digit(cell.charAt(0), Math.min(Character.MAX_RADIX, Math.max(10, side + 1)));
        }
        return cell.matches("\\d\\d") ? Integer.parseInt(cell) : -1;
    }

    /** Where lines that only look like rows stand beside a grid, such as the numbers of its columns, only a solution shows which are its own. */
    private static Optional<Grid> inRows(Puzzle puzzle, List<List<String>> rows) {
        int side = puzzle.layout().side();
        return IntStream.iterate(rows.size() - side, top -> top >= 0, top -> top - 1)
                .mapToObj(top -> Grid.of(
                        side * side, cell -> digit(rows.get(top + cell / side).get(cell % side), side)))
                .filter(grid ->
                        rows.size() % side == 0 || Checker.check(puzzle, grid).isEmpty())
                .findFirst();
    }
}
