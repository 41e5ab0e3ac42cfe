package crosscheck.compare.worker;

import crosscheck.compare.judge.Reply;
import crosscheck.compare.worker.process.ProcessorClock;
import crosscheck.puzzles.Deadline;
import java.io.Serializable;
import java.time.Duration;

/**
 * How a subject is asked, for as long as its worker lives.
 *
 * @param solutions the solution limit of each search
 * @param timeout the usual time limit per puzzle, model building included
 * @param side the side of the boards that it is likely to meet
 * @param timed whether its times are wanted for a benchmark, so that its limits are in wall time too. If not, they are
 *     in processor time, it meets no puzzle but those that it is asked, and a batch ends at the first that it does not solve.
 * @param rules those of a subject that is handed only a grid
 */
public record Terms(int solutions, Duration timeout, int side, boolean timed, BuiltInRules rules)
        implements Serializable {
    public Terms(int solutions, Duration timeout, int side, boolean timed) {
        this(solutions, timeout, side, timed, BuiltInRules.CLASSIC);
    }

    /** This long from now, on the clock that its limits are on. */
    public Deadline after(Duration limit) {
        return timed ? Deadline.after(limit) : ProcessorClock.after(limit);
    }

    /** In a benchmark, an answer that comes late is a time-out. Elsewhere a time-out is a sign of a hang, which giving up is not. */
    public Reply within(Duration limit, Reply reply) {
        if (timed) {
            return reply.within(limit);
        }
        return reply.ending() == Reply.Ending.GAVE_UP
                ? Reply.failed(Reply.Ending.NOT_UNDERSTOOD, reply.detail())
                : reply;
    }
}
