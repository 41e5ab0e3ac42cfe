package crosscheck.compare.stats;

import crosscheck.compare.judge.Status;
import crosscheck.compare.results.Results;
import java.util.Locale;

/** What a run shows, from the worst finding to the best. */
public enum Verdict {
    /** A wrong answer, a crash, or answers that contradict each other. */
    DISAGREE,
    /** An engine ran out of time or lacks a puzzle's rules, only one engine ran, or the run is not finished. */
    INCOMPLETE,
    AGREE;

    static Verdict of(Results results) {
        if (results.disputedCount() > 0) {
            return DISAGREE;
        }
        boolean allAnswered = results.puzzles().allMatch(results::isFinished)
                && results.series().stream().allMatch(engine -> results.puzzles()
                        .allMatch(puzzle -> engine.status(puzzle) == Status.ANSWERED));
        return allAnswered && results.series().size() > 1 ? AGREE : INCOMPLETE;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
