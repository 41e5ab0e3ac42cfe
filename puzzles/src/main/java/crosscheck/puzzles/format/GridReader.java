package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Layout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A row per line, bare or drawn: Project Euler's grids, .sdk and .ss files, candidate grids, and numbers under a size
 * header. Rows come in paragraphs. A paragraph is whole boards, or joins its neighbours to make whole boards; otherwise
 * they are refused together, as a lost row would shift the rest.
 */
final class GridReader implements FormatReader {
    /** After this many cells with no title and no whole paragraph, the rows so far are read. */
    private static final int MOST_HELD = 100_000;

    private final Lines lines;
    private final Records records;
    private final Notation notation;

    /** The lines since the last empty one. A rule is a row without cells. */
    private final List<Row> paragraph = new ArrayList<>();

    /** The rows of earlier paragraphs that are not yet read, and the lines of those below a rule or an empty line. */
    private final List<Row> rows = new ArrayList<>();

    private final Set<Long> belowRule = new HashSet<>();
    private final Set<Long> belowGap = new HashSet<>();
    private int heldRows;
    private int heldCells;

    /** The numbers of the latest size header, and its place until a board follows it. */
    private final List<Integer> sizes = new ArrayList<>();

    private @Nullable Origin header;
    private int side;

    GridReader(Lines lines, Records records) {
        this.lines = lines;
        this.records = records;
        notation = records.notation();
    }

    @Override
    public boolean advance() throws IOException {
        String line = lines.next();
        if (line == null) {
            endSection();
            if (header != null) {
                records.unread(header, "no board follows these numbers");
            }
            return false;
        }
        long number = lines.origin().line();
        Row row = Row.isRule(line) ? new Row(number, line, List.of(), false) : Row.of(number, line);
        if (row.width() == 0 && !Row.isRule(line)) {
            endParagraph();
        } else if (row.width() > 0 && row.width() < 8 && isSizes(line)) {
            endSection();
            addSizes(line);
        } else if (row.width() > 0 && Title.isTitle(line) && !isLetters(row)) {
            endSection();
            records.title(lines.origin(), line);
            side = 0;
        } else {
            hold(row.cells().stream().allMatch(" "::equals) ? row.with(List.of()) : row);
        }
        return true;
    }

    /** Whether the line is a count, a number in a list or the sizes of a board: 50, 1., 9 9, 2x3 or 9 3 3. */
    static boolean isSizes(String line) {
        return line.matches(
                "\\s*([1-9]\\d{0,2}[.):]?|(\\d\\d)[ ,\t]+\\2|(?!\\d\\d\\W+\\d\\d\\W*$)[1-9]\\d?(( ?[x×] ?|[ ,\t]+)[1-9]\\d?){1,2})[\\s,;]*");
    }

    /** Whether a line that could be words is cells in letters of one case. */
    private boolean isLetters(Row row) {
        Cells cells = Cells.run(String.join("", row.cells()));
        return row.width() >= Layout.MIN_SIDE
                && cells.has(Character::isUpperCase) != cells.has(Character::isLowerCase)
                && notation.couldRead(cells, row.width())
                && (row.separated()
                        || row.groupWidth() > 0
                        || !row.text().strip().contains(" "));
    }

    private void addSizes(String line) {
        if (header == null) {
            sizes.clear();
            header = lines.origin();
        }
        if (sizes.size() < 4) {
            Words.split(line.replaceAll("\\D", " "), "").forEach(size -> sizes.add(Integer.valueOf(size)));
        }
        if (sizes.size() > 3) {
            records.unread(header, "these are more numbers than a size header has");
        }
    }

    private void hold(Row row) {
        paragraph.add(row);
        heldRows += Integer.signum(row.width());
        heldCells += row.width() + 1;
        if (heldCells > MOST_HELD && (heldCells > 2 * MOST_HELD || (row.width() > 0 && heldRows % row.width() == 0))) {
            endSection();
        }
    }

    private void endSection() {
        endParagraph();
        readRows();
    }

    private void endParagraph() {
        List<Row> filled = new ArrayList<>(paragraph);
        filled.removeIf(row -> row.width() == 0);
        filled = Row.unlabelled(filled);
        int width = Row.usualWidth(filled);
        if (width > 0 && filled.size() % width != 0) {
            filled = withBlankRows(filled, width);
        }
        boolean whole = width >= Layout.MIN_SIDE && filled.size() % width == 0;
        if (whole) {
            readRows();
        }
        for (int i = 1; i < paragraph.size(); i++) {
            if (paragraph.get(i - 1).width() == 0 && !filled.isEmpty() && (whole || !rows.isEmpty() || i > 1)) {
                belowRule.add(paragraph.get(i).line());
            }
        }
        filled.stream().limit(1).forEach(row -> belowGap.add(row.line()));
        rows.addAll(filled);
        paragraph.clear();
        if (whole) {
            readRows();
        }
    }

    /** Where rows are missing and the blanks are dashes or spaces, a line of just those is a row, and not a rule. */
    private List<Row> withBlankRows(List<Row> filled, int width) {
        Set<String> used = new HashSet<>();
        filled.forEach(row -> used.addAll(row.cells()));
        List<Row> all = new ArrayList<>(filled);
        paragraph.replaceAll(line -> {
            Row row = line.width() == 0 ? Row.of(line.line(), line.text()) : line;
            return line.width() == 0 && row.width() == width && used.containsAll(row.cells()) && all.add(row)
                    ? row
                    : line;
        });
        all.sort(Comparator.comparingLong(Row::line));
        return all;
    }

    private void readRows() {
        if (!rows.isEmpty()) {
            int width = Row.usualWidth(rows);
            int height = rows.size() % width == 0 && width >= Layout.MIN_SIDE && isInStep(width) ? width : rows.size();
            for (int top = 0; top < rows.size(); top += height) {
                List<Row> board = rows.subList(top, top + height);
                Origin origin = new Origin(lines.source(), board.get(0).line(), "");
                if (side == 0 || width == side) {
                    records.rows(origin, board, () -> board(origin, board));
                } else {
                    records.unread(origin, "found " + width + " cells, where the file's rows have " + side);
                }
            }
            header = null;
        }
        rows.clear();
        belowRule.clear();
        belowGap.clear();
        heldRows = 0;
        heldCells = 0;
    }

    /** Whether the rows can be cut into boards of this side in just one way, which cuts no paragraph in two. */
    private boolean isInStep(int width) {
        int paragraphs = belowGap.size();
        boolean wrapped = notation.statedSide() > width
                || (notation.statedSide() == 0
                        && width == 4
                        && rows.size() == 16
                        && paragraphs == 1
                        && belowRule.isEmpty());
        return !wrapped
                && (paragraphs == 1
                        || IntStream.range(0, rows.size() / width)
                                .allMatch(i ->
                                        belowGap.contains(rows.get(i * width).line())));
    }

    private Board board(Origin origin, List<Row> board) {
        int width = Row.usualWidth(board);
        List<String> cells = board.size() == width
                ? List.of()
                : board.stream().flatMap(row -> row.cells().stream()).toList();
        if (notation.statedSide() > width && notation.sideOf(cells.size()) > 0) {
            return new Board(origin, notation.statedSide(), Cells.of(cells), Cells.NONE);
        }
        if (width == 4 && board.size() == 16) {
            throw new BadInputException(
                    "these 16 rows may be four 4x4 puzzles or one 8x8; say which with --box 2x2 or --box 2x4");
        }
        Board read = Board.of(
                origin, board, board.size() == width && width <= Layout.MAX_SIDE ? box(board) : Optional.empty());
        for (Row edge : List.of(board.get(0), board.get(width - 1))) {
            if (!edge.separated() && Row.isRule(edge.text())) {
                throw new BadInputException(
                        "line " + edge.line()
                                + " may be a row of blanks, or a rule beside a board that has lost a row; write blanks as dots");
            }
        }
        side = width;
        return read;
    }

    /** The boxes that bars and rules draw; or else, unless --box says otherwise, those of empty lines or the header. */
    private Optional<BoxShape> box(List<Row> board) {
        int size = board.size();
        Set<Integer> heights = new LinkedHashSet<>();
        board.stream()
                .filter(row -> row.width() == size)
                .mapToInt(Row::groupWidth)
                .filter(columns -> columns > 0)
                .findFirst()
                .ifPresent(columns -> heights.add(size / columns));
        heights.add(bandHeight(board, belowRule));
        heights.remove(0);
        notation.options().box().filter(box -> box.side() == size).ifPresent(box -> heights.add(box.rows()));
        if (heights.size() > 1) {
            throw new BadInputException(
                    "the bars, the rules and --box must agree, but give boxes of " + heights + " rows");
        }
        if (heights.isEmpty() && notation.options().box().isEmpty()) {
            heights.add(Math.sqrt(size) % 1 == 0 ? 0 : bandHeight(board, belowGap));
            for (int i = 1; i < sizes.size(); i++) {
                heights.add(sizes.get(i - 1) * sizes.get(i) == size && sizes.get(i) > 1 ? sizes.get(i - 1) : 0);
            }
        }
        return heights.stream()
                .filter(height -> height > 1)
                .findFirst()
                .map(height -> new BoxShape(height, size / height));
    }

    /** The height of the equal bands that these breaks make, or 0. */
    private static int bandHeight(List<Row> board, Set<Long> breaks) {
        int[] places = IntStream.range(1, board.size())
                .filter(i -> breaks.contains(board.get(i).line()))
                .toArray();
        int height = places.length == 0 ? 0 : places[0];
        return height > 1
                        && height * (places.length + 1) == board.size()
                        && IntStream.of(places).allMatch(i -> i % height == 0)
                ? height
                : 0;
    }
}
