package crosscheck.puzzles.format;

import java.io.IOException;
import java.util.Optional;

/**
 * Chooses a file's format from its first lines, never from its name. Brackets mean JSON or program text. Otherwise the
 * question is how much a line holds: a whole puzzle, or one row of it.
 */
final class FormatChoice {
    private FormatChoice() {}

    static Format of(Lines lines, ReadOptions options) throws IOException {
        String opening = lines.opening();
        if (opening.indexOf('\n') < 0 && Brackets.opensJsonArray(opening)) {
            // One array on one line may be longer than any line that we would hold.
            return new JsonFormat(lines, options, false);
        }
        Notation notation = new Notation(options);
        Sample sample = new Sample(lines, notation);
        return switch (Brackets.of(sample.lines())) {
            case JSON -> new JsonFormat(lines, options, false);
            case JSON_LINES -> new JsonFormat(lines, options, true);
            case CODE -> new StoredSolutions(new CodeFormat(lines, notation), true);
            case NONE -> sample.holdsRows() ? rows(lines, sample, notation) : puzzles(lines, sample, notation);
        };
    }

    private static Format puzzles(Lines lines, Sample sample, Notation notation) {
        PuzzleFields fields = new PuzzleFields(notation, sample.puzzleSide());
        Optional<Character> delimiter = sample.headerDelimiter();
        return delimiter.isPresent()
                ? new TableFormat(new Csv(lines, delimiter.get()), fields)
                : new StoredSolutions(new LineFormat(lines, fields), false);
    }

    private static Format rows(Lines lines, Sample sample, Notation notation) {
        Optional<Character> delimiter = sample.sheetDelimiter();
        Format format = delimiter.isPresent()
                ? new SheetFormat(new Csv(lines, delimiter.get()), notation)
                : new GridFormat(lines, notation, sample);
        return new StoredSolutions(format, true);
    }
}
