package crosscheck.puzzles.format;

import crosscheck.puzzles.Layout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A data set: CSV with a header and a puzzle per record, in columns of any order. */
final class TableFormat implements Format {
    private static final List<String> PUZZLE =
            List.of("puzzle", "puzzles", "quiz", "quizzes", "question", "givens", "problem", "board", "grid", "sudoku");
    private static final List<String> SOLUTION = List.of("solution", "solutions", "answer", "answers", "solved");
    private static final List<String> NAME = List.of("id", "name");
    private static final List<String> RULES = List.of("regions", "cages", "rules", "variant");
    private static final List<String> NO_RULES = List.of("", "classic", "standard", "normal", "none");

    private final Csv csv;
    private final PuzzleFields fields;
    private List<String> header = List.of();
    private boolean started;

    TableFormat(Csv csv, PuzzleFields fields) {
        this.csv = csv;
        this.fields = fields;
    }

    /** Whether these fields name columns, one of which we know. */
    static boolean isHeader(List<String> values) {
        return values.size() > 1
                && names(values).stream().anyMatch(name -> PUZZLE.contains(name) || SOLUTION.contains(name));
    }

    @Override
    public @Nullable Entry next() {
        for (Csv.Fields record = csv.next(); record != null; record = csv.next()) {
            if (record.isEmpty()) {
                continue;
            }
            Entry entry = entry(record);
            if (entry instanceof Entry.Invalid && Titles.isTitle(String.join(" ", record.values()))) {
                if (isHeader(record.values())
                        && (!started || names(record.values()).containsAll(header))) {
                    header = names(record.values());
                    continue;
                } else if (header.isEmpty() || isNote(record.values())) {
                    continue;
                }
            }
            started = true;
            return entry;
        }
        return null;
    }

    private Entry entry(Csv.Fields record) {
        List<String> values = record.values();
        Origin origin = new Origin(record.origin().source(), record.origin().line(), column(values, NAME));
        String solution = column(values, SOLUTION);
        for (String value : values) {
            if (value.contains("\n") && value.lines().skip(1).anyMatch(TableFormat::holdsPuzzle)) {
                return new Entry.Invalid(origin, "a quote is left open, and takes in the puzzles below");
            }
        }
        String rules = column(values, RULES);
        if (!NO_RULES.contains(rules.toLowerCase(Locale.ROOT))) {
            return new Entry.Invalid(
                    origin, Cells.quote(rules) + " seems to be extra rules; write such a puzzle as JSON");
        }
        String puzzle = column(values, PUZZLE);
        if (puzzle.length() < Layout.MIN_SIDE * Layout.MIN_SIDE) {
            // That column is an id, or has another name, or is empty.
            List<String> others = new ArrayList<>(values);
            others.remove(solution);
            puzzle = String.join(",", others);
        }
        if (solution.isEmpty() && Collections.disjoint(header, SOLUTION) && !puzzle.contains(",")) {
            puzzle = String.join(",", values);
        }
        return fields.read(origin, puzzle.replace('#', ' '), solution);
    }

    /** Words in the first column alone, such as a footer. */
    private boolean isNote(List<String> values) {
        return !PUZZLE.contains(header.get(0)) && values.stream().skip(1).allMatch(String::isEmpty);
    }

    private static boolean holdsPuzzle(String line) {
        return Words.split(line, PuzzleFields.SEPARATORS).stream()
                .anyMatch(word -> word.length() >= 16 && Titles.isRunOfCells(word));
    }

    /** The longest of the fields under these names, or empty text. */
    private String column(List<String> values, List<String> names) {
        String found = "";
        for (int i = 0; i < Math.min(header.size(), values.size()); i++) {
            if (values.get(i).length() > found.length() && names.contains(header.get(i))) {
                found = values.get(i);
            }
        }
        return found;
    }

    private static List<String> names(List<String> values) {
        return values.stream()
                .map(value -> value.toLowerCase(Locale.ROOT).replaceAll("^[\\W_]+|[\\W_]+$", ""))
                .toList();
    }
}
