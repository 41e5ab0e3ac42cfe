package crosscheck.puzzles.format;

import crosscheck.puzzles.Layout;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A puzzle per line, as in .sdm files and the public collections. */
final class LineFormat implements Format {
    private final Lines lines;
    private final PuzzleFields fields;
    private long records;

    /** Whether a title stands above the first puzzle. In a file without one, words are a damaged record. */
    private boolean titled;

    private @Nullable Line countHeader;
    private int side;

    LineFormat(Lines lines, PuzzleFields fields) {
        this.lines = lines;
        this.fields = fields;
    }

    @Override
    public @Nullable Entry next() throws IOException {
        String label = "";
        for (Line line = lines.next(); line != null; line = lines.next()) {
            Origin origin = new Origin(lines.source(), line.number(), label);
            Entry entry = fields.alone(origin, line.text());
            if (entry == null && !Words.split(line.text(), ",;\"").isEmpty()) {
                entry = fields.read(origin, line.text(), "");
                if (entry instanceof Entry.Valid valid) {
                    side = valid.puzzle().layout().side();
                } else if (isHeading(line)) {
                    label = StoredSolutions.isLabel(line.text()) ? Titles.name(line.text()) : label;
                    continue;
                }
            }
            if (entry != null) {
                records++;
                return entry;
            }
        }
        return brokenPromise();
    }

    @Override
    public boolean isReady() throws IOException {
        return lines.hasMoreNow();
    }

    private boolean isHeading(Line line) {
        String text = line.text().strip();
        if (records == 0 && countHeader == null && text.matches("[1-9]\\d{0,7}[\\s,;]*")) {
            countHeader = line;
            return true;
        }
        if (!Titles.isTitle(text) && !(records == 0 && namesColumns(text))) {
            return false;
        }
        titled |= records == 0;
        return titled || StoredSolutions.isLabel(text) || (Row.isRule(text) && text.length() < 60);
    }

    /** Whether the line is names that are too short to count as words, such as a,b,c or r1c1,r1c2 or 0,1,2. */
    private static boolean namesColumns(String text) {
        List<String> names = Words.split(text, ",;\"");
        if (names.size() > Layout.MAX_SIDE && Labels.run(names)) {
            return true;
        }
        return names.size() > 1
                && names.stream()
                        .allMatch(name -> name.matches(names.size() < 10 ? "[a-z]\\w{0,7}" : "[a-zA-Z]\\w{0,5}\\d"));
    }

    /** A number above the puzzles that is neither their count nor their size may be what is left of one. */
    private @Nullable Entry brokenPromise() {
        Line header = countHeader;
        countHeader = null;
        if (header == null) {
            return null;
        }
        long promised = Long.parseLong(header.text().replaceAll("\\D", ""));
        if (records > 0 && (promised == records || promised == side || promised * promised == side)) {
            return null;
        }
        return new Entry.Invalid(
                new Origin(lines.source(), header.number(), ""),
                promised + " is neither a puzzle nor the count of those below it, which is " + records);
    }
}
