package crosscheck.puzzles.format;

import static java.util.Objects.requireNonNull;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;

/**
 * The one rule that chooses a format. Each format whose mark is in the file's opening reads that opening; if there is
 * none, the unmarked formats do. Those that find no fault must agree. If all find faults, the one with the most puzzles
 * over faults is chosen, so that damage is reported in the terms of the right format.
 */
final class FormatChoice {
    private record Reading(Format format, List<Puzzle> puzzles, int faults) {
        boolean isFaultless() {
            return faults == 0 && !puzzles.isEmpty();
        }

        int score() {
            return isFaultless() ? Integer.MAX_VALUE : puzzles.size() - faults;
        }
    }

    private FormatChoice() {}

    static Format of(Lines lines, ReadOptions options) throws IOException {
        String opening = lines.peek(line -> isWholeRecord(line, options));
        if (opening.length() == 82 && Cells.plainCount(opening) == 81) {
            // The commonest opening has one possible reader, and trying the others would slow the start.
            return Format.LINES;
        }
        List<String> filled = Lines.filled(opening);
        List<Format> marked = new ArrayList<>(List.of(Format.values()));
        marked.removeIf(format -> !format.isMarkedIn(filled));
        if (marked.size() == 1) {
            return marked.get(0);
        }
        Reading best = null;
        for (Format format : marked.isEmpty() ? Format.UNMARKED : marked) {
            Reading reading = read(format, opening, options);
            if (best == null || reading.score() > best.score()) {
                best = reading;
            } else if (reading.isFaultless() && !reading.puzzles().equals(best.puzzles())) {
                throw new BadInputException(lines.source() + " can be read in two ways; say which with " + option(best)
                        + " or " + option(reading));
            }
        }
        if (requireNonNull(best).score() <= 0) {
            ForeignFormats.refuse(lines.source(), opening);
        }
        return best.format();
    }

    /** Whether the line can be no part of a larger board. It ends the opening, so that it is answered at once. */
    private static boolean isWholeRecord(String line, ReadOptions options) {
        if (LinkReader.isMarked(line) && !Lines.isComment(line)) {
            return true;
        }
        if (line.indexOf('{') >= 0 || line.indexOf('[') >= 0) {
            return JsonReader.isWholeObject(line);
        }
        Row row = Row.of(0, line);
        String cells = row.cells().symbols();
        if (Lines.isComment(line) || Row.isRule(line) || row.width() < Layout.MIN_SIDE * Layout.MIN_SIDE) {
            return false;
        }
        if (row.width() > Layout.MAX_SIDE + 1) {
            return Cells.plainCount(cells) > Layout.MAX_SIDE + 1 || (row.width() >= 12 * 12 && !Title.isTitle(line));
        }
        // A small puzzle is as long as a row of a large one, but a row has high digits and repeats none.
        int side = (int) Math.sqrt(row.width());
        return side * side == row.width()
                && cells.matches("[0-" + side + ".]{" + row.width() + "}")
                && (new Notation(options).statedSide() == side
                        || Cells.run(cells).repeats(row.width()));
    }

    private static Reading read(Format format, String opening, ReadOptions options) throws IOException {
        List<Puzzle> puzzles = new ArrayList<>();
        int faults = 0;
        try {
            Records records = new Records(options);
            FormatReader reader = format.reader(new Lines(new StringReader(opening), ""), records);
            for (Entry entry = records.next(reader); entry != null; entry = records.next(reader)) {
                if (entry instanceof Entry.Valid valid) {
                    puzzles.add(valid.puzzle());
                } else {
                    faults++;
                }
            }
        } catch (BadInputException e) {
            faults++;
        }
        return new Reading(format, puzzles, faults);
    }

    private static String option(Reading reading) {
        return "--format " + reading.format() + " (" + reading.puzzles().size() + " of "
                + reading.puzzles().get(0).layout() + ")";
    }
}
