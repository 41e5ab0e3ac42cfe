package crosscheck.compare.validate;

import crosscheck.compare.judge.Verdict;
import java.util.List;

/**
 * What validation found of one solver.
 *
 * @param right how many of the {@code puzzles} it answered rightly before any failure
 * @param slow what it did not answer in time, which has no effect on the verdict
 * @param doubts why the verdict cannot be a pass, although nothing failed
 */
public record Result(int puzzles, int right, List<Failure> failures, List<String> slow, List<String> doubts) {
    /** The result of a solver that could not be run. */
    public static Result refused(String why) {
        return new Result(0, 0, List.of(), List.of(), List.of(why));
    }

    public Verdict verdict() {
        return !failures.isEmpty() ? Verdict.FAIL : doubts.isEmpty() ? Verdict.PASS : Verdict.INCOMPLETE;
    }
}
