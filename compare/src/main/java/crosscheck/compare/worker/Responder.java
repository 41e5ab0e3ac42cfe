package crosscheck.compare.worker;

import crosscheck.compare.judge.Reply;
import crosscheck.puzzles.Puzzle;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;

/** Answers puzzles, and tells the time spent. A {@link Worker} does so from another process; a test can do so from a fake. */
public interface Responder extends AutoCloseable {
    /** The replies to the first puzzles, in order: at least one, and as many as fit in a slice of time. */
    List<Reply> ask(List<Puzzle> puzzles, Duration limit) throws IOException;

    /** Gives the solver a fresh start: newly loaded classes, or a new process if it has left anything behind. */
    void reset() throws IOException;

    /** Whether the solver that gave the last reply is still there, with all that it has kept. */
    boolean isRunning();

    /** The processor time that the solver's processes have taken so far. */
    long spentNanos();

    /**
     * Runs a job where the solver runs.
     *
     * @throws Worker.Ended if it hangs, throws or ends its process
     */
    <T extends Serializable> T perform(Job<T> job, Duration limit) throws IOException, Worker.Ended;

    /** Ends the solver's process. The next request, if there is one, gets a new process. */
    @Override
    void close();
}
