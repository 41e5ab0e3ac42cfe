package crosscheck.compare.teach.models;

import crosscheck.cp.choco.CellModel;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A search for one solution that gives up after some dead ends.
 *
 * @param impossible whether it proved that there is none
 */
record Probe(Optional<Grid> solution, boolean impossible) {
    static Probe of(CellModel board, long deadEnds, Deadline deadline) {
        board.model().getSolver().limitFail(deadEnds);
        List<Grid> found = new ArrayList<>();
        Outcome outcome = board.search().run(1, deadline, found::add);
        return new Probe(found.stream().findFirst(), outcome.stop() == Outcome.Stop.EXHAUSTED);
    }
}
