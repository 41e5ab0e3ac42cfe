package crosscheck.compare.runner.program;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.runner.Terms;
import crosscheck.compare.runner.program.RunningProgram.Event;
import crosscheck.compare.runner.program.RunningProgram.Kind;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * How a program behaves, as found by giving it a board with one blank.
 *
 * @param greeting that board, which takes it no time to answer but its start
 * @param misfit the reply to everything, if its output was not understood
 */
record Habits(Puzzle greeting, long startNanos, Pace pace, Optional<Reply> misfit) {
    /** What a start may take, beyond the time limit of a puzzle. */
    private static final Duration START = Duration.ofSeconds(5);

    private static final long FLUSH_NANOS = 300_000_000;

    /** When its answers come. */
    enum Pace {
        EACH_LINE,
        AT_END_OF_INPUT,
        /** It answers one puzzle and exits. */
        ONE_PER_RUN
    }

    /** A program that cannot even answer the greeting is taken for a mistake in the command. */
    static Habits of(Program program, Terms terms) {
        Puzzle greeting = oneBlank(Layout.classic(terms.side()));
        long limit = START.plus(terms.timeout()).toNanos();
        long startNanos;
        try (RunningProgram run = new RunningProgram(program)) {
            run.sendAll(List.of(greeting));
            Event first = run.next(limit);
            if (first.kind() == Kind.END || first.kind() == Kind.SILENCE) {
                throw new BadInputException("given a board with one blank, the program printed no answer"
                        + (first.kind() == Kind.END
                                ? ": " + run.reply(first, greeting, Cost.NONE).detail()
                                : "; it must flush each line, or exit at the end of its input"));
            }
            startNanos = first.nanoTime() - run.startedAt();
            Reply reply = run.reply(first, greeting, Cost.NONE);
            if (reply.ending() == Ending.NOT_UNDERSTOOD || run.printsMore()) {
                Reply misfit = reply.ending() == Ending.NOT_UNDERSTOOD ? reply : RunningProgram.SURPLUS;
                return new Habits(greeting, startNanos, Pace.EACH_LINE, Optional.of(misfit));
            }
        }
        try (RunningProgram run = new RunningProgram(program)) {
            run.sendAll(List.of(greeting, greeting));
            Event first = run.next(limit);
            if (first.kind() == Kind.LINE) {
                startNanos = Math.min(startNanos, first.nanoTime() - run.startedAt());
            }
            if (first.kind() == Kind.END || (run.next(START.toNanos()).kind() == Kind.END && run.exitsNormally())) {
                return new Habits(greeting, startNanos, Pace.ONE_PER_RUN, Optional.empty());
            }
        }
        try (RunningProgram run = new RunningProgram(program)) {
            run.send(greeting);
            boolean flushes = run.next(2 * startNanos + FLUSH_NANOS).kind() == Kind.LINE;
            return new Habits(greeting, startNanos, flushes ? Pace.EACH_LINE : Pace.AT_END_OF_INPUT, Optional.empty());
        }
    }

    /** The time limit of a run's first answer, which includes the start and its noise. */
    long firstNanos(Duration limit) {
        return limit.toNanos() + 3 * startNanos;
    }

    private static Puzzle oneBlank(Layout layout) {
        BoxShape box = layout.box().orElseThrow();
        return Puzzle.of(layout, Grid.of(layout.cellCount(), cell -> {
            int shift = layout.row(cell) % box.rows() * box.columns() + layout.row(cell) / box.rows();
            return cell == 0 ? 0 : (shift + layout.column(cell)) % layout.side() + 1;
        }));
    }
}
