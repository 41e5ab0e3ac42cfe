package crosscheck.puzzles;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The contract of every engine. An instance belongs to one thread and one puzzle at a time, so it may reuse its
 * memory: preparing a puzzle ends the life of the search before it.
 */
public interface Solver {
    /** Whether this engine can solve puzzles with these rules. */
    boolean supports(Layout layout);

    /** Builds the model of a puzzle whose layout is supported. Clashing givens make a search that finds nothing. */
    Search prepare(Puzzle puzzle);

    /** Throws unless the layout is supported. An engine that has limits calls it from {@link #prepare}. */
    default void requireSupport(Layout layout) {
        if (!supports(layout)) {
            throw new BadInputException("this engine does not support a " + layout + " board");
        }
    }

    /** A solution, if there is one, with no time limit. */
    default Optional<Grid> solve(Puzzle puzzle) {
        List<Grid> found = new ArrayList<>(1);
        prepare(puzzle).run(1, Deadline.NEVER, found::add);
        return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
    }

    /** The number of solutions, or the limit if there are more, with no time limit. */
    default long count(Puzzle puzzle, long limit) {
        return prepare(puzzle).run(limit, Deadline.NEVER, Search.DISCARD).solutions();
    }
}
