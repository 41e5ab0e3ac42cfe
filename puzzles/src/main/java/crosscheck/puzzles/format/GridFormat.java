package crosscheck.puzzles.format;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A row per line, bare or drawn: Project Euler's grids, .sdk and .ss files, and numbers under a size header. Rows come
 * in paragraphs. A paragraph is whole boards or part of one; anything else is refused, as a lost row would shift the rest.
 */
final class GridFormat implements Format {
    private static final int MOST_HELD = 10_000;

    private final Lines lines;
    private final Notation notation;
    private final int side;
    private final ArrayDeque<Entry> entries = new ArrayDeque<>();

    /** Boards put together across empty lines, held until it is clear that no row is left over. */
    private final List<Entry> held = new ArrayList<>();

    /** Which of the symbols that can draw a rule are blanks in this file. */
    private final Set<String> blanks = new HashSet<>();

    private final List<DrawnRow> paragraph = new ArrayList<>();
    private final List<DrawnRow> partial = new ArrayList<>();
    private DrawnRow.Above above = DrawnRow.Above.NOTHING;
    private String title = "";
    private String sizes = "";
    private boolean ended;

    GridFormat(Lines lines, Notation notation, Sample sample) {
        this.lines = lines;
        this.notation = notation;
        side = notation.statedSide() > 0 ? notation.statedSide() : sample.rowSide();
        sample.rows().forEach(this::noteBlanks);
    }

    @Override
    public @Nullable Entry next() throws IOException {
        while (entries.isEmpty() && !ended) {
            Line line = lines.next();
            ended = line == null;
            if (line == null) {
                endSection();
            } else {
                take(line);
            }
            int rows = partial.size() + paragraph.size();
            if (rows % side == 0
                    && (rows + held.size() >= MOST_HELD || (rows + held.size() > 0 && !lines.hasMoreNow()))) {
                endSection();
            }
        }
        return entries.poll();
    }

    @Override
    public boolean isReady() throws IOException {
        return !entries.isEmpty() || !paragraph.isEmpty() || lines.hasMoreNow();
    }

    private void take(Line line) {
        String text = line.text();
        Row row = Row.of(text);
        boolean fits = row.width() == side;
        if (fits && row.mayBeDrawing() && blanks.containsAll(row.words())) {
            addRow(line, row);
        } else if (row.width() == 0 || row.words().stream().allMatch(" "::equals)) {
            endParagraph();
            above = above == DrawnRow.Above.RULE ? above : DrawnRow.Above.EMPTY_LINE;
        } else if (Row.isRule(text)) {
            if ((partial.size() + paragraph.size()) % side == 0) {
                endParagraph();
            }
            above = DrawnRow.Above.RULE;
        } else if (!fits && paragraph.isEmpty() && partial.isEmpty() && Titles.isSizes(text)) {
            sizes = text;
        } else if (Titles.isTitle(text) && !(fits && notation.couldRead(row))) {
            endSection();
            title = StoredSolutions.isLabel(title) ? title : Titles.name(text);
        } else {
            noteBlanks(row);
            addRow(line, row);
        }
    }

    private void addRow(Line line, Row row) {
        paragraph.add(new DrawnRow(line.number(), row, above));
        above = DrawnRow.Above.NOTHING;
    }

    private void noteBlanks(Row row) {
        if (row.isPlausible()) {
            row.words().stream().filter(Row::isStroke).forEach(blanks::add);
        }
    }

    /** Where dashes are blanks, a line of them is a row, unless one stands at every place where boards meet. */
    private void dropRulesBetweenBoards() {
        List<DrawnRow> kept = new ArrayList<>();
        BitSet ruled = new BitSet();
        for (DrawnRow row : paragraph) {
            int count = partial.size() + kept.size();
            if (row.row().mayBeDrawing() && count % side == 0 && !ruled.get(count / side)) {
                ruled.set(count / side);
            } else {
                kept.add(row);
            }
        }
        // A rule above and an empty last row look like an empty first row and a rule below.
        boolean doubtful = ruled.get(0)
                && !kept.isEmpty()
                && kept.get(kept.size() - 1).row().mayBeDrawing();
        if (!doubtful && ruled.nextClearBit(1) * side >= kept.size()) {
            paragraph.clear();
            paragraph.addAll(kept);
        }
    }

    private void endParagraph() {
        if (paragraph.size() == 1 || paragraph.size() > side) {
            dropRulesBetweenBoards();
        }
        if (paragraph.isEmpty()) {
            return;
        }
        if (!partial.isEmpty() && partial.size() + paragraph.size() > side) {
            add(partial);
        }
        boolean joined = !partial.isEmpty();
        partial.addAll(paragraph);
        paragraph.clear();
        if (partial.size() >= side) {
            add(partial);
            if (!joined && held.size() == 1) {
                release();
            }
        }
    }

    private void endSection() {
        endParagraph();
        if (!partial.isEmpty()) {
            String cause = "rows are left over at line " + partial.get(0).number() + ", so these may be out of step";
            held.replaceAll(entry -> new Entry.Invalid(entry.origin(), cause));
            add(partial);
        }
        release();
    }

    /** Reads the boards in these rows, and empties the list. */
    private void add(List<DrawnRow> rows) {
        boolean wrapped = rows.size() * rows.get(0).row().width() == side * side;
        boolean doubtful = side == 4 && rows.size() == 16 && notation.statedSide() == 0;
        int step = rows.size() % side == 0 && !wrapped && !doubtful ? side : rows.size();
        for (int top = 0; top < rows.size(); top += step) {
            DrawnBoard board = new DrawnBoard(List.copyOf(rows.subList(top, top + step)), side, sizes);
            Origin origin = new Origin(lines.source(), rows.get(top).number(), title);
            held.add(Format.attempt(origin, () -> board.read(origin, notation)));
            title = "";
        }
        rows.clear();
    }

    private void release() {
        entries.addAll(held);
        held.clear();
    }
}
