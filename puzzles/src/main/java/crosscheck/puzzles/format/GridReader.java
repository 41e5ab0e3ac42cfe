package crosscheck.puzzles.format;

import static java.util.stream.Collectors.joining;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Layout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A row per line, bare or drawn: Project Euler's grids, .sdk and .ss files, candidate grids, and numbers under a size
 * header. Rows come in paragraphs. A paragraph is whole boards, or joins its neighbours to make whole boards; otherwise
 * they are refused together, as a lost row would shift the rest.
 */
final class GridReader implements FormatReader {
    /** After this many cells with no title and no whole paragraph, the first half of the rows is read. */
    private static final int MOST_HELD = 100_000;

    private final Lines lines;
    private final Records records;
    private final SizeHeader header = new SizeHeader();

    /** The rows since the last empty line, and the lines among them that show no digit and may be rules. */
    private final List<Row> paragraph = new ArrayList<>();

    private final List<Row> strokes = new ArrayList<>();

    /** The rows of earlier paragraphs that are no whole boards by themselves. */
    private final List<Row> parts = new ArrayList<>();

    private int heldCells;

    /** The side of the boards since the last title, or 0. */
    private int side;

    GridReader(Lines lines, Records records) {
        this.lines = lines;
        this.records = records;
    }

    @Override
    public boolean advance() throws IOException {
        String line = lines.next();
        Row row = Row.of(lines.origin().line(), line == null ? "" : line);
        if (line == null) {
            endSection();
            header.end(records);
        } else if (row.width() == 0) {
            endParagraph();
        } else if (row.width() < 8 && SizeHeader.matches(line)) {
            endSection();
            header.add(lines.origin(), line, records);
        } else if (Title.isTitle(line) && !isLetters(row, line)) {
            endSection();
            records.title(lines.origin(), line);
            side = 0;
        } else {
            if (line.indexOf('#') > 0) {
                records.note(lines.origin(), line.substring(line.indexOf('#')));
            }
            (Row.isRule(row.cells().symbols()) ? strokes : paragraph).add(row);
            heldCells += row.width();
            if (heldCells > MOST_HELD) {
                readAhead();
            }
        }
        return line != null;
    }

    /** Whether a line that could be words is cells in letters of one case. */
    private boolean isLetters(Row row, String line) {
        Cells cells = row.cells();
        return row.width() >= Layout.MIN_SIDE
                && cells.has(Character::isUpperCase) != cells.has(Character::isLowerCase)
                && records.notation().couldRead(cells, row.width())
                && (cells.separated() || row.group() > 0 || !line.strip().contains(" "));
    }

    /**
     * Reads rows whose count cannot be known yet. A lost row shifts each later board, which puts a digit twice in a column
     * or box of most. The later half is kept back, so that many boards vouch for each one that is read.
     */
    private void readAhead() {
        List<Row> rows = new ArrayList<>(parts);
        rows.addAll(paragraph);
        int width = Row.usualWidth(rows);
        rows = isInStep(rows, width) ? rows : withStrokes(rows);
        if (!isInStep(rows, width)) {
            throw new BadInputException(lines.origin() + ": a row may be lost above, since givens clash in grids that"
                    + " nothing parts; put an empty line or a title between the grids");
        }
        int count = rows.size() / width / 2 * width;
        read(rows.subList(0, count), width);
        long last = rows.get(count - 1).line();
        List.of(parts, paragraph, strokes).forEach(held -> held.removeIf(row -> row.line() <= last));
        heldCells /= 2;
    }

    private static boolean isInStep(List<Row> rows, int width) {
        List<Cells> boards = new ArrayList<>();
        for (int top = 0; width > 0 && top + width <= rows.size(); top += width) {
            boards.add(Cells.run(rows.subList(top, top + width).stream()
                    .map(row -> row.width() == width ? row.cells().symbols() : ".".repeat(width))
                    .collect(joining())));
        }
        boolean jigsaws = boards.removeIf(board -> board.isRegionMap(width));
        int box = jigsaws || Math.sqrt(width) % 1 != 0 ? 1 : (int) Math.sqrt(width);
        long shifted = boards.stream()
                .filter(board ->
                        board.clashes(width, box) || Row.isRule(board.symbols().substring(0, width)))
                .count();
        return boards.size() > 1 && shifted * 20 <= boards.size();
    }

    private void endSection() {
        endParagraph();
        readParts();
    }

    private void endParagraph() {
        List<Row> rows = withBlankRows(Row.unlabelled(paragraph));
        if (!rows.isEmpty() && rows.size() % Row.usualWidth(rows) == 0) {
            readParts();
            read(rows, Row.usualWidth(rows));
        } else {
            parts.addAll(rows);
        }
        paragraph.clear();
        strokes.clear();
    }

    /** Where the blanks are dashes, a line of them is a row, unless the boards are whole without such lines. */
    private List<Row> withBlankRows(List<Row> rows) {
        if (rows.isEmpty() && strokes.size() >= Layout.MIN_SIDE && strokes.size() == Row.usualWidth(strokes)) {
            return List.copyOf(strokes);
        }
        int width = Row.usualWidth(rows);
        List<Row> all = withStrokes(rows);
        if (strokes.isEmpty()) {
            return rows;
        }
        // If both readings give whole boards, rules are those that stand between boards.
        boolean between =
                IntStream.range(0, strokes.size()).allMatch(i -> (all.indexOf(strokes.get(i)) - i) % width == 0);
        return rows.size() % width == 0 && (all.size() % width != 0 || between) ? rows : all;
    }

    /** These rows, and among them the strokes that could be rows. The other strokes are dropped. */
    private List<Row> withStrokes(List<Row> rows) {
        int width = Row.usualWidth(rows);
        String used = strokes.isEmpty()
                ? ""
                : rows.stream().map(row -> row.cells().symbols()).collect(joining());
        strokes.removeIf(line -> line.width() != width || line.cells().has(symbol -> used.indexOf(symbol) < 0));
        List<Row> all = new ArrayList<>(rows);
        all.addAll(strokes);
        all.sort(Comparator.comparingLong(Row::line));
        return all;
    }

    /** Paragraphs make boards together only if no board begins in the middle of one. */
    private void readParts() {
        int width = Row.usualWidth(parts);
        BitSet breaks = breaks(parts);
        boolean inStep = parts.isEmpty()
                || (parts.size() % width == 0
                        && IntStream.range(1, parts.size() / width).allMatch(i -> breaks.get(i * width)));
        read(parts, inStep ? width : parts.size());
        parts.clear();
        heldCells = 0;
    }

    private void read(List<Row> rows, int height) {
        boolean open = height == 4
                && rows.size() == 16
                && records.notation().statedSide() == 0
                && breaks(rows).isEmpty();
        for (int top = 0; top < rows.size(); top += open ? 16 : height) {
            List<Row> board = rows.subList(top, top + height);
            Origin origin = new Origin(lines.source(), board.get(0).line(), "");
            if (open) {
                records.damaged(origin, "these 16 rows may be one 8x8; write that in rows of 8, or add --box 2x2");
            } else if (side == 0 || side == Row.usualWidth(board)) {
                records.rows(origin, board, () -> board(origin, board));
            } else {
                records.unread(origin, "found " + Row.usualWidth(board) + " cells, where the rows above have " + side);
            }
            header.use();
        }
    }

    private Board board(Origin origin, List<Row> rows) {
        Board board = Board.of(origin, rows, Optional.empty());
        side = board.side();
        for (Row edge : List.of(rows.get(0), rows.get(side - 1))) {
            if (!edge.cells().separated() && Row.isRule(edge.cells().symbols())) {
                throw new BadInputException("line " + edge.line()
                        + " may be blanks, or a rule beside a board that has lost a row; write blanks as dots");
            }
        }
        return new Board(origin, side, board.cells(), box(rows), board.candidates(), Cells.NONE);
    }

    /** The boxes that bars show; or else, unless --box says otherwise, those of equal bands or of the header. */
    private Optional<BoxShape> box(List<Row> rows) {
        int columns = rows.get(0).group() == rows.get(1).group()
                ? rows.get(0).group()
                : rows.get(2).group();
        Optional<BoxShape> stated = records.notation().options().box();
        if (columns > 0) {
            BoxShape drawn = new BoxShape(side / columns, columns);
            if (stated.isPresent() && !stated.get().equals(drawn)) {
                throw new BadInputException("the bars show boxes of " + drawn + ", but --box says " + stated.get());
            }
            return Optional.of(drawn);
        }
        int band = Row.equalGroups(breaks(rows), side);
        return stated.isPresent()
                ? Optional.empty()
                : band > 0 ? Optional.of(new BoxShape(band, side / band)) : header.box(side);
    }

    /** The rows above which stands a rule or an empty line. */
    private static BitSet breaks(List<Row> rows) {
        BitSet breaks = new BitSet();
        for (int i = 1; i < rows.size(); i++) {
            breaks.set(i, rows.get(i).line() > rows.get(i - 1).line() + 1);
        }
        return breaks;
    }
}
