package crosscheck.compare.teach.models;

import crosscheck.compare.judge.Verdict;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.util.List;

/**
 * Whether a student's model says exactly what the rules of some puzzles say.
 *
 * @param onlyValid the claim that it accepts only valid grids; if that is false, it is too weak
 * @param allValid the claim that it accepts every valid grid; if that is false, it is too strong
 * @param asUsed the claim that it solves and counts puzzles rightly. What refutes that refutes one of the others too.
 * @param scope what it was judged on, in a sentence, unless that is plain
 */
record ModelCheck(
        List<Layout> layouts,
        String scope,
        Finding onlyValid,
        Finding allValid,
        Finding asUsed,
        int gridsSampled,
        int puzzlesRight,
        Strength strength) {
    /** The check of a model about which nothing could be learnt. */
    static ModelCheck unknown(List<Puzzle> input, String reason) {
        Finding unknown = new Finding(Finding.Status.UNKNOWN, reason);
        return new ModelCheck(
                Boards.layoutsOf(input), "", unknown, unknown, unknown, 0, 0, Strength.unmeasured(reason));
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
