package crosscheck.compare.judge;

import crosscheck.compare.output.Numbers;
import crosscheck.puzzles.Grid;
import java.util.Optional;

/**
 * A reply after the checker has seen it.
 *
 * @param solutions how many different valid solutions it gave, or how many it counted if it gives none
 * @param exhausted whether it claims that there are no others
 * @param fingerprint a hash of that set of solutions, whatever their order
 * @param exhibit the grid at fault, or else its first solution
 * @param fault what went wrong; or, for a claim of "none" that was not put in words, the blank or the exception that made it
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

    /** This answer, now that a solution refutes it. An exception that stood for "none" is then a crash. */
    Answer refuted(String why) {
        if (fault.isEmpty()) {
            return wrong(why);
        }
        Status blamed = exhibit.isPresent() ? Status.WRONG : Status.CRASH;
        return new Answer(blamed, solutions, exhausted, fingerprint, exhibit, cost, fault);
    }

    /** Whether it showed the solutions that it claims. */
    boolean isWitnessed() {
        return solutions == 0 || exhibit.isPresent();
    }

    /** What it said, in a few words. */
    public String claim() {
        return exhausted ? Judge.exactly(solutions) : Numbers.count(solutions, "solution");
    }
}
