package crosscheck.puzzles.format;

import crosscheck.puzzles.Layout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A file's first lines, and what most of them hold, so that one damaged line does not decide. It takes none. */
final class Sample {
    private static final int ENOUGH_DATA = 40;
    private static final int MOST_LINES = 1000;
    private static final List<Character> DELIMITERS = List.of('\t', ';', ',');

    private final Notation notation;
    private final String source;
    private final List<Line> lines = new ArrayList<>();

    /** The lines that are neither titles nor empty. */
    private final List<Line> data = new ArrayList<>();

    /** The side of each line that has the length of a whole puzzle. */
    private final List<Integer> sides = new ArrayList<>();

    /** Whether some line is enough to go on, so that a person who types it gets an answer. */
    private boolean telling;

    Sample(Lines from, Notation notation) throws IOException {
        this.notation = notation;
        source = from.source();
        long characters = 0;
        while (data.size() < ENOUGH_DATA && lines.size() < MOST_LINES && characters < Lines.MAX_LENGTH) {
            Line line = telling && !from.hasMoreNow() ? null : from.next();
            if (line == null) {
                break;
            }
            characters += line.text().length();
            add(line);
        }
        from.unread(lines);
    }

    private void add(Line line) {
        lines.add(line);
        String text = line.text();
        int side = Row.isRule(text) ? 0 : PuzzleFields.sideOf(text, notation);
        if (side > 0) {
            sides.add(side);
            data.add(line);
            telling |= side > 8
                    || !Row.of(text).hasDigitAbove(side)
                    || Row.of(text).width() != side * side;
        } else if (Brackets.opensObject(text) || Brackets.opensJsonArray(text)) {
            data.add(line);
            telling |= text.stripTrailing().endsWith("}") || text.contains("]]");
        } else if (!line.isEmpty()
                && !Titles.isSizes(text)
                && (notation.couldRead(Row.of(text)) || !Titles.isTitle(text))) {
            data.add(line);
            telling |= data.size() >= Layout.MIN_SIDE || Row.of(text).width() > Layout.MAX_SIDE;
        }
    }

    List<Line> lines() {
        return lines;
    }

    List<Row> rows() {
        return data.stream().map(line -> Row.of(line.text())).toList();
    }

    /** The side of the puzzles, where each line holds one; 0 if it is too early to say. */
    int puzzleSide() {
        return data.size() < 2 ? 0 : commonest(sides);
    }

    /** The side of the puzzles, where each line holds a row. */
    int rowSide() {
        List<Row> rows = rows().stream().filter(row -> row.width() > 0).toList();
        int width = commonest(rows.stream().map(Row::width).toList());
        boolean labelled = !rows.isEmpty()
                && rows.get(0).width() == width - 1
                && Labels.run(rows.get(0).words());
        return labelled ? width - 1 : width;
    }

    /** Whether a line holds a row of a puzzle, rather than a whole one. */
    boolean holdsRows() {
        int side = commonest(sides);
        if (side > 8 || data.size() < 3) {
            return false;
        }
        boolean sheet = sheetDelimiter().isPresent();
        if (sides.size() * 2 < data.size()) {
            return sheet || (rowSide() >= Layout.MIN_SIDE && rowSide() <= Layout.MAX_SIDE);
        }
        boolean framed = data.get(0).text().contains("|") && lines.stream().anyMatch(line -> Row.isRule(line.text()));
        return notation.statedSide() == 0
                && (sheet || rowSide() == side * side)
                && (framed || Row.areOneBoard(rows(), side, source + ": "));
    }

    /** The delimiter of a header that names columns, above the first puzzle. */
    Optional<Character> headerDelimiter() {
        for (int i = 0; !data.isEmpty() && lines.get(i).number() < data.get(0).number(); i++) {
            for (char delimiter : DELIMITERS) {
                String text = lines.get(i).text();
                if (Words.count(text, delimiter) > 0
                        && data.stream().anyMatch(line -> Words.count(line.text(), delimiter) > 0)
                        && TableFormat.isHeader(Words.split(text.replace(' ', '_'), delimiter + "\""))) {
                    return Optional.of(delimiter);
                }
            }
        }
        return Optional.empty();
    }

    /** The delimiter of a spreadsheet, in which a blank is an empty field. */
    Optional<Character> sheetDelimiter() {
        for (char delimiter : DELIMITERS) {
            List<Line> delimited = data.stream()
                    .filter(line -> Words.count(line.text(), delimiter) >= Layout.MIN_SIDE - 1
                            && !Brackets.hasBracket(line.text()))
                    .toList();
            if (delimited.size() * 2 > data.size()
                    && delimited.stream()
                                            .filter(line -> writesBlank(line, delimiter))
                                            .count()
                                    * 2
                            <= delimited.size()) {
                return Optional.of(delimiter);
            }
        }
        return Optional.empty();
    }

    private static boolean writesBlank(Line line, char delimiter) {
        return new Row(Words.split(line.text(), delimiter + "\"'"), true, 0).hasBlank();
    }

    /** The commonest number, or 0 if there are none. A tie goes to the larger, since damage mostly shortens. */
    static int commonest(List<Integer> numbers) {
        Map<Integer, Integer> counts = new HashMap<>();
        int best = 0;
        for (int number : numbers) {
            int count = counts.getOrDefault(number, 0) + 1;
            counts.put(number, count);
            int most = counts.getOrDefault(best, 0);
            best = count > most || (count == most && number > best) ? number : best;
        }
        return best;
    }
}
