package crosscheck.compare.worker;

import java.io.Serializable;
import java.util.Optional;

/** A solver under test: an engine, a user's source, a model or a program. It is made here and sent to a worker. */
public interface Subject extends Serializable {
    /** How the names of the files begin that we put into a subject's scratch folder. */
    String OUR_FILES = "crosscheck-";

    /** What identifies it in a run's record. It changes when the solver does. */
    String definition();

    /** Whether it takes only a plain board, with no pencilmarks, solution limit or deadline. */
    boolean solvesOnly();

    /** If it gives a number of solutions in place of grids, the number from which on it may stop counting; or else 0. */
    default int countsUpTo() {
        return 0;
    }

    /** Whether some of its answers may be a count with no grids. */
    default boolean mayOnlyCount() {
        return countsUpTo() > 0;
    }

    /** Whether it is known to do the same work whenever it is given the same board. */
    default boolean isRepeatable() {
        return false;
    }

    /** Whether the solving is done by programs that its worker starts. */
    default boolean runsPrograms() {
        return false;
    }

    /** The side of the boards to test it on: 9, unless it was made for another. */
    default int side() {
        return 9;
    }

    /** How it is called, where we had to find that out; or else empty text. */
    default String entry() {
        return "";
    }

    /** Whether it must run in a scratch folder, as it did when we found out how to call it. */
    default boolean needsScratch() {
        return false;
    }

    /** The same solver loaded anew for each puzzle, if it may have been written for one puzzle per run. */
    default Optional<Subject> afresh() {
        return Optional.empty();
    }

    /**
     * Readies it, in the worker.
     *
     * @throws BadInputException if it cannot run at all
     */
    Answerer open(Terms terms);
}
