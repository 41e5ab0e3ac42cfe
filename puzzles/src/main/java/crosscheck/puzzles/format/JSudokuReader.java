package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Variant;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * JSudoku's killers, one on each line: {@code 3x3::k:}, or {@code 3x3:d:k:} with the diagonals, and then a number per
 * cell, which is 256 times its cage's sum plus the cage's number. A cell whose sum is 0 is in no cage.
 */
record JSudokuReader(Lines lines, Records records) implements FormatReader {
    static boolean isMarked(String line) {
        return line.contains(":k:") && line.strip().matches("\\d+x\\d+:\\w*:k:.*");
    }

    @Override
    public boolean advance() throws IOException {
        String line = lines.next();
        if (line != null && !line.contains(":k:") && Title.isTitle(line)) {
            records.title(lines.origin(), line);
        } else if (line != null && !line.isBlank()) {
            records.whole(Records.attempt(lines.origin(), () -> killer(Words.strip(line))));
        }
        return line != null;
    }

    private Entry killer(String line) {
        if (!line.matches("3x3:d?:k:(\\d{1,5}:){80}\\d{1,5}:?")) {
            throw new BadInputException("expected JSudoku's 3x3::k: or 3x3:d:k:, and then 81 numbers parted by colons");
        }
        String[] fields = line.split(":", -1);
        Map<Integer, List<Integer>> cellsByCode = new LinkedHashMap<>();
        for (int cell = 0; cell < 81; cell++) {
            cellsByCode
                    .computeIfAbsent(Integer.valueOf(fields[3 + cell]), code -> new ArrayList<>())
                    .add(cell);
        }
        cellsByCode.keySet().removeIf(code -> code < 256);
        if (cellsByCode.keySet().stream().map(code -> code % 256).distinct().count() < cellsByCode.size()) {
            throw new BadInputException("two cells of one cage state different sums");
        }
        List<Cage> cages = new ArrayList<>();
        cellsByCode.forEach((code, cells) -> cages.add(new Cage(code / 256, cells)));
        Layout layout = Layout.classic(9).with(fields[1].isEmpty() ? List.of() : List.of(Variant.DIAGONAL), cages);
        return new Entry.Valid(lines.origin(), Puzzle.empty(layout), Alphabet.standard(9), Optional.empty());
    }
}
