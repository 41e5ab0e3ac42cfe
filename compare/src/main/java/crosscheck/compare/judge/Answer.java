package crosscheck.compare.judge;

import crosscheck.compare.text.Numbers;
import crosscheck.puzzles.Grid;
import java.util.Optional;

/**
 * A reply after the checker has seen it.
 *
 * @param solutions how many different valid solutions it gave
 * @param exhausted whether it claims that there are no others
 * @param fingerprint a hash of that set of solutions, whatever their order
 * @param exhibit the grid at fault, or else its first solution
 * @param fault why it is wrong, or how it crashed; otherwise empty text
 */
public record Answer(
        Status status,
        int solutions,
        boolean exhausted,
        long fingerprint,
        Optional<Grid> exhibit,
        Cost cost,
        String fault) {
    Answer wrong(String why) {
        return new Answer(Status.WRONG, solutions, exhausted, fingerprint, exhibit, cost, why);
    }

    /** What it said, in a few words. */
    public String claim() {
        return exhausted ? Judge.exactly(solutions) : Numbers.count(solutions, "solution");
    }
}
