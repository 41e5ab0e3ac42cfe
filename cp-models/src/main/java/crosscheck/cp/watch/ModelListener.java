package crosscheck.cp.watch;

import crosscheck.puzzles.SearchListener;
import java.util.List;

/** Watches a model that may have other constraints than the puzzle's rules, and other guesses than a digit in a cell. */
public interface ModelListener extends SearchListener {
    /** Something other than a rule, which is about these cells, takes a set of {@link Digits} from the cell's candidates. */
    void removed(int cell, long digits, String cause, List<Integer> cells);

    /** A dead end, in something other than a rule. */
    void broken(String cause, List<Integer> cells);

    /** A guess of another kind, such as "r1c1 is at most 4". */
    void assumed(String guess);

    /** The latest guess, which was of that kind, is taken back with all that followed from it. */
    void withdrawn(String guess);
}
