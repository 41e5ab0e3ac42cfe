package crosscheck.compare.runner.program;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.runner.Probes;
import crosscheck.compare.runner.Terms;
import crosscheck.compare.runner.program.RunningProgram.Event;
import crosscheck.compare.runner.program.RunningProgram.Kind;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * How a program behaves, as found by giving it a board with one blank.
 *
 * @param probe that board, which takes it no time to answer but its start
 * @param timesItself whether it prints its own times
 * @param fixedReply the reply to everything, if its output was not understood
 */
record ProgramTraits(Puzzle probe, long startNanos, Pace pace, boolean timesItself, Optional<Reply> fixedReply) {
    /** What a start may take, beyond the time limit of a puzzle. */
    private static final Duration START = Duration.ofSeconds(5);

    private static final long FLUSH_NANOS = 300_000_000;

    /** A cost that no program can give of itself. */
    private static final Cost UNTIMED = Cost.ofSearch(-1);

    /** When its answers come. */
    enum Pace {
        EACH_LINE,
        AT_END_OF_INPUT,
        /** It answers one puzzle and exits. */
        ONE_PER_RUN
    }

    /** A program that cannot even answer the probe is taken for a mistake in the command. */
    static ProgramTraits of(Program program, Terms terms) {
        return of(program, terms, false);
    }

    /** A death may be the machine's doing, so it must happen again. */
    private static ProgramTraits of(Program program, Terms terms, boolean again) {
        Puzzle probe = Probes.blanking(Layout.classic(terms.side()), List.of(0), 1, new SplittableRandom(1));
        if (program.isDriver()) {
            return new ProgramTraits(probe, 0, Pace.EACH_LINE, true, Optional.empty());
        }
        long limit = START.plus(terms.timeout()).toNanos();
        try (RunningProgram run = new RunningProgram(program)) {
            run.sendAll(List.of(probe));
            Event first = run.next(limit);
            Reply reply = run.reply(first, probe, UNTIMED);
            if (first.kind() == Kind.END && !again) {
                return of(program, terms, true);
            }
            if (reply.ending() == Ending.EXITED || reply.ending() == Ending.OUT_OF_TIME) {
                throw new BadInputException("given a board with one blank, the program printed no answer"
                        + (first.kind() == Kind.END
                                ? ": " + reply.detail()
                                : "; it must flush each line, or exit at the end of its input"));
            }
            long startNanos = first.nanoTime() - run.startedAt();
            // A line that is no solution may be a title or an echo, with the answer to come.
            boolean isClear = first.kind() == Kind.LINE && reply.ending() != Ending.NOT_UNDERSTOOD;
            if (!isClear
                    || ((reply.solves(probe) || program.jsonLimit() > 0)
                            ? run.printsMore()
                            : run.printsMore(START.toNanos()))) {
                return new ProgramTraits(
                        probe,
                        startNanos,
                        Pace.EACH_LINE,
                        false,
                        Optional.of(isClear ? RunningProgram.SURPLUS : reply));
            }
            return paced(program, probe, startNanos, limit, run, !reply.cost().equals(UNTIMED));
        }
    }

    private static ProgramTraits paced(
            Program program, Puzzle probe, long firstStart, long limit, RunningProgram alone, boolean timesItself) {
        long startNanos = firstStart;
        try (RunningProgram run = new RunningProgram(program)) {
            run.sendAll(List.of(probe, probe));
            Event first = run.next(limit);
            if (first.kind() == Kind.LINE) {
                startNanos = Math.min(startNanos, first.nanoTime() - run.startedAt());
            }
            if (first.kind() == Kind.END
                    || (run.next(START.toNanos()).kind() == Kind.END && run.exitStatus() == alone.exitStatus())) {
                return new ProgramTraits(probe, startNanos, Pace.ONE_PER_RUN, timesItself, Optional.empty());
            }
        }
        try (RunningProgram run = new RunningProgram(program)) {
            run.send(probe);
            boolean flushes = run.next(2 * startNanos + FLUSH_NANOS).kind() == Kind.LINE;
            return new ProgramTraits(
                    probe, startNanos, flushes ? Pace.EACH_LINE : Pace.AT_END_OF_INPUT, timesItself, Optional.empty());
        }
    }

    /** The time limit of a run's first answer, which includes the start and its noise. */
    long firstNanos(Duration limit) {
        return limit.toNanos() + 3 * startNanos;
    }
}
