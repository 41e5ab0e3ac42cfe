package crosscheck.puzzles;

import java.util.function.Consumer;

/** One engine's search of one puzzle. It runs once. */
public interface Search {
    /** The sink for a caller that only counts. An engine need not build grids for it. */
    Consumer<Grid> DISCARD = solution -> {};

    /** The search of a puzzle that was seen to have no solution while its model was built. */
    Search NO_SOLUTION = (limit, deadline, sink) -> new Tally(limit, deadline, sink).outcome();

    /**
     * Passes each solution to the sink, once, until there are no more, {@code limit} (at least 1) have been found, or
     * the deadline passes. An exception from the sink ends the search and reaches the caller.
     */
    Outcome run(long limit, Deadline deadline, Consumer<Grid> sink);
}
