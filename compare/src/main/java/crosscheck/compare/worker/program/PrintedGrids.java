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
    /** The digits that a line ends with. It {@code isBare} if nothing stands before them, such as a label. */
    private record Row(List<Integer> digits, boolean isBare) {}

    private PrintedGrids() {}

    static Optional<Grid> last(Puzzle puzzle, String output) {
        Layout layout = puzzle.layout();
        Optional<Grid> last = Optional.empty();
        List<Row> rows = new ArrayList<>();
        for (String line : (output + "\nstop").lines().toList()) {
            List<String> fields = ProgramLines.fields(line);
            List<Grid> whole = ProgramLines.grids(layout, fields);
            Optional<Row> row = whole.isEmpty() ? row(fields, layout.side()) : Optional.empty();
            row.ifPresent(rows::add);
            // A line with no field is empty, or a rule between boxes.
            if (row.isEmpty() && !fields.isEmpty()) {
                Stream<Grid> later = Stream.concat(inRows(puzzle, rows).stream(), whole.stream());
                last = Stream.concat(last.stream(), later.filter(Grid::isFull)).reduce((first, second) -> second);
                rows.clear();
            }
        }
        return last;
    }

    /** A line has a field for each cell, or else a symbol for each. */
    private static Optional<Row> row(List<String> fields, int side) {
        List<String> symbols =
                String.join("", fields).chars().mapToObj(Character::toString).toList();
        return Stream.of(fields, symbols)
                .filter(cells -> cells.size() >= side)
                .map(cells -> new Row(
                        cells.stream()
                                .skip(cells.size() - side)
                                .map(cell -> digit(cell, side))
                                .toList(),
                        cells.size() == side))
                .filter(row -> !row.digits.contains(-1))
                .findFirst();
    }

    /** 0 for a blank, and -1 for what is no digit. */
    private static int digit(String cell, int side) {
        if (cell.length() == 1) {
            int radix = Math.min(Character.MAX_RADIX, Math.max(10, side + 1));
            return cell.equals(".") ? 0 : Character.digit(cell.charAt(0), radix);
        }
        return cell.matches("\\d\\d") ? Integer.parseInt(cell) : -1;
    }

    /** Among labels, or beside lines that only look like rows, nothing but a solution shows which digits are the grid's. */
    private static Optional<Grid> inRows(Puzzle puzzle, List<Row> rows) {
        int side = puzzle.layout().side();
        boolean isSure = rows.size() % side == 0 && rows.stream().allMatch(Row::isBare);
        return IntStream.iterate(rows.size() - side, top -> top >= 0, top -> top - 1)
                .mapToObj(top -> Grid.of(
                        side * side, cell -> rows.get(top + cell / side).digits.get(cell % side)))
                .filter(grid -> isSure || Checker.check(puzzle, grid).isEmpty())
                .findFirst();
    }
}
