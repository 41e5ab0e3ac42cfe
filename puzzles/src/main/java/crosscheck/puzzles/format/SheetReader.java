package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Boards saved from a spreadsheet, where a blank is an empty field. An empty row or column may be part of a board or
 * a margin, so margins are dropped only where the givens reach each edge of the board.
 */
final class SheetReader implements FormatReader {
    private static final int MOST_FIELDS = 1_000_000;

    private final Csv csv;
    private final Records records;
    private final List<Row> rows = new ArrayList<>();
    private int fieldCount;

    SheetReader(Lines lines, Records records) throws IOException {
        csv = new Csv(lines, delimiter(Lines.filled(lines.peek(line -> false))).orElse(','));
        this.records = records;
    }

    /** The delimiter with which most lines, titles aside, are rows that write no blank. It is this format's mark. */
    static Optional<Character> delimiter(List<String> opening) {
        List<String> data =
                opening.stream().filter(line -> !Title.isTitle(line)).toList();
        return Csv.DELIMITERS.stream()
                .filter(delimiter ->
                        data.stream().filter(line -> isRow(line, delimiter)).count() * 2 > Math.max(data.size(), 2))
                .findFirst();
    }

    private static boolean isRow(String line, char delimiter) {
        long fields = Words.count(line, delimiter) + 1;
        List<String> words = Words.split(line, delimiter + "\"");
        return fields >= Layout.MIN_SIDE
                && fields < 81
                && words.stream().map(Cells::symbol).allMatch(c -> c != 0 && !Cells.isBlank(c));
    }

    @Override
    public boolean advance() {
        Row row = csv.next();
        if (row == null) {
            readBoards();
            return false;
        }
        List<String> filled =
                row.cells().stream().filter(cell -> !cell.isEmpty()).toList();
        String text = String.join(" ", filled);
        boolean worded = filled.stream().filter(Cells::isCell).count() < 2 && text.indexOf(' ') != 1;
        if (worded && (Title.isTitle(text) || text.matches("([a-zA-Z]\\w*\\d ?){4,}"))) {
            readBoards();
            records.title(csv.origin(row), text);
        } else if (row.width() < 3 && (text.isEmpty() || Row.isRule(text) || GridReader.isSizes(text))) {
            readBoards();
        } else {
            // An empty line parts boards, but not bands, nor the rows of a file that has one after each.
            int held = rows.size();
            if (held * 2 > row.width()
                    && row.line() > rows.get(held - 1).line() + 1
                    && rows.get(held - 1).line() < rows.get(0).line() + held) {
                readBoards();
            }
            rows.add(row);
            fieldCount += row.width();
        }
        if (fieldCount > MOST_FIELDS) {
            throw new BadInputException(csv.origin(row) + ": a sheet is limited to 1,000,000 cells below one title");
        }
        return true;
    }

    private void readBoards() {
        List<Row> sheet = Row.unlabelled(rows);
        try {
            List<Row> placed = withoutMargins(sheet);
            int side = Row.usualWidth(placed);
            for (int top = 0; top < placed.size(); top += side) {
                List<Row> board = placed.subList(top, top + side);
                Origin origin = csv.origin(board.get(0));
                records.rows(origin, board, () -> Board.of(origin, board, Optional.empty()));
            }
        } catch (BadInputException e) {
            records.refuse(csv.origin(sheet.get(0)), sheet, e);
        }
        rows.clear();
        fieldCount = 0;
    }

    private List<Row> withoutMargins(List<Row> sheet) {
        int width = Row.usualWidth(sheet);
        BitSet filledRows = new BitSet();
        BitSet filledColumns = new BitSet();
        for (int i = 0; i < sheet.size(); i++) {
            Row row = sheet.get(i);
            int[] filled = IntStream.range(0, row.width())
                    .filter(at -> !row.cells().get(at).isEmpty())
                    .toArray();
            if (row.width() != width && filled.length > 0) {
                throw new BadInputException("line " + row.line() + " has " + row.width() + " fields, not " + width);
            }
            filledRows.set(i, filled.length > 0);
            IntStream.of(filled).forEach(filledColumns::set);
        }
        if (filledRows.isEmpty()) {
            return sheet.size() == width ? sheet : List.of();
        }
        int span = filledColumns.length() - filledColumns.nextSetBit(0);
        int usual = records.notation().sides().stream()
                .filter(side -> side <= width)
                .reduce(0, Math::max);
        int side = span <= usual && (width - usual < 3 || span == usual) ? usual : width;
        List<Integer> columns = place(filledColumns, width, side, "columns");
        List<Row> placed = new ArrayList<>();
        for (int i : place(filledRows, sheet.size(), side, "rows")) {
            List<String> cells = filledRows.get(i) ? sheet.get(i).cells() : Collections.nCopies(width, "");
            placed.add(sheet.get(i).with(columns.stream().map(cells::get).toList()));
        }
        return placed;
    }

    /** The rows or columns that make boards: those from one filled edge to the other, or else all. */
    private static List<Integer> place(BitSet filled, int count, int side, String what) {
        BitSet boards = new BitSet();
        boolean reachEdges = true;
        for (int first = filled.nextSetBit(0); first >= 0; first = filled.nextSetBit(first + side)) {
            boards.set(first, first + side);
            reachEdges &= filled.get(first + side - 1);
        }
        if (reachEdges || filled.cardinality() == side) {
            return (reachEdges ? boards : filled).stream().boxed().toList();
        }
        if (count != boards.cardinality()) {
            throw new BadInputException(
                    filled.cardinality() == count || count < side
                            ? "found " + count + " " + what + ", which do not make boards of side " + side
                            : "the empty " + what
                                    + " may be blanks or margins; write blanks as 0, or remove the margins");
        }
        return IntStream.range(0, count).boxed().toList();
    }
}
