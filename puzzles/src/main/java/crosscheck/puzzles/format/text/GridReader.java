package crosscheck.puzzles.format.text;

import static java.util.stream.Collectors.joining;

import crosscheck.puzzles.Layout;
import crosscheck.puzzles.format.core.Cells;
import crosscheck.puzzles.format.core.Findings;
import crosscheck.puzzles.format.core.FormatReader;
import crosscheck.puzzles.format.core.Lines;
import crosscheck.puzzles.format.core.Prose;
import crosscheck.puzzles.format.core.Row;
import crosscheck.puzzles.format.core.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A row per line, bare or drawn: Project Euler's grids, .sdk and .ss files, candidate grids, and numbers under a size
 * header. It sorts the lines into rows, which go to {@link Paragraphs}, and what stands between boards.
 */
public final class GridReader implements FormatReader {
    /** A count, a side or a box, as in 50, 9 9, 2x3 or 9 3 3. Two different pairs, as in 12 34, are a row of a 4x4 board. */
    private static final Pattern HEADER = Pattern.compile("\\s*(?!(\\d\\d)\\W+(?!\\1)\\d\\d\\W*$)"
            + "([1-9]\\d{0,2}[.):]?|[1-9]\\d?(( ?[x×] ?|[ ,\t]+)[1-9]\\d?){1,2})[\\s,;]*");

    private static final Pattern COLUMN_LABELS = Pattern.compile("(?i)(\\W*+c\\d\\d?){4,64}\\W*");

    /** The sections of an .sdk file that hold a game in progress. */
    private static final Pattern PROGRESS = Pattern.compile("(?i)\\s*\\[(state|pencilmarks|colors)]\\s*");

    private final Lines lines;
    private final Findings findings;
    private final Paragraphs paragraphs;

    /** The latest lines that are no rows and have one shape. Too many of them are data, as a map in letters is. */
    private final List<Row> alike = new ArrayList<>();

    private boolean inProgress;

    public GridReader(Lines lines, Findings findings) {
        this.lines = lines;
        this.findings = findings;
        paragraphs = new Paragraphs(findings, lines.source);
    }

    @Override
    public boolean advance() throws IOException {
        String line = lines.next(findings);
        if (line == null) {
            paragraphs.endSection();
            refuseAlike(alike.isEmpty() || !isHeader(alike.get(0)) ? Layout.MIN_SIDE : 1);
            return false;
        }
        int comment = line.indexOf('#');
        Row row = DrawnRow.of(lines.number(), comment > 0 ? line.substring(0, comment) : line);
        if (row.width() == 0) {
            paragraphs.endParagraph();
        } else if (isHeader(row) || (Prose.is(row.text()) && !isLetters(row))) {
            paragraphs.endSection();
            inProgress = PROGRESS.matcher(line).matches();
            addAbove(row);
        } else if (!inProgress
                && (row.cells().separated() || !COLUMN_LABELS.matcher(line).matches())) {
            alike.clear();
            paragraphs.add(row);
        }
        if (comment > 0) {
            findings.prose(row.line(), line.substring(comment));
        }
        return true;
    }

    private static boolean isHeader(Row row) {
        return row.width() < 8 && HEADER.matcher(row.text()).matches();
    }

    /** Whether a line that could be words is cells in letters of one case. */
    private boolean isLetters(Row row) {
        Cells cells = row.cells();
        return row.width() >= Layout.MIN_SIDE
                && cells.has(Character::isUpperCase) != cells.has(Character::isLowerCase)
                && findings.sides().couldRead(cells, row.width())
                && (cells.separated()
                        || DrawnRow.group(row) > 0
                        || !row.text().strip().contains(" "));
    }

    private void addAbove(Row row) {
        boolean isHeader = isHeader(row);
        alike.removeIf(other -> isHeader
                ? !isHeader(other)
                : other.width() != row.width() || row.text().strip().contains(" "));
        alike.add(row);
        if (isHeader) {
            findings.prose(row.line(), row.text());
            // A header has at most three numbers.
            refuseAlike(
                    Words.split(alike.stream().map(Row::text).collect(joining(" ")), ",;")
                                            .size()
                                    > 3
                            ? 1
                            : Layout.MIN_SIDE);
        } else if (!inProgress) {
            findings.title(row.line(), row.text());
            refuseAlike(Layout.MIN_SIDE);
        }
    }

    private void refuseAlike(int fewest) {
        if (alike.size() >= fewest) {
            findings.data(alike.get(0).line(), Words.quote(alike.get(0).text()) + " starts no board");
            alike.clear();
        }
    }
}
