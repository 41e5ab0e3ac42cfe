package crosscheck.compare.teach.models;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.teach.reading.StudentModel;
import crosscheck.compare.worker.process.ProcessorClock;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.time.Duration;
import java.util.List;

/**
 * Whether a student's model says exactly what the rules of some puzzles say.
 *
 * @param onlyValid the claim that it accepts only valid grids; if that is false, it is too weak
 * @param allValid the claim that it accepts every valid grid; if that is false, it is too strong
 * @param asUsed the claim that it solves and counts puzzles rightly. What refutes that refutes one of the others too.
 * @param readsGivens whether what it posts depends on the givens, so that a proof on the empty board does not cover puzzles
 */
record ModelCheck(
        List<Layout> layouts,
        boolean readsGivens,
        Finding onlyValid,
        Finding allValid,
        Finding asUsed,
        int gridsSampled,
        Strength strength) {
    /** Once a model is known to be wrong in one way, the other way gets no longer than this. */
    private static final Duration AFTERTHOUGHT = Duration.ofSeconds(5);

    /** Runs the check in this thread. It keeps to the time limit only if the student's code returns. */
    static ModelCheck of(StudentModel student, List<Puzzle> input, int grids, Duration timeout) {
        Deadline end = ProcessorClock.after(timeout);
        // No question may take all the time, so that a slow one cannot hide a plain fault.
        Deadline twoThirds = ProcessorClock.after(timeout.multipliedBy(2).dividedBy(3));
        Boards boards = Boards.of(student, input, end.within(timeout.dividedBy(4)));
        Trials trials = new Trials(student, boards, end.within(timeout.dividedBy(4)));
        Finding asUsed = trials.run(input);

        RejectionSearch rejections =
                new RejectionSearch(student, trials.tooWeak().isPresent() ? twoThirds.within(AFTERTHOUGHT) : twoThirds);
        Finding allValid = trials.tooStrong().orElseGet(() -> rejections.run(boards, grids));
        Finding onlyValid = trials.tooWeak()
                .orElseGet(() ->
                        new WeaknessSearch(student, allValid.isRefuted() ? end.within(AFTERTHOUGHT) : end).run(boards));
        Strength strength = allValid.isRefuted() || onlyValid.isRefuted()
                ? Strength.unmeasured("The model must be right first.")
                : Strength.of(student, boards, end);
        return new ModelCheck(
                boards.layouts(),
                !boards.withGivens().isEmpty(),
                onlyValid,
                allValid,
                asUsed,
                rejections.tried(),
                strength);
    }

    /** The check of a model about which nothing could be learnt. */
    static ModelCheck unknown(List<Puzzle> input, String reason) {
        Finding unknown = new Finding(Finding.Status.UNKNOWN, reason);
        return new ModelCheck(
                Boards.layoutsOf(input), false, unknown, unknown, unknown, 0, Strength.unmeasured(reason));
    }

    /** The finding that decides the verdict. A model that is both too weak and too strong is called too weak. */
    Finding worst() {
        return onlyValid.and(allValid).and(asUsed);
    }

    Verdict verdict() {
        return worst().status().verdict;
    }

    String word() {
        return verdict().word("exact", onlyValid.isRefuted() ? "too-weak" : "too-strong");
    }
}
