package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Digits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * HoDoKu's library: {@code :technique:digits:cells:deleted:eliminations:placements:extra} on each line. The cells and
 * the deleted candidates are the position. The fields after them are the step to be found there, and change nothing.
 */
record HodokuReader(Lines lines, Records records) implements FormatReader {
    static boolean isMarked(String line) {
        return line.strip().startsWith(":") && line.strip().matches(":\\d{4}[^:]*:[^:]*:.*");
    }

    @Override
    public boolean advance() throws IOException {
        String line = lines.next();
        if (line != null && Title.isTitle(line)) {
            records.title(lines.origin(), line);
        } else if (line != null && !line.isBlank()) {
            try {
                records.line(board(line.strip().split(":", -1)));
            } catch (BadInputException e) {
                records.whole(new Entry.Invalid(lines.origin(), String.valueOf(e.getMessage())));
            }
        }
        return line != null;
    }

    private Board board(String[] fields) {
        if (fields.length < 7 || fields.length > 8 || !fields[3].matches("[+\\d.]{81,162}")) {
            throw new BadInputException("expected HoDoKu's :technique:digits:81 cells:deleted:eliminations:placements");
        }
        // A + marks a digit that the player has placed.
        String cells = fields[3].replace("+", "");
        if (cells.length() != 81) {
            throw records.notation().wrongCount(cells.length(), 9);
        }
        List<Long> candidates = new ArrayList<>();
        cells.chars().forEach(cell -> candidates.add(cell > '0' ? Digits.of(cell - '0') : Digits.upTo(9)));
        for (String deleted : Words.split(fields[4], "")) {
            if (!deleted.matches("[1-9]{3}")) {
                throw new BadInputException(Words.quote(deleted) + " is not a candidate's digit, row and column");
            }
            int cell = (deleted.charAt(1) - '1') * 9 + deleted.charAt(2) - '1';
            candidates.set(cell, candidates.get(cell) & ~Digits.of(deleted.charAt(0) - '0'));
        }
        return Board.ofCandidates(lines.origin(), candidates, Cells.NONE);
    }
}
