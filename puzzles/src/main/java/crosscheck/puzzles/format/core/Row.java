package crosscheck.puzzles.format.core;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One row of a board.
 *
 * @param line the number of its line, or 0 in an array
 * @param text what was written
 */
public record Row(long line, String text, Cells cells) {
    public static final String BARS = "|!¦│┃║╎╏┆┇┊┋";
    public static final String PUNCTUATION = ",;:\"'[]{}()" + BARS;

    /** Whether the line is a frame, a rule between boxes or an ornament. Dots alone are blanks. */
    public static boolean isRule(String text) {
        Cells marks = Cells.run(text);
        return !marks.has(Character::isLetterOrDigit)
                && !marks.has(c -> Cells.number(c) > 0)
                && marks.has(c -> "-=_*~+–—`".indexOf(c) >= 0 || (c >= '─' && c <= '╿' && BARS.indexOf(c) < 0));
    }

    public int width() {
        return cells.count();
    }

    /** The width that most of these rows have, if most have the same. */
    public static int usualWidth(List<Row> rows) {
        int width = 0;
        int lead = 0;
        for (Row row : rows) {
            width = lead == 0 ? row.width() : width;
            lead += row.width() == width ? 1 : -1;
        }
        return width;
    }

    /** The cells of rows that must make a square. */
    public static Cells join(List<Row> rows) {
        int side = usualWidth(rows);
        for (Row row : rows) {
            if (row.width() != side) {
                String place = row.line > 0 ? "line " + row.line : "a row";
                throw new BadInputException(place + " has " + row.width() + " cells, where others have " + side + ": "
                        + Words.quote(row.text));
            } else if (row.cells.separated() != rows.get(0).cells.separated()) {
                throw new BadInputException("some rows part their cells, and others do not");
            }
        }
        if (rows.size() != side || side < Layout.MIN_SIDE || side > Layout.MAX_SIDE) {
            throw new BadInputException("found " + rows.size() + " rows of " + side + " cells, which is no board"
                    + (rows.size() == side && side > Layout.MAX_SIDE ? ": the largest side is 64" : ""));
        }
        return new Cells(symbols(rows), rows.get(0).cells.separated());
    }

    public static String symbols(List<Row> rows) {
        StringBuilder symbols = new StringBuilder();
        rows.forEach(row -> symbols.append(row.cells.symbols()));
        return symbols.toString();
    }

    /** Reports rows that make no board: as what is left of a puzzle, or else as data in a notation of its own. */
    public static void refuse(long line, List<Row> rows, BadInputException cause, Findings findings) {
        int width = usualWidth(rows);
        List<Row> first = rows.subList(0, Math.min(rows.size(), Layout.MAX_SIDE));
        Cells cells = Cells.run(
                symbols(first.stream().filter(row -> row.width() == width).toList()));
        String message = cause.getMessage();
        if (cells.count() * 2L > (long) width * Math.max(width, first.size())
                && (cells.isPlain() || findings.sides().couldRead(cells, width))
                && !cells.has(symbol -> Cells.number(symbol) > width)
                && !cells.areMarks(width)) {
            findings.damaged(line, message);
        } else {
            boolean quotesRow = rows.isEmpty() || message.contains("'");
            findings.data(line, quotesRow ? message : message + ": " + Words.quote(rows.get(0).text));
        }
    }

    /** One board's rows, without the coordinates that a drawing or a data frame puts above them and down their left. */
    public static List<Row> unlabelled(List<Row> rows) {
        String top = rows.isEmpty() ? "" : rows.get(0).cells.symbols();
        top = top.startsWith(".") ? top.substring(1) : top;
        List<Row> below = top.length() == rows.size() - 1 && countsUp(top) ? rows.subList(1, rows.size()) : rows;
        if (usualWidth(below) == below.size() + 1
                && countsUp(symbols(below.stream().map(row -> row.slice(0, 1)).toList()))) {
            return below.stream().map(row -> row.slice(1, row.width())).toList();
        }
        return below;
    }

    /** Whether the symbols count up from 0, 1 or A. */
    private static boolean countsUp(String symbols) {
        return symbols.length() >= Layout.MIN_SIDE
                && "01Aa".indexOf(symbols.charAt(0)) >= 0
                && IntStream.range(1, symbols.length())
                        .allMatch(i -> Cells.value(symbols.charAt(i)) == Cells.value(symbols.charAt(0)) + i);
    }

    public Row slice(int from, int to) {
        return new Row(line, text, new Cells(cells.symbols().substring(from, to), cells.separated()));
    }
}
