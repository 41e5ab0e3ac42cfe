package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Nine lines of nine characters, with a space for a blank. Either every line keeps its last spaces, or none does. */
record SpacesReader(Lines lines, Records records) implements FormatReader {
    /** Whether most lines are digits among spaces that do more than part them. */
    static boolean isMarkedIn(List<String> opening) {
        List<String> rows = opening.stream()
                .filter(line -> line.contains(" ") && line.matches("[1-9 ]{1,9} *"))
                .toList();
        return rows.size() * 2 > Math.max(9, opening.size())
                && rows.stream().anyMatch(row -> row.matches(".*\\d(\\d| {3,}\\d).*"));
    }

    @Override
    public boolean advance() throws IOException {
        String line = lines.next();
        Origin origin = lines.origin();
        if (line != null && Title.isTitle(line)) {
            records.title(origin, line);
        } else if (line != null && (!line.isBlank() || line.length() >= 9)) {
            List<String> texts = new ArrayList<>(List.of(line));
            while (texts.size() < 9 && (line = lines.next()) != null) {
                texts.add(line);
            }
            List<Row> rows = texts.stream()
                    .map(text -> new Row(0, Cells.run("%-9.9s".formatted(text).replace(' ', '.'))))
                    .toList();
            records.rows(origin, rows, () -> {
                requireWhole(texts);
                return Board.of(origin, rows, Optional.empty());
            });
        }
        return line != null;
    }

    /** A space that is lost or added shifts a row and leaves no trace, except in the length of its line. */
    private static void requireWhole(List<String> texts) {
        boolean padded = texts.stream().map(String::length).distinct().count() == 1;
        boolean trimmed = texts.stream().noneMatch(text -> text.endsWith(" "))
                && !texts.get(texts.size() - 1).isEmpty();
        if (!(padded || trimmed)
                || !texts.stream().allMatch(text -> text.matches("[1-9 ]{0,9} *"))
                || texts.stream().allMatch(text -> text.length() < 9)) {
            throw new BadInputException("with spaces for blanks, each of 9 lines needs 9 cells; write blanks as dots");
        }
    }
}
