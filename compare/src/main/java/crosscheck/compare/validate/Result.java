package crosscheck.compare.validate;

import crosscheck.compare.judge.Verdict;
import java.util.List;

/**
 * What validation found of one solver.
 *
 * @param right how many of the {@code puzzles} it answered rightly before any failure
 * @param slow the puzzles that it did not answer in time
 * @param doubts why the verdict cannot be a pass, although nothing failed
 * @param isNotUnderstood whether one of those reasons is its output
 * @param scope a phrase for the clues and the counts that it got right, or empty text
 */
public record Result(
        int puzzles,
        int right,
        List<Failure> failures,
        List<String> slow,
        List<String> doubts,
        boolean isNotUnderstood,
        String scope) {
    public Verdict verdict() {
        return !failures.isEmpty() ? Verdict.FAIL : doubts.isEmpty() ? Verdict.PASS : Verdict.INCOMPLETE;
    }

    /** Whether it failed for what it had kept from earlier puzzles. */
    public boolean failsOnlyAfterOthers() {
        return failures.stream()
                .map(Failure::reproducer)
                .anyMatch(its -> !its.before().isEmpty() && its.runs() == 1);
    }
}
