package crosscheck.puzzles.format;

import static java.util.stream.Collectors.joining;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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
        String givens = candidates.stream()
                .map(digits -> Long.bitCount(digits) == 1 ? Integer.toString(Digits.smallest(digits)) : ".")
                .collect(joining());
        return new Board(origin, 9, Cells.run(givens), Optional.empty(), candidates, solution);
    }

    /** The board of these rows, which must make a square. */
    static Board of(Origin origin, List<Row> rows, Optional<BoxShape> box) {
        int side = Row.usualWidth(rows);
        List<String> words = new ArrayList<>();
        boolean separated = rows.get(0).separated();
        for (Row row : rows) {
            if (row.width() != side) {
                throw new BadInputException((row.line() > 0 ? "line " + row.line() : "row " + (rows.indexOf(row) + 1))
                        + " has " + row.width() + " cells, where the other rows have " + side);
            }

            words.addAll(row.cells());
        }
        if (rows.size() != side || side < Layout.MIN_SIDE) {
            throw new BadInputException("found " + rows.size() + (rows.size() == 1 ? " row of " : " rows of ") + side
                    + " cells, but a board is a square of side 4 or more");
        }
        if (rows.stream().anyMatch(row -> row.separated() != separated)) {
            throw new BadInputException("some rows part their cells and others do not");
        }
        if (side == 9 && Pencilmarks.areLists(words)) {
            return ofCandidates(origin, words.stream().map(Pencilmarks::digits).toList(), Cells.NONE);
        }
        return new Board(origin, side, new Cells(Cells.of(words).symbols(), separated), box, List.of(), Cells.NONE);
    }

    boolean isFull() {
        return cells.isFull(side);
    }

    /** Whether rows that make no board are what is left of a puzzle, rather than clues in a notation of their own. */
    static boolean resemblesPuzzle(List<Row> rows) {
        int width = Row.usualWidth(rows);
        Cells cells = Cells.of(rows.stream()
                .filter(row -> row.width() == width && Row.areCells(row.cells()))
                .flatMap(row -> row.cells().stream())
                .toList());
        return cells.count() * 2 > width * Math.max(width, rows.size())
                && (width > 9 || Cells.isPlain(cells.symbols()))
                && cells.symbols().chars().allMatch(symbol -> Cells.number((char) symbol) <= width)
                && !cells.isFull(width)
                && !cells.repeats(width);
    }
}
