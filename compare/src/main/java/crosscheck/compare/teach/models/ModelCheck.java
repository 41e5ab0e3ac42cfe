package crosscheck.compare.teach.models;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.runner.compiled.StudentModel;
import crosscheck.compare.teach.models.Finding.Status;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import java.time.Duration;
import java.util.Optional;

/**
 * Whether a student's model says exactly what a layout's rules say.
 *
 * @param onlyValid the claim that it accepts only valid grids; if that is false, it is too weak
 * @param allValid the claim that it accepts every valid grid; if that is false, it is too strong
 */
record ModelCheck(Layout layout, Finding onlyValid, Finding allValid, int gridsSampled, Optional<Strength> strength) {
    /** Runs the check in this thread. It keeps to the time limit only if the student's code returns. */
    static ModelCheck of(StudentModel student, Layout layout, int grids, Duration timeout) {
        Deadline deadline = Deadline.after(timeout);
        // Sampling gets half of the time at most, so that a slow sample cannot hide a plain weakness.
        Deadline halfway = Deadline.after(timeout.dividedBy(2));
        ValidGrids valid = ValidGrids.of(layout, grids, Deadline.after(timeout.dividedBy(4)));
        RejectionSearch rejections = new RejectionSearch(student, layout, halfway);
        Finding allValid = rejections.run(valid, grids);
        Finding onlyValid = new WeaknessSearch(student, layout, deadline).run();
        Optional<Strength> strength = allValid.status() == Status.REFUTED || onlyValid.status() == Status.REFUTED
                ? Optional.empty()
                : Strength.of(student, layout, valid.grids(), deadline);
        return new ModelCheck(layout, onlyValid, allValid, rejections.tried(), strength);
    }

    /** The check of a model about which nothing could be learnt. */
    static ModelCheck unknown(Layout layout, String reason) {
        Finding unknown = new Finding(Status.UNKNOWN, reason);
        return new ModelCheck(layout, unknown, unknown, 0, Optional.empty());
    }

    Verdict verdict() {
        return onlyValid.status().verdict.and(allValid.status().verdict);
    }

    /** A model that is both too weak and too strong is called too weak. */
    String word() {
        return verdict().word("exact", onlyValid.status() == Status.REFUTED ? "too-weak" : "too-strong");
    }

    /** The counter-example that goes with the verdict. */
    Optional<Grid> witness() {
        return onlyValid.witness().or(allValid::witness);
    }
}
