package crosscheck.compare.worker.program;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.worker.EasyPuzzles;
import crosscheck.compare.worker.Terms;
import crosscheck.compare.worker.process.Child;
import crosscheck.compare.worker.program.RunningProgram.Event;
import crosscheck.compare.worker.program.RunningProgram.Kind;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Deadline;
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

    private static final Duration FLUSH = Duration.ofMillis(300);

    /** A cost that no program can give of itself. */
    private static final Cost UNTIMED = Cost.ofSearch(-1);

    /** When its answers come. */
    enum Pace {
        EACH_LINE,
        AT_END_OF_INPUT,
        /** It answers one puzzle and exits. */
        ONE_PER_RUN
    }

    /** A program that cannot even answer the probe is taken for a mistake in the command. A death must happen again. */
    static ProgramTraits of(Dialogue dialogue, boolean again) {
        Terms terms = dialogue.terms();
        Puzzle probe = terms.rules().areClassic()
                ? EasyPuzzles.blanking(Layout.classic(terms.side()), List.of(0), 1, new SplittableRandom(1))
                : terms.rules().easy(terms.side()).get(0);
        try (RunningProgram run = dialogue.startOn(List.of(probe))) {
            Event first = run.next(run.after(START.plus(terms.timeout()), terms.timed()));
            Reply reply = dialogue.reply(run, first, probe, UNTIMED);
            if (first.kind() == Kind.END && !again) {
                return of(dialogue, true);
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
            boolean isFinal = reply.solves(probe) || dialogue.program().mayOnlyCount();
            if (!isClear || (isFinal ? run.printsMore() : run.printsMore(run.after(START, terms.timed())))) {
                return new ProgramTraits(
                        probe, startNanos, Pace.EACH_LINE, false, Optional.of(isClear ? Dialogue.SURPLUS : reply));
            }
            return paced(dialogue, probe, startNanos, run.child(), !reply.cost().equals(UNTIMED));
        }
    }

    private static ProgramTraits paced(
            Dialogue dialogue, Puzzle probe, long firstStart, Child alone, boolean timesItself) {
        Terms terms = dialogue.terms();
        long startNanos = firstStart;
        try (RunningProgram run = dialogue.startOn(List.of(probe, probe))) {
            Event first = run.next(run.after(START.plus(terms.timeout()), terms.timed()));
            if (first.kind() == Kind.LINE) {
                startNanos = Math.min(startNanos, first.nanoTime() - run.startedAt());
            }
            if (first.kind() == Kind.END
                    || (run.next(run.after(START, terms.timed())).kind() == Kind.END
                            && run.child().exitStatus() == alone.exitStatus())) {
                return new ProgramTraits(probe, startNanos, Pace.ONE_PER_RUN, timesItself, Optional.empty());
            }
        }
        // Taking a program that flushes for one that does not, as on a busy machine, loses only its single times.
        try (RunningProgram run = dialogue.start()) {
            run.send(dialogue.question(probe));
            boolean flushes =
                    run.next(Deadline.after(FLUSH.plusNanos(2 * startNanos))).kind() == Kind.LINE;
            return new ProgramTraits(
                    probe, startNanos, flushes ? Pace.EACH_LINE : Pace.AT_END_OF_INPUT, timesItself, Optional.empty());
        }
    }

    /** The time limit of a run's first answer, which includes the start and its noise. */
    Duration withStart(Duration limit) {
        return limit.plusNanos(3 * startNanos);
    }
}
