package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Boards saved from a spreadsheet, where a blank is an empty field. An empty row or column may be part of the board
 * or a margin, so a board is read only where it can stand in just one place.
 */
final class SheetFormat implements Format {
    private static final int MOST_FIELDS = 1_000_000;

    private final Csv csv;
    private final Notation notation;
    private final ArrayDeque<Entry> entries = new ArrayDeque<>();
    private String title = "";
    private boolean ended;

    SheetFormat(Csv csv, Notation notation) {
        this.csv = csv;
        this.notation = notation;
    }

    @Override
    public @Nullable Entry next() {
        while (entries.isEmpty() && !ended) {
            readSection();
        }
        return entries.poll();
    }

    /** Reads the rows up to the next title. */
    private void readSection() {
        List<Csv.Fields> rows = new ArrayList<>();
        String name = title;
        int fieldCount = 0;
        Csv.Fields row = csv.next();
        for (; row != null && !isTitle(row); row = csv.next()) {
            if (row.values().size() > 1 || !row.isEmpty()) {
                rows.add(row);
            }
            fieldCount += row.values().size();
            if (fieldCount > MOST_FIELDS) {
                throw new BadInputException(row.origin() + ": a sheet is limited to 1,000,000 cells below one title");
            }
        }
        ended = row == null;
        boolean empty = rows.stream().allMatch(Csv.Fields::isEmpty);
        if (row != null && !(empty && StoredSolutions.isLabel(title))) {
            title = Titles.name(String.join(" ", row.values()));
        }
        if (!empty || (ended && name.isEmpty() && !rows.isEmpty())) {
            for (List<Csv.Fields> part : parts(rows)) {
                try {
                    addBoards(withoutLabels(part), name);
                } catch (BadInputException e) {
                    entries.add(new Entry.Invalid(part.get(0).origin(), String.valueOf(e.getMessage())));
                }
                name = "";
            }
        }
    }

    /** The rows between empty lines, if those part whole boards, so that damage to one spares the rest; or else all. */
    private static List<List<Csv.Fields>> parts(List<Csv.Fields> rows) {
        List<List<Csv.Fields>> parts = new ArrayList<>();
        int start = 0;
        for (int i = 1; i <= rows.size(); i++) {
            if (i == rows.size()
                    || rows.get(i).origin().line() > rows.get(i - 1).origin().line() + 1) {
                parts.add(rows.subList(start, i));
                start = i;
            }
        }
        parts.removeIf(part -> part.stream().allMatch(Csv.Fields::isEmpty));
        return parts.stream()
                        .anyMatch(part -> part.size() == part.get(0).values().size())
                ? parts
                : List.of(rows);
    }

    private static boolean isTitle(Csv.Fields row) {
        List<String> filled =
                row.values().stream().filter(value -> !value.isEmpty()).toList();
        boolean columnNames =
                filled.size() >= Layout.MIN_SIDE && filled.stream().noneMatch(Cells::isCell);
        return !filled.isEmpty()
                && (columnNames
                        || (row.values().size() < 3 && Titles.isSizes(String.join(" ", filled)))
                        || (filled.get(0).length() > 1
                                && filled.stream().filter(Cells::isCell).count() < 2
                                && Titles.isTitle(String.join(" ", filled))));
    }

    private static List<Csv.Fields> withoutLabels(List<Csv.Fields> rows) {
        List<List<String>> values = rows.stream().map(Csv.Fields::values).toList();
        if (!Labels.areAbove(values)) {
            return rows;
        }
        List<List<String>> board = Labels.dropFromLeft(values.subList(1, values.size()));
        return IntStream.range(0, board.size())
                .mapToObj(i -> new Csv.Fields(rows.get(i + 1).origin(), board.get(i)))
                .toList();
    }

    private void addBoards(List<Csv.Fields> rows, String name) {
        int width =
                Sample.commonest(rows.stream().map(row -> row.values().size()).toList());
        BitSet filledRows = new BitSet();
        BitSet filledColumns = new BitSet();
        for (int row = 0; row < rows.size(); row++) {
            List<String> values = rows.get(row).values();
            if (values.size() != width && !rows.get(row).isEmpty()) {
                throw new BadInputException("line " + rows.get(row).origin().line() + " has " + values.size()
                        + " fields, where the other rows have " + width);
            }
            filledRows.set(row, !rows.get(row).isEmpty());
            IntStream.range(0, values.size())
                    .filter(i -> !values.get(i).isEmpty())
                    .forEach(filledColumns::set);
        }
        int side = side(width, filledColumns);
        List<Integer> columns = place(filledColumns, width, side, "columns");
        if (columns.size() > side) {
            throw new BadInputException("the sheet is wider than a board of side " + side);
        }
        List<Integer> boardRows = place(filledRows, rows.size(), side, "rows");
        for (int top = 0; top < boardRows.size(); top += side) {
            List<Csv.Fields> board =
                    boardRows.subList(top, top + side).stream().map(rows::get).toList();
            Origin origin = new Origin(
                    board.get(0).origin().source(), board.get(0).origin().line(), top == 0 ? name : "");
            entries.add(Format.attempt(
                    origin, () -> notation.read(origin, notation.layout(side), cells(board, columns), Cells.NONE)));
        }
    }

    /** The width of the sheet, unless an empty margin leaves a usual side. */
    private int side(int width, BitSet filled) {
        int span = filled.length() - Math.max(0, filled.nextSetBit(0));
        int usual = notation.sides().stream().filter(side -> side <= width).reduce(0, Math::max);
        return usual > 0 && span <= usual && (width - usual < 3 || span == usual) ? usual : width;
    }

    /** Which of these rows or columns make boards, given which are not empty. */
    private static List<Integer> place(BitSet filled, int count, int side, String what) {
        Set<List<Integer>> readings = new HashSet<>();
        if (filled.cardinality() == side) {
            readings.add(filled.stream().boxed().toList());
        }
        if (filled.isEmpty() && count == side) {
            readings.add(IntStream.range(0, side).boxed().toList());
        }
        readings.add(earliest(filled, count, side));
        BitSet mirrored = new BitSet();
        filled.stream().forEach(i -> mirrored.set(count - 1 - i));
        readings.add(earliest(mirrored, count, side).stream()
                .map(i -> count - 1 - i)
                .sorted()
                .toList());
        readings.remove(List.<Integer>of());
        if (readings.size() != 1) {
            throw new BadInputException(
                    readings.isEmpty()
                            ? "found " + count + " " + what + ", which do not make boards of side " + side
                            : "the empty " + what
                                    + " may be blanks or margins; write blanks as 0, or remove the margins");
        }
        return readings.iterator().next();
    }

    /** Covers what is filled with boards, each as far towards the end as it can stand; empty if that fails. */
    private static List<Integer> earliest(BitSet filled, int count, int side) {
        List<Integer> starts = new ArrayList<>();
        for (int at = filled.nextSetBit(0); at >= 0; at = filled.nextSetBit(at + side)) {
            starts.add(at);
        }
        int limit = count;
        for (int i = starts.size() - 1; i >= 0; i--) {
            limit = Math.min(starts.get(i), limit - side);
            starts.set(i, limit);
        }
        return limit < 0
                ? List.of()
                : starts.stream()
                        .flatMap(start -> IntStream.range(start, start + side).boxed())
                        .toList();
    }

    private static Cells cells(List<Csv.Fields> board, List<Integer> columns) {
        return Cells.of(board.stream()
                .flatMap(row -> columns.stream()
                        .map(column -> row.isEmpty() ? "" : row.values().get(column)))
                .toList());
    }
}
