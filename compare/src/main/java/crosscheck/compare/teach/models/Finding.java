package crosscheck.compare.teach.models;

import crosscheck.compare.judge.Verdict;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import java.util.Optional;

/**
 * The answer to one question about a model.
 *
 * @param reason sentences for the student
 * @param witness the counter-example, if the claim is refuted
 */
record Finding(Status status, String reason, Optional<Witness> witness) {
    /** A proof that adds no words to another finding. */
    static final Finding PROVED = new Finding(Status.PROVED, "");

    /** How much is known, from the best for the model to the worst. */
    enum Status {
        PROVED(Verdict.PASS),
        /** No counter-example was among those that were tried. */
        SAMPLED(Verdict.PASS),
        /** Some of the work was not done. */
        UNKNOWN(Verdict.INCOMPLETE),
        REFUTED(Verdict.FAIL);

        final Verdict verdict;

        Status(Verdict verdict) {
            this.verdict = verdict;
        }
    }

    /** A grid that the model gets wrong, when it is posted on this puzzle. */
    record Witness(Puzzle puzzle, Grid grid) {}

    Finding(Status status, String reason) {
        this(status, reason, Optional.empty());
    }

    static Finding refuted(String reason, Puzzle puzzle, Grid grid) {
        return new Finding(Status.REFUTED, reason, Optional.of(new Witness(puzzle, grid)));
    }

    boolean isRefuted() {
        return status == Status.REFUTED;
    }

    /** Whether its counter-example is a solution that the model lacks. */
    boolean isOfValidGrid() {
        return witness.filter(one -> Checker.check(one.puzzle, one.grid).isEmpty())
                .isPresent();
    }

    /** The worse of the two, or this one if they are level. */
    Finding and(Finding other) {
        return status.compareTo(other.status) >= 0 ? this : other;
    }
}
