package crosscheck.compare.teach.models;

import crosscheck.compare.judge.Verdict;
import crosscheck.puzzles.Grid;
import java.util.Optional;

/**
 * The answer to one half of the question whether a model is exact.
 *
 * @param reason a sentence for the student
 * @param witness the counter-example, if the claim is refuted
 */
record Finding(Status status, String reason, Optional<Grid> witness) {
    /** How much is known. */
    enum Status {
        PROVED(Verdict.PASS),
        /** No counter-example was among the grids that were tried. */
        SAMPLED(Verdict.PASS),
        REFUTED(Verdict.FAIL),
        /** Time ran out. */
        UNKNOWN(Verdict.INCOMPLETE);

        final Verdict verdict;

        Status(Verdict verdict) {
            this.verdict = verdict;
        }
    }

    Finding(Status status, String reason) {
        this(status, reason, Optional.empty());
    }

    static Finding refuted(String reason, Grid witness) {
        return new Finding(Status.REFUTED, reason, Optional.of(witness));
    }
}
