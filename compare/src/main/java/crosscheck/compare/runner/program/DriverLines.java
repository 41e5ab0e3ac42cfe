package crosscheck.compare.runner.program;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.runner.Overlay;
import crosscheck.compare.runner.PrintedGrids;
import crosscheck.puzzles.Puzzle;
import java.util.List;

/**
 * The lines that one of our drivers prints, besides a program's. Their fields are parted by tabs.
 *
 * <ul>
 *   <li>{@code !} and an {@link Ending}, then a file, a line and a message, for a failure. SIGTERM gets one too.
 *   <li>{@code >}, then each line that a solver printed, where that is its answer.
 * </ul>
 */
final class DriverLines {
    private DriverLines() {}

    static Reply reply(Puzzle puzzle, String line, Cost cost) {
        if (line.startsWith(">")) {
            return PrintedGrids.last(line.replace('\t', '\n'), puzzle.layout().side(), PrintedGrids.SYMBOLS)
                    .map(grid -> Reply.filled(grid, cost))
                    .orElseGet(() -> Reply.none(cost));
        }
        if (line.startsWith("!")) {
            String[] fields = (line.substring(1) + "\t").split("\t", -1);
            Detail detail = new Detail(fields[3], fields[1], Integer.parseInt(fields[2]), Detail.NO_OPERAND);
            return new Reply(Ending.valueOf(fields[0]), List.of(), cost, detail);
        }
        Reply reply = ProgramLines.reply(puzzle, line, cost);
        return reply.grids().stream()
                .findFirst()
                .flatMap(grid -> Overlay.on(puzzle.givens(), grid))
                .map(whole -> Reply.filled(whole, cost))
                .orElse(reply);
    }
}
