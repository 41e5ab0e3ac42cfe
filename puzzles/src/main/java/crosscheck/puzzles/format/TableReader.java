package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A data set: CSV with a header and a puzzle per record, in columns of any order. */
final class TableReader implements FormatReader {
    private static final List<String> PUZZLE =
            List.of("puzzle", "puzzles", "quiz", "quizzes", "question", "givens", "problem", "board", "grid", "sudoku");
    private static final List<String> SOLUTION = List.of("solution", "solutions", "answer", "answers", "solved");
    private static final List<String> NAME = List.of("id", "name");
    private static final int FEWEST_CELLS = Layout.MIN_SIDE * Layout.MIN_SIDE;

    private final Csv csv;
    private final Records records;
    private final Fields fields;
    private List<String> header = List.of();
    private List<Boolean> holdsRules = List.of();
    private boolean begun;

    TableReader(Lines lines, Records records) throws IOException {
        csv = new Csv(
                lines,
                delimiter(Lines.filled(lines.peek(TableReader::holdsPuzzle))).orElse(','));
        this.records = records;
        fields = new Fields(records);
    }

    /** The delimiter of a header above the first puzzle. It is this format's mark. */
    static Optional<Character> delimiter(List<String> opening) {
        List<String> above =
                opening.stream().takeWhile(line -> !holdsPuzzle(line)).toList();
        for (char delimiter : Csv.DELIMITERS) {
            for (String line : above.size() < opening.size() ? above : List.<String>of()) {
                List<String> values = List.of(line.split(String.valueOf(delimiter), -1));
                // A title such as "Sudoku, easy" is no header unless the records have its comma.
                if (isHeader(values)
                        && (opening.get(above.size()).indexOf(delimiter) >= 0
                                || !Collections.disjoint(names(values), SOLUTION))) {
                    return Optional.of(delimiter);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isHeader(List<String> values) {
        List<String> names = names(values);
        return names.stream().filter(name -> !name.isEmpty()).count() > 1
                && values.stream().noneMatch(value -> value.length() > 60 || value.matches(".*[:={].*|[\\d.]{5,}"))
                && names.stream()
                        .anyMatch(name -> PUZZLE.contains(name) || SOLUTION.contains(name) || RuleWords.isKey(name));
    }

    private static List<String> names(List<String> values) {
        return values.stream()
                .map(value -> value.toLowerCase(Locale.ROOT).replaceAll("^[\\W_]+|[\\W_]+$", ""))
                .toList();
    }

    private static boolean holdsPuzzle(String line) {
        // A data frame writes a list of cells in one quoted field.
        String text = line.contains("\"[") ? line.replaceAll("[\\[\\], ]", "") : line.replace(" ", "");
        return Words.split(text, Fields.SEPARATORS).stream()
                .filter(word -> word.length() >= FEWEST_CELLS && !Row.isRule(word))
                .anyMatch(word -> Cells.isPlain(word) || word.matches("[\\w.]{144,}"));
    }

    @Override
    public boolean advance() {
        Csv.Values record = csv.next();
        if (record == null || record.values().stream().allMatch(String::isEmpty)) {
            return record != null;
        }
        List<String> values = record.values();
        Origin origin = record.origin().named(value(values, NAME));
        try {
            if (!begun && isHeader(values)) {
                header = names(values);
                holdsRules = values.stream().map(RuleWords::isKey).toList();

                return true;
            }
            records.line(board(origin, values));
        } catch (BadInputException e) {
            String text = String.join(" ", values).strip();
            boolean isNote = header.isEmpty()
                    || (!PUZZLE.contains(header.get(0)) && values.get(0).equals(text));
            if (names(values).equals(header) || (isNote && Title.isTitle(text))) {
                records.title(origin, isNote ? text : "");
                return true;
            }
            records.damaged(origin, String.valueOf(e.getMessage()));
        }
        records.release();
        begun = true;
        return true;
    }

    private Board board(Origin origin, List<String> values) {
        String puzzle = value(values, PUZZLE);
        String solution = value(values, SOLUTION);
        List<String> others = new ArrayList<>(values);
        others.remove(solution);
        // A column that is named like a puzzle's may hold its number.
        Board board = puzzle.length() < FEWEST_CELLS
                ? fields.board(origin, String.join(",", others).replace('#', ' '))
                : fields.board(origin, Cells.in(puzzle), Cells.NONE);
        Cells stored = solution.length() < FEWEST_CELLS ? board.solution() : Cells.in(solution);
        for (int i = 0; i < values.size(); i++) {
            String value = values.get(i);
            String column = i < header.size() ? header.get(i) : "";
            if (value.equals(puzzle) || value.equals(solution)) {
                continue;
            }
            if (Math.sqrt(board.side()) % 1 != 0) {
                records.mention(column + " " + value);
            }
            Cells cells = value.length() < board.cells().count() ? Cells.NONE : Cells.in(value);
            Cells grid = cells.count() == board.cells().count() ? cells : Cells.NONE;
            boolean isAttempt = grid.keeps(board.cells())
                    || (grid.count() > 0 && grid.isFull(board.side()) && !grid.repeats(board.side()));
            if ((i >= header.size() || value.contains("\n")) && holdsPuzzle(value)) {
                throw new BadInputException("the record takes in the next; a quote is left open, or a line break lost");
            } else if (records.doubts() && (grid.isMap(board.side()) || couldBeRule(i, column, value))) {
                throw new BadInputException(
                        Words.quote(value) + " under '" + column + "' could be a rule; " + RuleWords.ADVICE);
            } else if (puzzle.length() >= FEWEST_CELLS && !isAttempt && SkippedText.matters(value, records.doubts())) {
                throw new BadInputException("the column '" + column + "' may hold another puzzle or clues; remove it");
            }
            stored = stored.count() == 0 && grid.isFull(board.side()) && grid.keeps(board.cells()) ? grid : stored;
        }
        if (values.size() != header.size() && board.isFull()) {
            throw new BadInputException("found a solution, but no puzzle beside it");
        } else if (stored.count() > board.cells().count() + board.side()) {
            throw new BadInputException("the solution has " + stored.count() + " cells; is a line break missing?");
        }
        return new Board(origin, board.side(), board.cells(), board.box(), board.candidates(), stored);
    }

    /** Most values have no letter and stand in a plain column, which spares the search for words. */
    private boolean couldBeRule(int index, String column, String value) {
        boolean suspect = (index < header.size() && holdsRules.get(index))
                || Cells.run(value).has(Character::isLetter);
        return suspect && RuleWords.couldBeRule(column, value);
    }

    /** The first field under one of these names that is long enough for a board, or else the last; or empty text. */
    private String value(List<String> values, List<String> names) {
        String found = "";
        for (int i = 0; i < Math.min(values.size(), header.size()) && found.length() < FEWEST_CELLS; i++) {
            found = names.contains(header.get(i)) ? values.get(i) : found;
        }
        return found;
    }
}
