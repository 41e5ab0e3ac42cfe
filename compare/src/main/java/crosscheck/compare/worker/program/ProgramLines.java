package crosscheck.compare.worker.program;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.Alphabet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines that a user's program reads and prints. */
public final class ProgramLines {
    /** Before a value, such words only name a setting. */
    static final Pattern GAVE_UP =
            Pattern.compile("(?i)\\b(time[- ]?out|timed[- ]out|g[ai]v(e|es|ing)[- ]up|limit (reached|exceeded))\\b"
                    + "(?![ \"']*[(:=\\d])|^\\W*(s )?(unknown|indet(erminate)?)\\W*$");

    static final Pattern NONE =
            Pattern.compile("(?i)\\b(none|no solutions?|unsolvable|unsat(isfiable)?|impossible|not possible)\\b");
    private static final Pattern FIELD_BREAK = Pattern.compile("(?:\\e\\[[\\d;]*m|[^.0-9A-Za-z])+");

    private static final Pattern COUNT = Pattern.compile("\\D*?(-?\\d{1,12})\\D*");
    private static final int QUOTED = 100;

    private ProgramLines() {}

    public static String question(Puzzle puzzle) {
        return Alphabet.standard(puzzle.layout().side()).line(puzzle.givens());
    }

    /** Reads an answer: the last full grid on the line, or else a way of saying "no solution" or of giving up. */
    static Reply reply(Puzzle puzzle, String line, Cost cost) {
        List<String> fields = fields(line);
        List<Grid> grids = grids(puzzle.layout(), fields);
        // Some programs repeat the puzzle, and go on with a count of solutions or with the answer.
        boolean echoes =
                fields.size() > 1 && grid(puzzle.layout(), fields.get(0)).equals(Optional.of(puzzle.givens()));
        String rest = String.join(" ", fields.subList(echoes ? 1 : 0, fields.size()));
        if (echoes && (rest.equals("0") || NONE.matcher(rest).matches())) {
            return Reply.none(cost);
        }
        Optional<Grid> full = grids.stream().filter(Grid::isFull).reduce((earlier, later) -> later);
        if (GAVE_UP.matcher(line).find()
                && full.filter(grid -> Checker.check(puzzle, grid).isEmpty()).isEmpty()) {
            return Reply.gaveUp(cost);
        }
        if (full.isPresent()) {
            return Reply.filled(full.get(), cost);
        }
        // Many more digits may be the answer, in a form that we do not know.
        Layout layout = puzzle.layout();
        long unexplained = fields.stream()
                .filter(field -> grid(layout, field).isEmpty())
                .flatMapToInt(String::chars)
                .filter(Character::isDigit)
                .count();
        boolean isExplained = unexplained < layout.cellCount() * 3 / 4 || fields.size() == layout.cellCount();
        if (isExplained && NONE.matcher(rest).find()) {
            return Reply.none(cost);
        }
        if (isExplained && grids.size() > (echoes ? 1 : 0)) {
            return Reply.filled(grids.get(grids.size() - 1), cost);
        }
        return notUnderstood(line, "neither a grid of " + layout.cellCount() + " cells nor 'none'", cost);
    }

    /** Reads a counter's answer: a number, perhaps after the puzzle, or a way of saying "no solution". */
    static Reply counted(Puzzle puzzle, String line, int limit, Cost cost) {
        Matcher count = COUNT.matcher(
                line.replace(question(puzzle), "").replace(question(puzzle).replace('.', '0'), ""));
        return count.matches() ? Reply.counted(Long.parseLong(count.group(1)), limit, cost) : reply(puzzle, line, cost);
    }

    static Reply notUnderstood(String line, String what, Cost cost) {
        String quote = line.length() > QUOTED ? line.substring(0, QUOTED) + "..." : line;
        return new Reply(
                Ending.NOT_UNDERSTOOD, List.of(), cost, Detail.of("it printed '" + quote + "', which is " + what));
    }

    static List<String> fields(String line) {
        return FIELD_BREAK.splitAsStream(line).filter(field -> !field.isEmpty()).toList();
    }

    /** Each field that is a whole grid, or the one grid that has a number per field. */
    static List<Grid> grids(Layout layout, List<String> fields) {
        if (fields.size() == layout.cellCount() && fields.stream().allMatch(field -> field.matches("\\.|\\d\\d?"))) {
            return List.of(Grid.of(
                    fields.size(), cell -> fields.get(cell).equals(".") ? 0 : Integer.parseInt(fields.get(cell))));
        }
        return fields.stream().flatMap(field -> grid(layout, field).stream()).toList();
    }

    private static Optional<Grid> grid(Layout layout, String field) {
        int radix = Math.min(Character.MAX_RADIX, Math.max(10, layout.side() + 1));
        return field.length() == layout.cellCount()
                        && field.chars().allMatch(symbol -> symbol == '.' || Character.digit(symbol, radix) >= 0)
                ? Optional.of(Grid.of(field.length(), cell -> Math.max(0, Character.digit(field.charAt(cell), radix))))
                : Optional.empty();
    }
}
