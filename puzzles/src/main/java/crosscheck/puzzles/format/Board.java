package crosscheck.puzzles.format;

import static java.util.stream.Collectors.joining;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A square of cells that a reader has found. {@link Records} decides whether it is a puzzle, a solution or a map.
 *
 * @param box the shape of its boxes, if the file shows that
 * @param candidates a set of {@link Digits} for each cell, if the file lists them; otherwise empty
 * @param solution the solution beside it, or none
 */
record Board(Origin origin, int side, Cells cells, Optional<BoxShape> box, List<Long> candidates, Cells solution) {
    Board(Origin origin, int side, Cells cells, Cells solution) {
        this(origin, side, cells, Optional.empty(), List.of(), solution);
    }

    /** A 9x9 board that is given by its candidates. */
    static Board ofCandidates(Origin origin, List<Long> candidates, Cells solution) {
        Grid givens = Grid.of(
                81, cell -> Long.bitCount(candidates.get(cell)) == 1 ? Digits.smallest(candidates.get(cell)) : 0);
        return new Board(origin, 9, Cells.run(givens.toString()), Optional.empty(), candidates, solution);
    }

    /** The board of these rows, which must make a square. */
    static Board of(Origin origin, List<Row> rows, Optional<BoxShape> box) {
        Cells cells = join(rows);
        if (rows.stream().allMatch(row -> row.lists().isEmpty())) {
            return new Board(origin, rows.size(), cells, box, List.of(), Cells.NONE);
        }
        List<Long> candidates = rows.stream()
                .flatMap(row ->
                        row.lists().isEmpty() ? Stream.of(row.cells().symbols().split("")) : row.lists().stream())
                .map(Pencilmarks::digits)
                .toList();
        if (candidates.contains(0L) || Words.count(cells.symbols(), '.') < 2) {
            throw new BadInputException("a cell lists candidates, but this is no grid of candidates; is a space lost?");
        }
        return ofCandidates(origin, candidates, Cells.NONE);
    }

    /** The cells of rows that must make a square. */
    static Cells join(List<Row> rows) {
        int side = Row.usualWidth(rows);
        StringBuilder symbols = new StringBuilder();
        for (Row row : rows) {
            if (row.width() != side) {
                String place = row.line() > 0 ? "line " + row.line() : "row " + (rows.indexOf(row) + 1);
                throw new BadInputException(place + " has " + row.width() + " cells, where others have " + side);
            }
            symbols.append(row.cells().symbols());
        }
        if (rows.size() != side || side < Layout.MIN_SIDE || side > Layout.MAX_SIDE) {
            throw new BadInputException("found " + rows.size() + " rows of " + side + " cells, which is no board");
        }
        boolean separated = rows.get(0).cells().separated();
        if (rows.stream().anyMatch(row -> row.cells().separated() != separated)) {
            throw new BadInputException("some rows part their cells, and others do not");
        }
        return new Cells(symbols.toString(), separated);
    }

    /** Whether rows that make no board are what is left of a puzzle, rather than clues in a notation of their own. */
    static boolean resemblesPuzzle(List<Row> rows) {
        int width = Row.usualWidth(rows);
        Cells cells = Cells.run(rows.stream()
                .filter(row -> row.width() == width)
                .map(row -> row.cells().symbols())
                .collect(joining()));
        return cells.count() * 2 > width * Math.max(width, rows.size())
                && (width > 9 || Cells.isPlain(cells.symbols()))
                && !cells.has(symbol -> Cells.number((char) symbol) > width)
                && !cells.isFull(width)
                && !cells.repeats(width);
    }

    boolean isFull() {
        return cells.isFull(side);
    }
}
