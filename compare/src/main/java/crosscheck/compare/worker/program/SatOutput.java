package crosscheck.compare.worker.program;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What a SAT solver says of our DIMACS export: in the form of the SAT competition, or in that of MiniSat's result file. */
final class SatOutput {
    private static final Pattern STATUS =
            Pattern.compile("(?m)^\\h*(?:s )?(SAT|UNSAT|UNKNOWN|INDET)(?:ISFIABLE|ERMINATE)?\\h*$");
    private static final Pattern LITERALS = Pattern.compile("(?m)^(?:v[-\\d\\h]+|[-\\d\\h]+ 0\\h*)$");
    private static final Pattern TRUE_LITERAL = Pattern.compile("(?<![-\\d])[1-9]\\d{0,8}\\b");

    private SatOutput() {}

    /** Its reply, if it has a status, and with "satisfiable" the values. */
    static Optional<Reply> reply(Layout layout, String output, Cost cost) {
        String status =
                STATUS.matcher(output).results().map(found -> found.group(1)).reduce("", (earlier, later) -> later);
        return switch (status) {
            case "" -> Optional.empty();
            case "SAT" ->
                grid(layout, output)
                        .map(grid -> new Reply(Reply.Ending.LIMIT_REACHED, List.of(grid), cost, Detail.NONE));
            case "UNSAT" -> Optional.of(Reply.none(cost));
            default -> Optional.of(Reply.gaveUp(cost));
        };
    }

    /** The first variables say, for each cell and digit in turn, that the cell holds the digit. */
    private static Optional<Grid> grid(Layout layout, String output) {
        List<String> lines =
                LITERALS.matcher(output).results().map(MatchResult::group).toList();
        byte[] digits = new byte[layout.cellCount()];
        lines.stream()
                .flatMap(line -> TRUE_LITERAL.matcher(line).results())
                .mapToInt(literal -> Integer.parseInt(literal.group()) - 1)
                .filter(index -> index < layout.cellCount() * layout.side())
                .forEach(index -> digits[index / layout.side()] = (byte) (index % layout.side() + 1));
        return lines.isEmpty() ? Optional.empty() : Optional.of(Grid.of(digits));
    }

    /** The clause that rules out a solution. */
    static String forbidding(Layout layout, Grid grid) {
        return IntStream.range(0, layout.cellCount())
                .mapToObj(cell -> -(cell * layout.side() + grid.digit(cell)) + " ")
                .collect(joining("", "", "0\n"));
    }
}
