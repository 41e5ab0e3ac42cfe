package crosscheck.compare.worker;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.worker.RunningProgram.Event;
import crosscheck.compare.worker.RunningProgram.Kind;
import crosscheck.puzzles.Puzzle;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Puts a sequence of puzzles to one new run of a user's program, with nothing before them.
 *
 * <p>A program that buffers its output may hang or die long after the last line that it printed. So a missing line is
 * not blamed on its puzzle: the rest are put again, each as the last of a run of its own.
 */
public final class ProgramSitting implements AutoCloseable {
    /** How long to listen for a line too many. */
    private static final long ECHO_NANOS = 20_000_000;

    private static final Reply SURPLUS =
            Reply.failed(Ending.MALFORMED, "it printed more than one line per puzzle, or endless output");

    private final String command;
    private final List<Puzzle> puzzles;
    private RunningProgram program;
    private int next;
    /** The first puzzle of the current run. */
    private int first;
    /** How the run of the whole sequence failed, once it has. */
    private @Nullable Reply breakdown;

    /** Starts the program on puzzles that it {@link #supports}. */
    public ProgramSitting(String command, List<Puzzle> puzzles) {
        this.command = command;
        this.puzzles = puzzles;
        program = start(0, puzzles.size());
    }

    public static boolean supports(Puzzle puzzle) {
        return ProgramLines.supports(puzzle);
    }

    /** The reply to the next puzzle. */
    public Reply next(Duration limit) {
        int index = next++;
        boolean isLast = next == puzzles.size();
        if (breakdown != null) {
            Reply reply = rerun(index - 1, index, limit);
            // No pair shows the crash, but the whole sequence did.
            return isLast && isAnswer(reply) && breakdown.ending() == Ending.CRASHED ? breakdown : reply;
        }
        Reply reply = read(index, isLast, limit);
        if (index == first + 1 && reply.fault().startsWith("it exited with status 0")) {
            // It takes one puzzle per run.
            first = index;
            restart(index, puzzles.size());
            reply = read(index, isLast, limit);
        }
        if (isLast || isAnswer(reply)) {
            return reply;
        }
        breakdown = reply;
        return rerun(first, index, limit);
    }

    private static boolean isAnswer(Reply reply) {
        return reply.ending() != Ending.OUT_OF_TIME && reply.ending() != Ending.CRASHED;
    }

    /** The reply to puzzle {@code last}, in a run that ends with it. */
    private Reply rerun(int from, int last, Duration limit) {
        restart(from, last + 1);
        Reply reply = read(from, from == last, limit);
        for (int index = from + 1; index <= last && isAnswer(reply); index++) {
            reply = read(index, index == last, limit);
        }
        return reply;
    }

    private Reply read(int index, boolean isLast, Duration limit) {
        long start = System.nanoTime();
        Event event = program.next(limit.toNanos());
        Cost cost = Cost.ofSearch(System.nanoTime() - start);
        return switch (event.kind()) {
            case SILENCE -> Reply.outOfTime(limit);
            case END -> Reply.failed(Ending.CRASHED, "it " + program.obituary());
            case FLOOD -> SURPLUS;
            case LINE -> {
                Reply reply = ProgramLines.reply(puzzles.get(index), event.text(), cost);
                Kind more = isLast && reply.fault().isEmpty()
                        ? program.next(ECHO_NANOS).kind()
                        : Kind.END;
                yield more == Kind.LINE || more == Kind.FLOOD ? SURPLUS : reply;
            }
        };
    }

    private void restart(int from, int to) {
        program.close();
        program = start(from, to);
    }

    private RunningProgram start(int from, int to) {
        RunningProgram started = new RunningProgram(command);
        started.sendAll(
                puzzles.subList(from, to).stream().map(ProgramLines::question).toList());
        return started;
    }

    @Override
    public void close() {
        program.close();
    }
}
