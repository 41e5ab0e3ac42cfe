package crosscheck.compare.judge;

import java.util.List;
import java.util.function.Predicate;

/**
 * The judge's findings on one puzzle in one round.
 *
 * @param answers one per engine
 * @param proved the puzzle is known to have at least this many solutions
 */
public record Ruling(List<Answer> answers, int proved) {
    public boolean has(Predicate<Status> finding) {
        for (Answer answer : answers) {
            if (finding.test(answer.status())) {
                return true;
            }
        }
        return false;
    }
}
