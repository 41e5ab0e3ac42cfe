package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Layout;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The rows that should make one board. Its bars and rules show the shape of its boxes.
 *
 * @param sizes the size header above it, or empty text
 */
record DrawnBoard(List<DrawnRow> rows, int side, String sizes) {
    Entry.Valid read(Origin origin, Notation notation) {
        List<List<String>> words = rows.stream().map(row -> row.row().words()).toList();
        List<DrawnRow> board = rows;
        if (rows.size() == side + 1 && Labels.areAbove(words)) {
            board = rows.subList(1, rows.size());
            words = Labels.dropFromLeft(words.subList(1, words.size()));
        }
        boolean wrapped =
                notation.statedSide() > 0 && words.size() * words.get(0).size() == side * side;
        int width = wrapped ? words.get(0).size() : side;
        for (int i = 0; i < words.size(); i++) {
            if (words.get(i).size() != width) {
                throw new BadInputException("line " + board.get(i).number() + " has "
                        + words.get(i).size() + " cells, but a row of this board has " + width);
            }
        }
        if (words.size() != side && !wrapped) {
            throw new BadInputException(
                    side == 4 && words.size() == 16
                            ? "these 16 rows may be four 4x4 puzzles or one 8x8; say which with --box 2x2 or --box 2x4"
                            : "found " + words.size() + " rows of " + side
                                    + " cells, but a board has as many rows as columns");
        }
        String symbols = Cells.of(words.stream().flatMap(List::stream).toList()).symbols();
        Cells cells =
                new Cells(symbols, board.stream().allMatch(row -> row.row().separated()));
        return notation.read(
                origin, width == side ? layout(board, notation) : notation.layout(side), cells, Cells.NONE);
    }

    private Layout layout(List<DrawnRow> board, Notation notation) {
        Set<BoxShape> drawn = new LinkedHashSet<>();
        int columns = Sample.commonest(
                board.stream().map(row -> row.row().groupWidth()).toList());
        if (columns > 0 && side % columns == 0) {
            drawn.add(new BoxShape(side / columns, columns));
        }
        bands(board, DrawnRow.Above.RULE).ifPresent(drawn::add);
        if (notation.statesBox()) {
            notation.layout(side).box().ifPresent(drawn::add);
        }
        if (drawn.size() > 1) {
            throw new BadInputException("the bars, the rules and --box must agree on the boxes, but show " + drawn);
        }
        if (!drawn.isEmpty()) {
            return Layout.boxes(drawn.iterator().next());
        }
        Layout usual = notation.layout(side);
        Optional<BoxShape> hinted = bands(board, DrawnRow.Above.EMPTY_LINE).or(this::header);
        if (hinted.isPresent()
                && !hinted.equals(usual.box())
                && !isSquare(usual.box().orElseThrow())) {
            throw new BadInputException(
                    "the boxes may be " + hinted.get() + " or " + usual.box().orElseThrow() + "; say which with --box");
        }
        return usual;
    }

    private static boolean isSquare(BoxShape box) {
        return box.rows() == box.columns();
    }

    /** The boxes that breaks of this kind show, if they cut the rows into equal bands. */
    private Optional<BoxShape> bands(List<DrawnRow> board, DrawnRow.Above kind) {
        List<Integer> breaks = IntStream.range(1, side)
                .filter(i -> board.get(i).above() == kind)
                .boxed()
                .toList();
        int height = breaks.isEmpty() ? 0 : breaks.get(0);
        boolean equal = height > 1
                && height * (breaks.size() + 1) == side
                && breaks.stream().allMatch(i -> i % height == 0);
        return equal ? Optional.of(new BoxShape(height, side / height)) : Optional.empty();
    }

    private Optional<BoxShape> header() {
        List<Integer> numbers =
                Words.split(sizes, "x×,;\"").stream().map(Row::value).toList();
        boolean isBox = numbers.size() == 2 && !numbers.contains(1) && numbers.get(0) * numbers.get(1) == side;
        return isBox ? Optional.of(new BoxShape(numbers.get(0), numbers.get(1))) : Optional.empty();
    }
}
