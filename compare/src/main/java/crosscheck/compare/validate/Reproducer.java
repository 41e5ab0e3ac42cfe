package crosscheck.compare.validate;

import crosscheck.compare.validate.puzzles.Case;
import java.util.List;

/**
 * How to make a solver fail again, from a fresh start.
 *
 * @param sequence the puzzles to ask, in order; it fails on the last
 * @param runs how often to ask them: once, unless it fails only now and then
 */
public record Reproducer(List<Case> sequence, int runs) {
    public Case last() {
        return sequence.get(sequence.size() - 1);
    }

    public List<Case> before() {
        return sequence.subList(0, sequence.size() - 1);
    }
}
