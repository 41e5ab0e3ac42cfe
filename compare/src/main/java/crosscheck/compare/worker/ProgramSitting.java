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

    private final String command;
    private final List<Puzzle> puzzles;
    private RunningProgram program;
    private int next;
    /** The current run was sent the puzzles from {@code first} up to, but not including, {@code end}. */
    private int first;

    private int end;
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
        Reply reply = read(index, limit);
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
        Reply reply = read(from, limit);
        for (int index = from + 1; index <= last && isAnswer(reply); index++) {
            reply = read(index, limit);
        }
        return reply;
    }

    private Reply read(int index, Duration limit) {
        long start = System.nanoTime();
        Event event = program.next(limit.toNanos());
        Cost cost = Cost.ofSearch(System.nanoTime() - start);
        if (event.kind() == Kind.END && index == first + 1 && program.exitsNormally()) {
            // It takes one puzzle per run.
            restart(index, end);
            return read(index, limit);
        }
        if (event.kind() != Kind.LINE) {
            return program.failure(event, limit);
        }
        Reply reply = ProgramLines.reply(puzzles.get(index), event.text(), cost);
        return index == end - 1 && reply.fault().isEmpty() && program.printsMore(ECHO_NANOS)
                ? RunningProgram.SURPLUS
                : reply;
    }

    private void restart(int from, int to) {
        program.close();
        program = start(from, to);
    }

    private RunningProgram start(int from, int to) {
        first = from;
        end = to;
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
