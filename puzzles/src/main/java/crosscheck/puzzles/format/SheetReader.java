package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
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
    private final List<Csv.Values> rows = new ArrayList<>();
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
        Csv.Values record = csv.next();
        if (record == null) {
            readBoards();
            return false;
        }
        Origin origin = record.origin();
        List<String> filled =
                record.values().stream().filter(cell -> !cell.isEmpty()).toList();
        String text = String.join(" ", filled);
        boolean worded = filled.stream().filter(Cells::isCell).count() < 2 && text.indexOf(' ') != 1;
        if (worded && (Title.isTitle(text) || text.matches("([a-zA-Z]\\w*+(?<=\\d) ?){4,99}"))) {
            readBoards();
            records.title(origin, text);
        } else if (record.values().size() > 2 || !(text.isEmpty() || Row.isRule(text) || SizeHeader.matches(text))) {
            // A gap parts boards, but not bands, nor the rows of a file that has one after each.
            int held = rows.size();
            long last = held * 2 > record.values().size()
                    ? rows.get(held - 1).origin().line()
                    : origin.line();
            if (origin.line() > last + 1
                    && last < rows.get(0).origin().line() + held
                    && held >= record.values().size() - 1) {
                readBoards();
            }
            rows.add(record);
            fieldCount += record.values().size();
        }
        if (fieldCount > MOST_FIELDS) {
            throw new BadInputException(origin + ": a sheet is limited to 1,000,000 cells below one title");
        }
        return true;
    }

    private void readBoards() {
        List<Row> sheet = new ArrayList<>();
        try {
            rows.forEach(record -> sheet.add(new Row(record.origin().line(), Cells.of(record.values()))));
            List<Row> placed = withoutMargins(Row.unlabelled(sheet));
            int side = Row.usualWidth(placed);
            for (int top = 0; top < placed.size(); top += side) {
                List<Row> board = placed.subList(top, top + side);
                Origin origin =
                        new Origin(rows.get(0).origin().source(), board.get(0).line(), "");
                records.rows(origin, board, () -> Board.of(origin, board, Optional.empty()));
            }
        } catch (BadInputException e) {
            records.refuse(rows.get(0).origin(), sheet, e);
        }
        rows.clear();
        fieldCount = 0;
    }

    private List<Row> withoutMargins(List<Row> sheet) {
        int width = Row.usualWidth(sheet);
        BitSet filledRows = new BitSet();
        BitSet filledColumns = new BitSet();
        for (int i = 0; i < sheet.size(); i++) {
            String symbols = sheet.get(i).cells().symbols();
            filledRows.set(i, Words.count(symbols, '.') < symbols.length());
            IntStream.range(0, symbols.length())
                    .filter(at -> symbols.charAt(at) != '.')
                    .forEach(filledColumns::set);
            if (symbols.length() != width && filledRows.get(i)) {
                throw new BadInputException(
                        "line " + sheet.get(i).line() + " has " + symbols.length() + " fields, not " + width);
            }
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
            String symbols = filledRows.get(i) ? sheet.get(i).cells().symbols() : ".".repeat(width);
            placed.add(new Row(
                    sheet.get(i).line(),
                    Cells.of(columns.stream()
                            .map(at -> symbols.substring(at, at + 1))
                            .toList())));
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
