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
        if (line == null || line.isEmpty()) {
            return line != null;
        } else if (Title.isTitle(line)) {
            records.title(origin, line);
        } else if (line.length() > 80 || line.chars().anyMatch(c -> c != ' ' && (c < '1' || c > '9'))) {
            records.unread(origin, "expected digits and spaces, but found " + Words.quote(line));
        } else {
            List<String> texts = new ArrayList<>(List.of(line));
            while (texts.size() < 9 && (line = lines.next()) != null) {
                texts.add(line);
            }
            List<Row> rows = texts.stream()
                    .map(text -> new Row(0, "", Row.characters("%-9.9s".formatted(text)), false))
                    .toList();
            records.rows(origin, rows, () -> Board.of(origin, checked(texts, rows), Optional.empty()));
        }
        return true;
    }

    /** A space that is lost or added shifts a row and leaves no trace, except in the length of its line. */
    private static List<Row> checked(List<String> texts, List<Row> rows) {
        boolean padded =
                texts.stream().allMatch(text -> text.length() == texts.get(0).length() && text.length() >= 9);
        boolean trimmed = texts.stream().noneMatch(text -> text.endsWith(" "))
                && texts.stream().anyMatch(text -> text.length() == 9)
                && !texts.get(texts.size() - 1).isEmpty();
        boolean fit = texts.stream().allMatch(text -> text.matches("[1-9 ]{0,9} *"));
        if (!fit || !(padded || (trimmed && Words.count(String.join("", texts), ' ') >= 9))) {
            throw new BadInputException("with spaces for blanks, each of 9 lines needs 9 cells; write blanks as dots");
        }
        return rows;
    }
}
