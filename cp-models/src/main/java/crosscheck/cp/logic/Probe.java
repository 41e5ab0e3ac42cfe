package crosscheck.cp.logic;

import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What came of a short search for a grid. With no grid and no proof, it gave up.
 *
 * @param solution it has a blank where a cell holds something that is no digit
 * @param impossible whether it proved that there is none
 */
public record Probe(Optional<Grid> solution, boolean impossible) {
    public static final Probe IMPOSSIBLE = new Probe(Optional.empty(), true);
    public static final Probe UNKNOWN = new Probe(Optional.empty(), false);

    public static Probe of(Search search, Deadline deadline) {
        List<Grid> found = new ArrayList<>();
        Outcome outcome = search.run(1, deadline, found::add);
        return new Probe(found.stream().findFirst(), outcome.stop() == Outcome.Stop.EXHAUSTED);
    }

    public boolean isUnknown() {
        return equals(UNKNOWN);
    }
}
