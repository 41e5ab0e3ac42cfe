package crosscheck.compare.runner;

import java.io.Serializable;

/** A solver under test: an engine, a user's source, a model or a program. It is made here and sent to a worker. */
public interface Subject extends Serializable {
    /** What identifies it in a run's record. It changes when the solver does. */
    String definition();

    /** Whether it can only fill in a board, with no pencilmarks, solution limit or deadline. */
    boolean solvesOnly();

    /**
     * Readies it, in the worker.
     *
     * @throws BadInputException if it cannot run at all
     */
    Answerer open(Terms terms);
}
